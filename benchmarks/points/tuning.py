"""The labelled questions that choose the settings of the matcher and the finder. No network is fitted on them."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.points.coded import Question, coded_questions
from benchmarks.points.data import Issue, argkp, rows
from benchmarks.points.judged import Judged, judged_parts
from psvgraph.domain import USER, Argument, Debate, FoundPoint
from psvgraph.evaluation.matches import DENIES, MAKES, SILENT, UNDECIDED, LabelledIssue
from psvgraph.support import opening

# The coders of the other sets passed over most denials.
WITH_DENIALS = ("coded by sentence", "found wordings")
_NHS_QUESTIONS = ("FFT Why?", "How could we improve?", "What could we do better?")
_NHS_ANSWERS, _FEWEST_MAKERS = 300, 8
_LONG = 10  # sentences in an answer, on average
_NO_THEME = ("Labelling not possible", "Not assigned")


def tuning_issues(data: Path) -> Iterator[tuple[str, LabelledIssue]]:
    """Each with the name of its set."""
    fitting, tuning = coded_questions(data)
    yield from ((_set_of(each), coded_issue(each)) for each in tuning)
    coded = {answer for question in fitting + tuning for answer in question.answers}
    yield from (("NHS themes", each) for each in _nhs(data, coded))
    yield from (("ArgKP", _debate(each)) for each in argkp(data)[1])
    yield from (
        ("found wordings", _clauses(each)) for each in judged_parts(data) if each.is_tuning and each.comparisons
    )


def _set_of(question: Question) -> str:
    if not question.is_real:
        return "model-written"
    if len(question.texts) > _LONG * len(question.answers):
        return "long submissions"
    return "coded by answer" if len(question.texts) == len(question.answers) else "coded by sentence"


def coded_issue(question: Question, varied: bool = True) -> LabelledIssue:
    """If it is `varied`, every other topic has its terse wording, and every other claim comes with its opposite."""
    points, columns = [], []
    for number, (code, values) in enumerate(zip(question.codes, question.answer_values.T, strict=True)):
        points.append((code.wordings[number % 2 if code.kind == "topic" and varied else 0], code.kind))
        columns.append(SILENT + values)
        if code.opposite and code.kind == "claim" and number % 2 and varied:
            points.append((code.opposite, "opposite"))
            columns.append(SILENT - values)
    return _issue(question.text, question.answers, points, np.transpose(columns))


def _nhs(data: Path, coded: set[str]) -> Iterator[LabelledIssue]:
    """People chose these themes."""
    comments = [row for row in rows(data / "points/nhs-themes.csv.gz") if row["text"] not in coded]
    chance = random.Random(0)
    for question in _NHS_QUESTIONS:
        own = [row for row in comments if row["question"] == question and _NO_THEME[0] not in row["themes"]]
        own = chance.sample(own, _NHS_ANSWERS)
        counts = Counter(theme for row in own for theme in row["themes"].split("|"))
        themes = [theme for theme, count in counts.items() if count >= _FEWEST_MAKERS and theme not in _NO_THEME]
        labels = SILENT + np.array([[theme in row["themes"].split("|") for theme in themes] for row in own])
        yield _issue(question, [row["text"] for row in own], [(theme, "topic") for theme in themes], labels)


def _debate(issue: Issue) -> LabelledIssue:
    """The other side is taken to be silent on a key point."""
    labels = np.select([issue.match == 1, issue.match == 0], [MAKES, SILENT], UNDECIDED)
    made = _issue(issue.question, issue.texts, [(point, "claim") for point in issue.points], labels)
    arguments = (
        Argument(str(t), text, "pro" if issue.same_side[t, 0] else "con") for t, text in enumerate(issue.texts)
    )
    return LabelledIssue(
        Debate("", issue.question, tuple(arguments)), made.statements, made.kinds, labels, ~issue.same_side
    )


def _clauses(judged: Judged) -> LabelledIssue:
    """Only the nearest few answers to each clause or label are labelled."""
    answers, points, columns = [" ".join(answer.split()) for answer in judged.answers], [], []
    for text, is_topic, near_miss, passages in judged.comparisons:
        labels = np.full(len(answers), UNDECIDED)
        for passage, mark in passages.items():
            labels[[" ".join(passage.split()) in answer for answer in answers]] = {"Y": MAKES, "D": DENIES}.get(
                mark, SILENT
            )
        points.append((opening(text), "topic" if is_topic else "claim"))
        columns.append(labels)
        if near_miss:
            points.append((near_miss, "narrow"))
            columns.append(np.where(labels == UNDECIDED, UNDECIDED, SILENT))
    return _issue(judged.question, judged.answers, points, np.transpose(columns))


def _issue(
    question: str, answers: Sequence[str], points: Sequence[tuple[str, str]], labels: NDArray[np.int64]
) -> LabelledIssue:
    """Each of the `points` is a wording and the heading under which it is scored."""
    debate = Debate("", question, tuple(Argument(str(number), text) for number, text in enumerate(answers)))
    statements = (
        FoundPoint(text, "", source=USER, kind="topic" if kind == "topic" else "claim") for text, kind in points
    )
    kinds = tuple(kind for _, kind in points)
    return LabelledIssue(debate, tuple(statements), kinds, labels, np.zeros(labels.shape, dtype=bool))
