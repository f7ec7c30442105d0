"""Simulates an analyst's checks: `python -m benchmarks.points.checks DATA people|tuning`.

The labels play the analyst, on the codes that ten answers or more have. `tuning` chose the settings, and `people` is
the held-out set. Checks that teach come five at a time. Each random sample is drawn five times over.
"""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.points.held_out import people_issues
from benchmarks.points.tuning import tuning_issues
from psvgraph.domain import FOR, Checking, People
from psvgraph.evaluation.matches import MAKES, UNDECIDED, LabelledIssue
from psvgraph.language.english.parser import load_parser
from psvgraph.language.kits import ENGLISH
from psvgraph.stages.points.matchers import Matchers
from psvgraph.stages.teaching.choosing import most_helpful, next_drawn
from psvgraph.stages.teaching.estimating import estimate
from psvgraph.stages.teaching.learning import Sketches, sketches_of, taught

_FEWEST_MAKERS, _FEWEST_ANSWERS, _RARE, _AT_A_TIME, _REPEATS = 10, 140, 20, 5, 5


class Code(NamedTuple):
    chances: NDArray[np.float64]
    sketches: Sketches
    truth: NDArray[np.bool_]


def codes_of(issue: LabelledIssue) -> Iterator[Code]:
    parsed = load_parser().parse([each.text for each in issue.debate.arguments])
    matchers = Matchers(issue.debate, parsed)
    sketches = sketches_of(matchers.of(ENGLISH).sample.embedder.embed_sentences(parsed))
    wanted = np.flatnonzero((issue.labels == MAKES).sum(axis=0) >= _FEWEST_MAKERS)
    psv = matchers.match_all([issue.statements[k] for k in wanted])
    for chances, labels in zip(psv[..., FOR].T, issue.labels.T[wanted], strict=True):
        yield Code(*(each[labels != UNDECIDED] for each in (chances, sketches, labels == MAKES)))


def checking(code: Code, said: Mapping[int, bool], drawn: tuple[int, ...] = ()) -> Checking:
    scores = taught(code.chances, code.sketches, said) if said else code.chances
    checked = {**said, **{row: bool(code.truth[row]) for row in drawn}}
    return Checking(scores, checked, drawn, np.setdiff1d(np.arange(len(scores)), list(checked)))


def lessons(code: Code, checks: int) -> dict[int, bool]:
    said: dict[int, bool] = {}
    for _ in range(checks // _AT_A_TIME):
        said |= {row: bool(code.truth[row]) for row in most_helpful(checking(code, said), _AT_A_TIME)}
    return said


def print_teaching(codes: list[Code], checks: int) -> None:
    figures = []
    for code in codes:
        counted = checking(code, said := lessons(code, checks)).scores > 0.5
        counted[list(said)] = list(said.values())
        figures.append([(counted & code.truth).sum(), counted.sum(), code.truth.sum()])
    hits, found, true = np.transpose(figures)
    close = (np.maximum(found, true) <= 1.5 * np.minimum(found, true)) | (abs(found - true) <= 3)
    pooled, mean = 2 * hits.sum() / (found + true).sum(), np.mean(2 * hits / (found + true))
    print(f"{checks} that teach: F1 {pooled:.3f}, mean F1 {mean:.3f}, close {close.mean():.0%}", flush=True)


def print_intervals(codes: list[Code], teaching: int, sampled: int) -> None:
    figures = []
    for number, code in enumerate(codes):
        said, true, people = lessons(code, teaching), code.truth.sum(), People(range(len(code.truth)))
        for repeat in range(_REPEATS):
            drawn = next_drawn(checking(code, said), sampled, f"{number} {repeat}")
            if found := estimate(checking(code, said, tuple(drawn)), people):
                close = max(found.count, true) <= 1.5 * min(found.count, true) or abs(found.count - true) <= 3
                figures.append([found.low <= true <= found.high, (found.high - found.low) / true, close, true < _RARE])
    held, width, near, rare = np.transpose(figures)
    print(
        f"{teaching} that teach, {sampled} drawn: held {held.mean():.1%}, for rare codes {held[rare > 0].mean():.1%}; "
        f"median width {np.median(width):.2f} of the count; close {near.mean():.0%}",
        flush=True,
    )


def report(codes: list[Code]) -> None:
    print(f"{len(codes)} codes, of which {sum(code.truth.sum() < _RARE for code in codes)} are rare")
    for checks in (0, 10, 20, 40):
        print_teaching(codes, checks)
    for teaching, sampled in ((0, 5), (0, 20), (0, 40), (20, 20), (20, 40), (0, 100)):
        print_intervals(codes, teaching, sampled)


def main(data: Path, which: str) -> None:
    issues = people_issues(data) if which == "people" else [issue for _, issue in tuning_issues(data)]
    whole = (each for each in issues if which == "people" or (each.labels != UNDECIDED).mean() > 0.5)
    large = (each for each in whole if which == "people" or len(each.labels) >= _FEWEST_ANSWERS)
    report([code for issue in large for code in codes_of(issue)])


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
