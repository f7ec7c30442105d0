"""Parts of answers that a language model judged: as a claim's wording, as a topic's label, or as giving a view at all.

`data/points/judged.jsonl` names each by the start of its digest, so it is found again by parsing the answers.

| task | marks |
|---|---|
| wordings | G good, F fair, B broken, V void: only a verdict or a platitude |
| labels | G good, F fair, B vague, broken, or only the question's subject |
| sentences | C content, K a courtesy, Q the question again or a bare yes or no, N no answer |
| pairs | whether a sentence in its passage makes (Y) or denies (D) someone else's clause, or neither (N) |
| topics | whether it is about a label that the finder might offer (Y), or not (N) |
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.points.coded import FOLDER, coded_questions
from benchmarks.points.data import argkp
from psvgraph.domain import digest
from psvgraph.language.english.parser import load_parser
from psvgraph.stages.points.pieces import passage_of, pieces_of


class Comparison(NamedTuple):
    """A clause or a label, with the marks of some passages near it. None makes the model-written `near_miss`."""

    text: str
    is_topic: bool
    near_miss: str | None
    passages: dict[str, str]


class Judged(NamedTuple):
    """The parts of one question's `answers` that were judged: by task, each text with its mark."""

    question: str
    answers: list[str]
    is_tuning: bool
    marks: dict[str, dict[str, str]]
    comparisons: Sequence[Comparison] = ()


def judged_parts(data: Path) -> list[Judged]:
    lines = (FOLDER / "judged.jsonl").read_text(encoding="utf-8").splitlines()
    records = {record.pop("question"): record for record in map(json.loads, lines)}
    found, coded = [], coded_questions(data)
    stock = {code.wordings[0].lower() for question in coded[0] for code in question.codes if code.kind == "topic"}
    known = {digest(label)[:8]: label for label in stock}
    for is_tuning, questions, issues in zip((False, True), coded, argkp(data), strict=True):
        for question, answers in [*((q.text, q.answers) for q in questions), *((i.question, i.texts) for i in issues)]:
            if question in records:
                found.append(Judged(question, answers, is_tuning, *_found(records[question], answers, known)))
    return found


def _found(
    record: dict[str, Any], answers: Sequence[str], stock: dict[str, str]
) -> tuple[dict[str, dict[str, str]], list[Comparison]]:
    """Some of the labels are from the `stock` of all questions' frames, and many of those do not fit."""
    parts, passages = dict(stock), dict[str, str]()
    for answer in load_parser().parse(answers):
        texts = [sentence.text for sentence in answer.sentences]
        for number, sentence in enumerate(answer.sentences):
            items = (piece.strip(" .!?").lower() for piece in pieces_of(sentence.text))
            own = sentence.text, *sentence.claims, *items, *(phrase.name for phrase in sentence.phrases)
            parts |= {digest(part)[:8]: part for part in own}
            passages.setdefault(digest(sentence.text)[:8], " ".join(texts[n] for n in passage_of(texts, number)))

    def named(marks: dict[str, str], texts: dict[str, str]) -> dict[str, str]:
        return {texts[key]: mark for key, mark in marks.items() if key in texts}

    marks = {task: named(record.get(task, {}), parts) for task in ("wordings", "labels", "sentences")}
    compared = [(each["claim"], False, each["near_miss"], each["sentences"]) for each in record["pairs"]]
    compared += [(label, True, None, sentences) for label, sentences in record.get("topics", {}).items()]
    return marks, [
        Comparison(parts[key], is_topic, near_miss, named(sentences, passages))
        for key, is_topic, near_miss, sentences in compared
        if key in parts
    ]
