"""Gathers the texts that a teacher will label: `python -m benchmarks.readers.themes DATA WORK`.

A question is left out if it is like one that is reported on, or like one that chooses settings.
"""

import csv
import gzip
import json
import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.labelled import mixed_views, real_arguments, rows_of
from benchmarks.points.coded import coded_questions
from benchmarks.points.data import HELD_OUT
from benchmarks.readers.lessons import Theme, write
from benchmarks.stance.examples import checking
from psvgraph.domain import EN
from psvgraph.language.detection import languages_of
from psvgraph.language.embedding import load_embedder
from psvgraph.language.english.parser import load_parser

_ALIKE = 0.65  # the cosine from which two questions are on one matter
_MOST_WORDS, _LONGEST_ANSWER, _LABELS = 3500, 130, 60  # The first is for one question.


def sources(data: Path) -> Iterator[tuple[str, str]]:
    """Each text with its question."""
    for name in ("ibm-argq", "webis-argquality"):
        yield from ((each["motion"], each["justification"]) for each in _records(data, f"persuasiveness/{name}"))
    for debate in (each for name in ("iq2", "debateart") for each in _records(data, f"outcome/{name}")):
        yield from ((debate["motion"], each["justification"]) for each in debate["arguments"])
    yield from ((each["title"].removeprefix("CMV: "), each["post"]) for each in _records(data, "outcome/cmv-pairs"))
    for name in ("points/perspectrum", "stance/valueeval-2023", "stance/vast-train", "consultations/polis-statements"):
        yield from ((row["issue"], row["text"]) for row in rows_of(data / f"{name}.csv.gz"))
    yield from ((row["question"], row["text"]) for row in rows_of(data / "points/chatbot-answers.csv"))
    yield from ((pair.issue, pair.text) for pair in mixed_views(tuning=True))
    with gzip.open(data / "consultations/eu-ai-white-paper.csv.gz", "rt", encoding="utf-8") as lines:
        header, *cells = csv.reader(lines, delimiter=";")
    for column, question in enumerate(header):
        if len(texts := {row[column] for row in cells if len(row[column].split()) > 8}) > 100:
            yield from ((question, text) for text in sorted(texts))


def set_apart(data: Path) -> tuple[list[str], set[str]]:
    """The questions and the texts that nothing may be fitted on."""
    pairs = [*real_arguments(data, tuning=False), *mixed_views(tuning=False)]
    pairs += [pair for some in checking(data).values() for pair in some]
    coded = [(each.text, each.answers) for each in coded_questions(data)[1]]
    coded += [(r["question"], r["answers"]) for r in _records(data, "points/model-coded") if r["split"] == "check"]
    questions = sorted({pair.issue for pair in pairs} | {question for question, _ in coded})
    return questions, {pair.text for pair in pairs} | {text for _, answers in coded for text in answers}


def themes(data: Path) -> Iterator[Theme]:
    dice, (apart, unseen), texts = random.Random(0), set_apart(data), defaultdict[str, dict[str, None]](dict)
    for question, text in sources(data):
        texts[question][text] = None
    embedder = load_embedder()
    alike = (embedder.embed(list(texts)) @ embedder.embed(apart).T).max(axis=1) >= _ALIKE
    for (question, own), is_alike in zip(texts.items(), alike, strict=True):
        if not is_alike and not HELD_OUT.search(question):
            pieces = [piece for text in own if text not in unseen for piece in _pieces(text, dice)]
            yield _theme(question, _some(pieces, dice), [], is_written=False)
    for each in coded_questions(data)[0]:
        codes = [(wording, code.kind == "topic") for code in each.codes for wording in code.wordings[::2]]
        codes += [(code.wordings[1], True) for code in each.codes]
        codes += [(code.opposite, False) for code in each.codes if code.opposite]
        pieces = [piece for text in each.answers if text not in unseen for piece in _pieces(text, dice)]
        yield _theme(each.text, _some(pieces, dice), codes, is_written=not each.is_real)


def _theme(question: str, texts: list[str], codes: list[tuple[str, bool]], is_written: bool) -> Theme:
    english = [text for text, code in zip(texts, languages_of(texts), strict=True) if code == EN]
    parsed = [each.sentences for each in load_parser().parse(english) if each.sentences]
    phrases = [list(dict.fromkeys(phrase.name for each in own for phrase in each.phrases)) for own in parsed]
    return Theme(
        question=question,
        answers=[[each.text for each in own] for own in parsed],
        phrases=phrases,
        labels=[name for name, _ in Counter(name for own in phrases for name in own).most_common(_LABELS)],
        claims=list(dict.fromkeys(c for own in parsed for each in own for c in each.claims if 2 < len(c.split()) < 17)),
        codes=codes,
        is_written=is_written,
    )


def _pieces(text: str, dice: random.Random) -> Iterator[str]:
    """A speech or an essay stands for several answers."""
    if len(text.split()) <= _LONGEST_ANSWER:
        yield " ".join(text.split())
        return
    words, wanted = list[str](), dice.choice([10, 25, 50, 90])
    for sentence in re.split(r"(?<=[.!?])\s+", text):
        if len(words := words + sentence.split()) >= wanted:
            yield " ".join(words[:_LONGEST_ANSWER])
            words, wanted = [], dice.choice([10, 25, 50, 90])


def _some(texts: list[str], dice: random.Random) -> list[str]:
    chosen, words = [], 0
    for text in dice.sample(texts, len(texts)):
        if (words := words + len(text.split())) <= _MOST_WORDS:
            chosen.append(text)
    return chosen


def _records(data: Path, name: str) -> list[dict[str, Any]]:
    with gzip.open(data / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


if __name__ == "__main__":
    write(Path(sys.argv[2]), "themes", (each for each in themes(Path(sys.argv[1])) if each.answers))
