"""The function behind `psvgraph download`."""

from pathlib import Path

from psvgraph.graph.server import jars
from psvgraph.language.english.model import fetch_model
from psvgraph.language.kits import ENGLISH, KITS
from psvgraph.language.networks.hub import fetch_models
from psvgraph.support import SILENT, Progress, paths
from psvgraph.support.threads import side_by_side


def download(*, multilingual: bool = False, progress: Progress = SILENT) -> Path:
    """Fetch all that an analysis needs, and return its folder. A copy of that serves a machine with no network.

    With `multilingual`, the models for other languages than English come too.
    """
    kits = KITS.values() if multilingual else [ENGLISH]
    models = [each.model for kit in kits for each in (kit.vectors, kit.point_reader, kit.stance_reader)]
    side_by_side(
        lambda: jars.fetch(jars.locked(), progress),
        lambda: fetch_model(progress),
        lambda: fetch_models(models, progress),
    )
    for file in fetch_models(models, progress):
        file.resolve().replace(file)  # Hugging Face's own client leaves links, which some disks cannot hold.
    return paths.cache()
