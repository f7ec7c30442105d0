"""What the readers learn from, as it lies in a working folder between the steps of the recipe."""

import json
import lzma
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

Target = tuple[float, float, float]  # the chances of against, neutral and for, or of denies, silent and makes


class Theme(NamedTuple):
    """One question. Each of its `answers` is a list of sentences, and has the `phrases` in the same place.

    `labels` and `claims` are what the finder might offer. `codes` are a coder's wordings, with True for a topic.
    """

    question: str
    answers: list[list[str]]
    phrases: list[list[str]]
    labels: list[str]
    claims: list[str]
    codes: list[tuple[str, bool]]
    is_written: bool


class StanceLesson(NamedTuple):
    """`targets` has one for each concept, or is empty if only the teacher has a say."""

    question: str | None
    text: str
    concepts: list[str]
    targets: list[Target]


class PairLesson(NamedTuple):
    """`target` may allow two answers. `group` names the set that it is from."""

    text: str
    point: str
    target: Target | None
    group: str


def write(folder: Path, name: str, rows: Iterable[tuple[Any, ...]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with lzma.open(folder / f"{name}.json.xz", "wt", encoding="utf-8", preset=1) as file:
        json.dump(list(rows), file, ensure_ascii=False)


def read(folder: Path, name: str) -> list[list[Any]]:
    with lzma.open(folder / f"{name}.json.xz", "rt", encoding="utf-8") as file:
        return list(json.load(file))
