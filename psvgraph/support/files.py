"""Writes files whole or not at all, and for their owner alone unless they are public."""

import errno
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
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise InputError(f"{nearest} is not a folder that you can write to.", "Choose another with {out}.")


def private_folder(folder: Path) -> Path:
    """Create the folder, and any that are missing above it, for their owner alone. One that exists stays as it is."""
    for each in reversed((folder, *folder.parents)):
        if not each.is_dir():
            each.mkdir(mode=0o700, exist_ok=True)
    return folder


def write_file(path: Path, content: str | bytes, *, public: bool = False) -> Path:
    """Only its owner can read the file. A `public` one, and new folders above it, get the usual permissions."""
    partial = path.parent / f".{uuid.uuid4().hex}.partial"
    try:
        if public:
            path.parent.mkdir(parents=True, exist_ok=True)
        else:
            private_folder(path.parent)
        if path.is_dir():  # Each system has its own error for this.
            raise IsADirectoryError(errno.EISDIR, "It is a folder")
        mode = 0o666 if public else 0o600
        try:
            with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
                stream.write(content.encode() if isinstance(content, str) else content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be written ({error.strerror}).", advice_for(error)) from error
    return path


def advice_for(error: OSError) -> str:
    """What to do about a write that failed."""
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return "Free some space, or choose another place."
        case errno.EROFS:
            return "The disk is read-only. Choose a place on another."
        case errno.EACCES | errno.EPERM:
            return "Choose a place where you may write, or close the file if another program has it open."
        case errno.EISDIR:
            return "Give the name of a file."
        case errno.EEXIST | errno.ENOTDIR:
            return "A file has the name of one of its folders. Choose another place."
        case _:
            return "Choose another name or place."


def xml_text(text: str) -> str:
    """A user's text, safe to show in any document.

    Control characters but tabs and line ends become spaces, as does all else that XML cannot hold. Overrides,
    embeddings and isolates of the writing direction are dropped, since they can reverse the words after the text.
    """
    text = re.sub(r"[\u202a-\u202e\u2066-\u2069]", "", text)
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text)
