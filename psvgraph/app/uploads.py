"""The files that the user has brought. They lie in a private folder, and only until they are analysed."""

import os
import re
import secrets
import shutil
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import psutil

from psvgraph.api.bringing import Plan, has_answers
from psvgraph.support import InputError, paths, private_folder

MOST_FILE_BYTES, MOST_BYTES, MOST_FILES = 250_000_000, 2_000_000_000, 10_000
_DEEPEST, _LONGEST = 4, 60  # folders, and characters of a name, each of which may take four bytes
_UNSAFE = re.compile(r'[<>:"|?*\x00-\x1f\ud800-\udfff]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE)
_TABLES = (".csv", ".tsv", ".gz", ".xlsx", ".xlsm", ".xls", ".ods", ".sav", ".zsav", ".json", ".jsonl")


@dataclass
class Upload:
    """`plan` is what the user has changed so far, and `choices` what they chose for the run."""

    folder: Path
    plan: Plan | None = None
    choices: dict[str, str] = field(default_factory=dict)
    size: int = 0
    files: int = 0

    async def add(self, name: str, content: AsyncIterator[bytes]) -> None:
        parts = [_safe(part) for part in re.split(r"[/\\]", name) if part.strip(". ")][-_DEEPEST:]
        if not parts:
            raise InputError("A file has no name. Give it one, and bring it again.")
        self.files += 1
        path, start = self.folder.joinpath("files", *parts), self.size
        try:
            with (private_folder(path.parent) / path.name).open("xb") as file:
                async for piece in content:
                    self.size += file.write(piece)
                    if self.size - start > MOST_FILE_BYTES or self.size > MOST_BYTES or self.files > MOST_FILES:
                        break
                else:
                    return
        except FileExistsError:
            raise InputError(f"Two files are named {path.name}. Rename one, and bring them again.") from None
        path.unlink()
        raise InputError(
            f"That is too much: a file may have {MOST_FILE_BYTES // 10**6} MB, and a folder {MOST_BYTES // 10**9} GB "
            f"in {MOST_FILES:,} files."
        )

    @cached_property
    def source(self) -> Path:
        """What is to be read: the only file, the only table beside its attachments, or else the folder."""
        top = self.folder / "files"
        files = [path for path in top.rglob("[!.]*") if path.is_file()]
        if not files:
            raise InputError("No file has arrived. Bring it again.")
        tables = [path for path in files if path.suffix.lower() in _TABLES]
        if len(files) == 1 or (len(tables) == 1 and has_answers(tables[0])):
            return (tables or files)[0]
        inside = list(top.iterdir())
        return inside[0] if len(inside) == 1 else top


class Uploads:
    def __init__(self) -> None:
        self._all: dict[str, Upload] = {}
        self._root = paths.home() / "uploads" / str(os.getpid())
        for left in self._root.parent.glob("[0-9]*"):  # by a workbench that was killed
            if left == self._root or not psutil.pid_exists(int(left.name)):
                shutil.rmtree(left, ignore_errors=True)

    def new(self) -> str:
        id = secrets.token_hex(8)
        self._all[id] = Upload(private_folder(private_folder(self._root) / id))
        return id

    def __getitem__(self, id: str) -> Upload:
        if id not in self._all:
            raise InputError(
                "That file has been analysed, or was brought before the workbench started. Bring it again."
            )
        return self._all[id]

    def discard(self, id: str) -> None:
        if upload := self._all.pop(id, None):
            shutil.rmtree(upload.folder, ignore_errors=True)

    def without_paths(self, message: str) -> str:
        """The user knows a file by its own name."""
        return re.sub(re.escape(str(self._root)) + r"\W\w+\Wfiles\W?", "", message)

    def close(self) -> None:
        shutil.rmtree(self._root, ignore_errors=True)


def _safe(name: str) -> str:
    stem, ending = os.path.splitext(_UNSAFE.sub("_", name).strip().rstrip("."))  # noqa: PTH122 It is no path yet.
    return stem[: _LONGEST - 10] + ending[:10]
