"""The folder of a trained model. An ensemble has a subfolder for each member, which is a model in its own right."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from psvgraph.support import InputError, check_folder

MANIFEST = "psvgraph-model.json"
CONFIG, TOKENIZER, WEIGHTS = _FILES = "config.json", "tokenizer.json", "model.safetensors"
_FORMAT = 1
_SIZES = (1, 3)
_ELSEWHERE = "Name a new folder with {out}."


@dataclass(frozen=True)
class Manifest:
    """`sha256` covers every file that predictions depend on."""

    members: int
    sha256: str


def require_extra(purpose: str) -> None:
    """PyTorch and transformers are optional. Call this before importing a module that uses them."""
    if missing := [package for package in ("torch", "transformers") if find_spec(package) is None]:
        raise InputError(
            f"{purpose} needs {' and '.join(missing)}. Install the `train` extra: "
            'run `pip install ".[train]"` in a clone of psvgraph.'
        )


def member_folders(folder: Path, members: int) -> list[Path]:
    return [folder] if members == 1 else [folder / f"member-{number + 1}" for number in range(members)]


def write_manifest(folder: Path, members: int, training: dict[str, Any]) -> None:
    """`training` says how the model was made, for people to read."""
    content = {"format": _FORMAT, "members": members, "sha256": _digest(folder, members), "training": training}
    (folder / MANIFEST).write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")


def read_manifest(folder: Path) -> Manifest:
    if not (folder / MANIFEST).is_file():
        raise InputError(
            f"{folder} is not a stance model: it has no {MANIFEST}. Name a folder that `psvgraph train stance` wrote."
        )
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError) as error:
        raise _damaged(folder, f"{MANIFEST} cannot be read") from error
    match content:
        case {"format": int(version)} if version > _FORMAT:
            raise InputError(f"A newer psvgraph wrote the model in {folder}. Upgrade psvgraph to use it.")
        case {"members": int(members), "sha256": str(sha256)} if members in _SIZES:
            return Manifest(members, sha256)
    raise _damaged(folder, f"{MANIFEST} does not describe a model")


def verify(folder: Path, manifest: Manifest) -> None:
    try:
        found = _digest(folder, manifest.members)
    except OSError as error:
        raise _damaged(folder, f"{error.filename} cannot be read") from error
    if found != manifest.sha256:
        raise _damaged(folder, "its files have changed since it was trained")


def check_destination(folder: Path) -> None:
    """It must be new, empty, or hold a trained model and nothing else."""
    folder = folder.resolve()
    check_folder(folder)
    check_folder(folder.parent)
    if Path.cwd().is_relative_to(folder):
        raise InputError(f"The model would replace {folder}, which you are in.", _ELSEWHERE)
    members = [folder, *member_folders(folder, max(_SIZES))]
    ours = {*members, *(member / name for member in members for name in (MANIFEST, *_FILES))}
    marked = (folder / MANIFEST).is_file()
    if not all(marked and path in ours for path in folder.rglob("*")):
        raise InputError(
            f"{folder} holds something other than a model that psvgraph trained, and would be replaced.", _ELSEWHERE
        )


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder that takes the place of `folder` if all goes well, and is removed if not."""
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    work = Path(tempfile.mkdtemp(prefix=f".{folder.name}.", suffix=".partial", dir=folder.parent))
    new, old = work / "new", work / "old"
    try:
        new.mkdir()
        yield new
        check_destination(folder)  # Again, since training takes hours.
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(work, ignore_errors=True)


def _digest(folder: Path, members: int) -> str:
    whole = hashlib.sha256()
    for path in (member / name for member in member_folders(folder, members) for name in _FILES):
        with path.open("rb") as file:
            whole.update(hashlib.file_digest(file, "sha256").digest())
    return whole.hexdigest()


def _damaged(folder: Path, cause: str) -> InputError:
    return InputError(f"The model in {folder} is damaged: {cause}. Copy it again, or train it again.")
