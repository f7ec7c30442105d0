"""Models as JSON files. They hold numbers and names, so opening one runs no code."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from psvgraph.support import File, InputError, write_file

FORMAT_VERSION = 2  # Version 1 knows no sentence vectors and no points, and is read as it is.
T = TypeVar("T")


def save(model: Any, kind: str, file: File) -> None:
    content = {"psvgraph": kind, "format_version": FORMAT_VERSION, **asdict(model)}
    write_file(Path(file), json.dumps(content, indent=1) + "\n")


def check_target(kind: str, file: File) -> None:
    """Only a model of the same kind is ever overwritten."""
    if Path(file).exists() and _content(file).get("psvgraph") != kind:
        raise InputError(f"{file} exists, and is not a model of this kind.", "Choose another file with {out}.")


def load(kind: str, file: File | None, record: type[T]) -> T:
    """With no file, the model that comes with psvgraph."""
    content = _content(file or Path(__file__).with_name(f"{kind}.json"))
    command = "outcome train" if kind == "outcome" else f"train {kind}"
    if content.get("psvgraph") != kind:
        raise InputError(f"{file} is not a model from `psvgraph {command}`. Check its name.")
    if content.get("format_version") not in (1, FORMAT_VERSION):
        raise InputError(f"{file} was written by a newer psvgraph. Upgrade, or train the model again.")
    try:
        return msgspec.convert(content, record)
    except (LookupError, msgspec.ValidationError) as error:
        raise InputError(f"The model in {file} is damaged. Run `psvgraph {command}` again.") from error


def _content(file: File) -> dict[str, Any]:
    try:
        content = json.loads(Path(file).read_bytes(), parse_constant=int)
    except (OSError, ValueError, RecursionError):
        return {}
    return content if isinstance(content, dict) else {}
