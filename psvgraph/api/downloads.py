"""The function behind `psvgraph download`."""

from pathlib import Path

from psvgraph.graph.server import jars
from psvgraph.language.english.model import fetch_model
from psvgraph.language.kits import ENGLISH, KITS
from psvgraph.language.networks.hub import model_files
from psvgraph.support import SILENT, Progress, paths


def download(*, multilingual: bool = False, progress: Progress = SILENT) -> Path:
    """Fetch all that an analysis needs, and return its folder. A copy of that serves a machine with no network.

    With `multilingual`, the models for other languages than English come too.
    """
    jars.fetch(jars.locked(), progress)
    fetch_model(progress)
    for kit in KITS.values() if multilingual else [ENGLISH]:
        for tuned in (kit.vectors, kit.point_reader, kit.stance_reader):
            model_files(tuned.model, progress)
    return paths.cache()
