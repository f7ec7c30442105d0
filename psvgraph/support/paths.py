"""Where psvgraph keeps things."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent


def home() -> Path:
    """The folder of the user's data: the managed database and its password."""
    return _folder("PSVGRAPH_HOME", platformdirs.user_data_path("psvgraph", appauthor=False))


def cache() -> Path:
    """The folder of downloads, all of which can be fetched again."""
    return _folder("PSVGRAPH_CACHE", platformdirs.user_cache_path("psvgraph", appauthor=False))


def bundled(folder: str) -> Path:
    """`cypher` or `graphdb`: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def _folder(variable: str, default: Path) -> Path:
    """Python from the Microsoft Store redirects folders in AppData, and other programs need the real one."""
    folder = Path(os.environ.get(variable) or default).expanduser()
    return folder.resolve() if os.name == "nt" else folder.absolute()
