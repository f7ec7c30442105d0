"""Writes files whole or not at all."""

import os
import re
import uuid
from collections.abc import Iterable
from pathlib import Path

from psvgraph.support.errors import InputError

File = str | os.PathLike[str]


def as_paths(files: File | Iterable[File]) -> list[Path]:
    return [Path(files)] if isinstance(files, str | os.PathLike) else [Path(file) for file in files]


def default_folder(name: str) -> Path:
    return Path("psvgraph-out") / safe_name(name)


def safe_name(name: str) -> str:
    """An issue's name as a file name that every system takes."""
    return re.sub(r"[^\w.-]+", "-", name).strip(".-")[:100] or "issue"


def check_folder(folder: Path) -> None:
    """Find out now, and not after a long run, that results cannot go there."""
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise InputError(f"{nearest} is not a folder that you can write to. Choose another with --out.")


def write_file(path: Path, content: str | bytes) -> Path:
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(content.encode() if isinstance(content, str) else content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"{path} cannot be written ({error.strerror}). Free some space, or choose another place."
        ) from error
    return path


def xml_text(text: str) -> str:
    """The text with a space for each character that XML cannot hold."""
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", text)
