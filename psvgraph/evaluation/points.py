"""The matcher and the finder of points, against texts that are labelled with the statements that they make."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import average_precision_score

from psvgraph.domain import FoundPoint, Probabilities, stance_values
from psvgraph.evaluation import tables
from psvgraph.evaluation.coded import KINDS, read_coded
from psvgraph.evaluation.matches import LABELS, MAKES, UNDECIDED, LabelledIssue, read_matches
from psvgraph.evaluation.metrics import Retrieval, mean_of_defined, retrieval, share, stance_scores
from psvgraph.language.detection import languages_of_labels, with_languages
from psvgraph.language.kits import kit_for
from psvgraph.language.parsing import parse_arguments
from psvgraph.stages.points.matcher import load_matcher, matcher_name
from psvgraph.stages.points.matchers import Matchers
from psvgraph.support import SILENT, File, InputError, Progress

# The definition of a recovered statement.
FOUND, _FEWEST_MAKERS, _LEAST_F1 = 24, 5, 0.5
# A count is close if it is within this many times of the true one, or within this many answers.
_TIMES, _ANSWERS = 1.5, 3


@dataclass(frozen=True)
class KindScores:
    """For the `codes` of one kind. `mean_f1` is over those that any text makes, and `f1` over all pairs.

    `close` is the share whose count is close to the true one, and `ratio` is all counted makers over all true ones.
    """

    codes: int
    mean_f1: float | None
    f1: float | None
    close: float
    ratio: float | None


@dataclass(frozen=True)
class Recovery:
    """Of `total` statements that enough texts make, how many a found point stands for."""

    recovered: int
    total: int
    share: float | None
    mean_f1: float | None


@dataclass(frozen=True)
class PointScores:
    """`other_side` is a share of the counted makers. `classes` and `macro_f1` need a file that labels denials."""

    texts: int
    statements: int
    map_strict: float | None
    map_relaxed: float | None
    makers: Retrieval
    other_side: float | None
    macro_f1: float | None
    classes: dict[str, Retrieval] | None
    recovery: Recovery | None
    kinds: dict[str, KindScores]


@dataclass(frozen=True)
class IssuePoints(PointScores):
    issue: str
    found: list[str] | None


@dataclass(frozen=True)
class PointsEvaluation(PointScores):
    matcher: str
    issues: list[IssuePoints]


class Matched(NamedTuple):
    """`psv` is for the issue's own statements. `overlaps` has an F1 for each that could be recovered."""

    issue: LabelledIssue
    psv: Probabilities
    found: list[str] | None = None
    overlaps: Sequence[float] = ()


def evaluate_points(
    file: File, *, codes: File | None = None, issues: Iterable[str] = (), find: bool = True, progress: Progress = SILENT
) -> PointsEvaluation:
    """Score points on a coded survey, or on pairs of a text and a statement. `find=False` scores the matcher alone."""
    table = tables.open_table(file, ("text",), progress)
    if table.find("codes"):
        labelled, denials = read_coded(table, codes, issues, progress)
    elif codes:
        raise InputError(f"{table.path} has no 'codes' column.", "Add one, or leave out {codes}.")
    else:
        labelled, denials = read_matches(table, issues)
    outcomes, languages = [], set[str]()
    with progress.stage("Evaluating issues", len(labelled)) as advance:
        for issue in labelled:
            debate = with_languages(issue.debate)
            worded = languages_of_labels([each.text for each in issue.statements], debate.languages)
            statements = [replace(each, language=code) for each, code in zip(issue.statements, worded, strict=True)]
            languages.update(debate.languages, worded)
            for kit in {kit_for(code) for code in languages}:
                load_matcher(progress, kit)
            matchers = Matchers(debate, parse_arguments(debate.arguments), progress=progress)
            outcome = Matched(issue, matchers.match_all(statements))
            if find:
                found = matchers.find(FOUND)
                values = stance_values(matchers.match_all(found))
                makes = counted_makers(found, values)
                outcome = outcome._replace(found=[each.text for each in found], overlaps=overlaps(issue, makes))
            outcomes.append(outcome)
            advance(1)
    each = [
        IssuePoints(**vars(scores([o], denials)), issue=tables.title(o.issue.debate), found=o.found) for o in outcomes
    ]
    return PointsEvaluation(**vars(scores(outcomes, denials)), matcher=matcher_name(*languages), issues=each)


def scores(outcomes: Sequence[Matched], denials: bool) -> PointScores:
    labels = np.concatenate([o.issue.labels.ravel() for o in outcomes])
    opposed = np.concatenate([o.issue.opposed.ravel() for o in outcomes])
    decided = np.concatenate([_decided(o.issue).ravel() for o in outcomes])
    psv = np.concatenate([o.psv.reshape(-1, 3) for o in outcomes])
    makes, given = stance_values(psv) == 1, labels != UNDECIDED
    ranked = [pair for o in outcomes for pair in _average_precisions(o)]
    three = stance_scores(labels[given].tolist(), psv[given]) if denials else None
    f1s = [f1 for o in outcomes for f1 in o.overlaps]
    hits = sum(f1 >= _LEAST_F1 for f1 in f1s)
    recovery = Recovery(hits, len(f1s), share(hits, len(f1s)), mean_of_defined(f1s))
    return PointScores(
        texts=sum(len(o.issue.labels) for o in outcomes),
        statements=sum(len(o.issue.statements) for o in outcomes),
        map_strict=mean_of_defined(strict for strict, _ in ranked),
        map_relaxed=mean_of_defined(relaxed for _, relaxed in ranked),
        makers=retrieval((makes & (labels == MAKES)).sum(), (makes & decided).sum(), (labels == MAKES).sum()),
        other_side=share((makes & opposed).sum(), makes.sum()) if opposed.any() else None,
        macro_f1=three.macro_f1 if three else None,
        classes=dict(zip(LABELS, three.classes.values(), strict=True)) if three else None,
        recovery=None if outcomes[0].found is None else recovery,
        kinds={kind: _kind_scores(outcomes, kind) for kind in KINDS if any(kind in o.issue.kinds for o in outcomes)},
    )


def _kind_scores(outcomes: Sequence[Matched], kind: str) -> KindScores:
    def counts(o: Matched) -> NDArray[np.int64]:
        makes, made = (stance_values(o.psv) == 1) & _decided(o.issue), o.issue.labels == MAKES
        return np.array([(makes & made).sum(axis=0), makes.sum(axis=0), made.sum(axis=0)])[
            :, np.equal(o.issue.kinds, kind)
        ]

    hits, counted, true = np.hstack([counts(each) for each in outcomes])
    close = (np.maximum(counted, true) <= _TIMES * np.minimum(counted, true)) | (abs(counted - true) <= _ANSWERS)
    return KindScores(
        codes=len(true),
        mean_f1=mean_of_defined(2 * hits[true > 0] / (counted + true)[true > 0]),
        f1=retrieval(hits.sum(), counted.sum(), true.sum()).f1,
        close=float(close.mean()),
        ratio=share(counted.sum(), true.sum()),
    )


def counted_makers(found: Sequence[FoundPoint], values: NDArray[np.int8]) -> NDArray[np.bool_]:
    """As in an analysis, whoever makes or denies a claim is counted for its topic too."""
    makes, texts = values > 0, [each.text for each in found]
    for column, point in enumerate(found):
        if point.parent:
            makes[:, texts.index(point.parent)] |= values[:, column] != 0
    return makes


def overlaps(issue: LabelledIssue, makes: NDArray[np.bool_]) -> list[float]:
    """For each statement that enough texts make, the F1 of the found point that it is paired with.

    `makes` has a column for each found point. Each is used once, so that as many statements as possible are recovered.
    """
    wanted = (issue.labels == MAKES).sum(axis=0) >= _FEWEST_MAKERS
    made, decided = (issue.labels[:, wanted] == MAKES).T.astype(int), _decided(issue)[:, wanted].T.astype(int)
    f1 = 2 * (made @ makes) / (made.sum(axis=1, keepdims=True) + decided @ makes)
    rows, columns = linear_sum_assignment((f1 >= _LEAST_F1) * len(f1) + f1, maximize=True)
    paired = np.zeros(len(f1))
    paired[rows] = f1[rows, columns]
    return list(paired.tolist())


def _decided(issue: LabelledIssue) -> NDArray[np.bool_]:
    """Where no row says otherwise, a text does not make a statement of the other side."""
    return np.asarray((issue.labels != UNDECIDED) | issue.opposed)


def _average_precisions(outcome: Matched) -> list[tuple[float, float]]:
    """The 2021 shared task's strict and relaxed figure for each side, from the surer half of the best matches."""
    issue, figures = outcome.issue, []
    chances = np.where(issue.opposed, -1, outcome.psv[..., MAKES])
    sides = [argument.side for argument in issue.debate.arguments]
    for side in dict.fromkeys(sides):
        rows = np.flatnonzero([each == side for each in sides])
        rows = rows[np.argsort(-chances[rows].max(axis=1), kind="stable")[: len(rows) // 2]]
        if len(rows):
            best, labels = chances[rows].max(axis=1), issue.labels[rows, chances[rows].argmax(axis=1)]
            strict, relaxed = (
                float(average_precision_score(right, best) * right.mean()) if right.any() else 0.0
                for right in (labels == MAKES, np.isin(labels, (MAKES, UNDECIDED)))
            )
            figures.append((strict, relaxed))
    return figures
