"""The function behind `psvgraph download`."""

from pathlib import Path

from psvgraph.graph.server import jars
from psvgraph.language.english import fetch_model
from psvgraph.language.hub import PINNED, model_file
from psvgraph.support import SILENT, Progress, paths


def download(*, progress: Progress = SILENT) -> Path:
    """Fetch all that an analysis needs, and return its folder. A copy of that serves a machine with no network."""
    jars.fetch(jars.locked(), progress)
    fetch_model(progress)
    for repository, (_, files) in PINNED.items():
        for file in files:
            model_file(repository, file, progress)
    return paths.cache()
