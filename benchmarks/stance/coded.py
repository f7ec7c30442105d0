"""Answers that a language model labelled on 12 to 18 concepts of their question, with a mark for each.

`python -m benchmarks.stance.coded DATA OUT` writes the long ones, on which nothing is fitted, for `psvgraph evaluate`.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from benchmarks.labelled import OWN, Labelled, write_rows
from benchmarks.points.coded import coded_questions
from benchmarks.public import public_texts
from psvgraph.domain import digest

_MARKS = {"-": "against", ".": "neutral", "+": "for"}  # One that is marked "?" is unclear.


def coded_answers(data: Path) -> list[Labelled]:
    """Three quarters are real. The others are the model-written answers that the finder of points is fitted on."""
    written = (text.strip() for each in coded_questions(data)[0] for text in (each.text, *each.answers))
    texts = public_texts(data) | {digest(text): text for text in written}
    return [Labelled(texts[question], "", texts[text], *rest) for question, text, *rest in _marks("coded")]


def hard_answers() -> list[Labelled]:
    """Model-written, with irony, reported views, concessions and chains of effects."""
    return [Labelled(question, "", text, *rest) for question, text, *rest in _marks("hard")]


def _marks(name: str) -> Iterator[tuple[str, str, str, str]]:
    for block in map(json.loads, (OWN / "stances" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()):
        for text, marks in block["answers"].items():
            for concept, mark in zip(block["concepts"], marks, strict=True):
                if mark in _MARKS:
                    yield block["question"], text, concept, _MARKS[mark]


def main(data: Path, out: Path) -> None:
    pairs = (Labelled(question, "", public_texts(data)[text], *rest) for question, text, *rest in _marks("long"))
    write_rows(out / "long-answers.csv", list(map(asdict, pairs)))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
