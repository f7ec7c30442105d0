"""The list of the files that psvgraph wrote, so that a correction or a removal can reach them.

Each has an entry of its own in the user's home. An entry holds nothing of what anyone said.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import msgspec

from psvgraph.domain import digest
from psvgraph.support import paths, private_folder, write_file


@dataclass(frozen=True)
class Written:
    """A file about the issues or surveys with these `names`, and how to write it again.

    Its `format` is one of `psvgraph export`, or "html", "review" or "backup". `sample` is a review sheet's size,
    unless that is a `grid`. The page of a question in a survey's report has the `folders` of all its questions.
    """

    path: str
    names: tuple[str, ...]
    format: str
    publish: bool = False
    authors: bool = False
    sample: int = 0
    checksum: str = ""
    grid: bool = False
    folders: tuple[str, ...] = ()

    def is_untouched(self) -> bool:
        """Whether the file is still as psvgraph wrote it."""
        return _checksum(Path(self.path).read_bytes()) == self.checksum


def write(file: Written, content: bytes) -> Path:
    """The entry goes first, so that no file is ever missing from the list."""
    entry = replace(file, path=str(Path(file.path).absolute()), checksum=_checksum(content))
    earlier = find(Path(file.path))
    note(entry)
    try:
        return write_file(Path(file.path), content, public=file.publish)
    except BaseException:
        if earlier:
            note(earlier)
        raise


def note(file: Written) -> None:
    write_file(_entry(file.path), msgspec.json.encode(file))


def find(path: Path) -> Written | None:
    entry = _entry(str(path.absolute()))
    return _read(entry) if entry.exists() and path.is_file() else None


def about(names: set[str]) -> list[Written]:
    """Those that are still there."""
    entries = sorted(map(_read, (paths.home() / "written").glob("*.json")), key=lambda file: file.path)
    return [file for file in entries if names.intersection(file.names) and Path(file.path).is_file()]


def rename(names: Mapping[str, str | None]) -> None:
    """From old names to new ones. A name that maps to None is forgotten, but not its files, which may be edited."""
    for file in about(set(names)):
        note(replace(file, names=tuple(new for name in file.names if (new := names.get(name, name)))))


def erase(names: set[str]) -> None:
    """Delete the files about these names. Backups stay, and so does a file that the user changed, as an edited one."""
    for file in (each for each in about(names) if each.format not in ("backup", "edited")):
        if file.is_untouched():
            Path(file.path).unlink()
        else:
            note(replace(file, format="edited"))


def move(folders: Mapping[Path, Path], names: set[str]) -> None:
    """The files about these names, from old folders to new ones. Two folders may swap, and nothing is overwritten."""
    targets = {
        file: new.absolute() / Path(file.path).relative_to(old.absolute())
        for file, (old, new) in product(about(names), folders.items())
        if Path(file.path).is_relative_to(old.absolute())
    }
    on_the_way = {file: Path(file.path).rename(f"{file.path}.moving") for file in targets}
    for file, target in targets.items():
        place = Path(file.path) if target.exists() else target
        private_folder(place.parent)
        note(replace(file, path=str(place)))
        on_the_way[file].rename(place)


def _entry(path: str) -> Path:
    return paths.home() / "written" / f"{digest(path)}.json"


def _read(entry: Path) -> Written:
    return msgspec.json.decode(entry.read_bytes(), type=Written)


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
