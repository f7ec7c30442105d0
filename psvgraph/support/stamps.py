"""Marks work that is kept with the code that did it, so that changed code does it again."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


@cache
def code_stamp(*parts: str) -> str:
    """A digest of the source of these files and folders of the package, such as "language"."""
    paths = [_PACKAGE / part for part in parts]
    files = [file for path in paths for file in (sorted(path.rglob("*.py")) if path.is_dir() else [path])]
    return hashlib.sha256("".join(file.read_text(encoding="utf-8") for file in files).encode()).hexdigest()[:12]
