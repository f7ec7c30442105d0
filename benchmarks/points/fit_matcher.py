"""Fits psvgraph/stages/points/matcher.npz on the tuning issues: `python -m benchmarks.points.fit_matcher DATA`.

Each issue is offered its points in several ways. The scores that it prints are for each issue with coefficients from
the other four. The reader's answers are kept in the cache.
"""

import dbm.dumb
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from benchmarks.points.data import Issue, argkp, rows
from benchmarks.points.pairs import WORDINGS
from psvgraph.domain import Argument, Debate, stance_values
from psvgraph.evaluation.matches import DENIES, MAKES, SILENT, UNDECIDED, LabelledIssue
from psvgraph.evaluation.points import Matched, scores
from psvgraph.language.changes import digest
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import load_parser
from psvgraph.stages.points import matcher, reader, vectors
from psvgraph.stages.points.nearness import Vectors
from psvgraph.support import paths

# The weight of each way of offering points. Real debates have few opposites, and a low weight keeps denials precise.
WEIGHTS = {"experts' wording": 1.0, "other wording": 1.0, "one point": 0.5, "opposites": 0.1}
_POST = 4  # arguments in a made-up post. These are scored, and not fitted on.

Read = Callable[[str, str], NDArray[np.float64]]


class Trial(NamedTuple):
    way: str
    issue: LabelledIssue
    readings: list[tuple[int, int, matcher.Evidence]]


class Kept(Embedder):
    def __init__(self) -> None:
        self._known: dict[str, Vectors] = {}

    def embed(self, texts: Sequence[str]) -> Vectors:
        new = [text for text in texts if text not in self._known]
        self._known.update(zip(new, vectors.point_embedder().embed(new), strict=True))
        return np.array([self._known[text] for text in texts])


def trials(issue: Issue, read: Read) -> Iterator[Trial]:
    by_id = {row["statement_id"]: row for row in rows(WORDINGS)}
    written, embedder, parser = [by_id[id] for id in issue.point_ids], Kept(), load_parser()
    labels = np.select([issue.match == 1, issue.match == 0], [MAKES, SILENT], UNDECIDED)
    for k, row in enumerate(written):
        denying = [issue.point_ids.index(id) for id in row["denied_by"].split()]
        labels[(issue.match[:, denying] == 1).any(axis=1), k] = DENIES
    # Whether the other side makes a key point's opposite is not known.
    reversed_labels = np.where(
        issue.same_side & (labels != UNDECIDED), MAKES - labels, np.where(labels == DENIES, MAKES, UNDECIDED)
    )

    def trial(way: str, members: list[list[int]], offers: list[list[str]], truth: NDArray[np.int64]) -> Trial:
        points, found = [point for offer in offers for point in offer], []
        texts = [
            " ".join(issue.texts[t].rstrip(". ") + "." for t in each) if each[1:] else issue.texts[each[0]]
            for each in members
        ]
        parsed = parser.parse(texts)
        for offer in offers:
            frame = matcher.frame_of(issue.question, offer, parsed, embedder)
            for t, text in enumerate(parsed):
                own = [sentence.text for sentence in text.sentences]
                found += [
                    (t, points.index(r.point), r)
                    for r in matcher.gather_evidence(
                        matcher.shortlist(own, embedder.embed(own), offer, frame), offer, frame, read
                    )
                ]
        same_side = issue.same_side[[each[0] for each in members]]
        arguments = tuple(Argument(str(t), text, "pro" if same_side[t, 0] else "con") for t, text in enumerate(texts))
        opposed = same_side if way == "opposites" else ~same_side
        return Trial(way, LabelledIssue(Debate("", issue.question, arguments), tuple(points), truth, opposed), found)

    alone = [[t] for t in range(len(issue.texts))]
    yield trial("experts' wording", alone, [issue.points], labels)
    yield trial("other wording", alone, [[row["same"] for row in written]], labels)
    yield trial("one point", alone, [[point] for point in issue.points], labels)
    yield trial("opposites", alone, [[row["opposite"] for row in written]], reversed_labels)
    sides = [
        random.Random(0).sample(each, len(each))
        for each in (np.flatnonzero(issue.same_side[:, 0] == v).tolist() for v in (0, 1))
    ]
    posts = [side[start : start + _POST] for side in sides for start in range(0, len(side), _POST)]
    joined = [
        np.select(
            [(labels[p] == x).any(axis=0) for x in (MAKES, DENIES, UNDECIDED)], [MAKES, DENIES, UNDECIDED], SILENT
        )
        for p in posts
    ]
    yield trial("posts", posts, [issue.points], np.array(joined))


def fit(given: Sequence[Trial]) -> NDArray[np.float64]:
    cases = [
        (r.features, trial.issue.labels[t, k], WEIGHTS[trial.way])
        for trial in given
        if trial.way in WEIGHTS
        for t, k, r in trial.readings
    ]
    x, y, weights = zip(*(case for case in cases if case[1] != UNDECIDED), strict=True)
    return np.asarray(LogisticRegression(C=10, fit_intercept=False, max_iter=1000).fit(x, y, weights).coef_.T)


def outcome(trial: Trial, coefficients: NDArray[np.float64]) -> Matched:
    psv = np.zeros((*trial.issue.labels.shape, 3))
    psv[..., SILENT] = 1
    for t, k, reading in trial.readings:
        psv[t, k] = matcher.probabilities(reading, coefficients)
    return Matched(trial.issue, psv)


def main(data: Path) -> None:
    folder = paths.cache() / "features"
    folder.mkdir(parents=True, exist_ok=True)
    model = reader.load_reader()
    with dbm.dumb.open(folder / f"point-readings-{digest(reader.FILE)}") as kept:

        def read(passage: str, point: str) -> NDArray[np.float64]:
            if (key := f"{passage}\n{point}") not in kept:
                kept[key] = model.read(passage, point).tobytes()
            return np.frombuffer(kept[key])

        every = [trial for issue in argkp(data)[1] for trial in trials(issue, read)]
    questions = {trial.issue.debate.question for trial in every}
    without = {q: fit([trial for trial in every if trial.issue.debate.question != q]) for q in questions}
    for way in dict.fromkeys(trial.way for trial in every):
        own = [trial for trial in every if trial.way == way]
        outcomes = [outcome(trial, without[trial.issue.debate.question]) for trial in own]
        result = scores(outcomes, denials=True)
        turned = sum(((stance_values(o.psv) == 1) & (o.issue.labels == DENIES)).sum() for o in outcomes)
        denials = sum((o.issue.labels == DENIES).sum() for o in outcomes)
        assert result.classes
        print(
            f"{way}: {sum(len(trial.readings) for trial in own) / result.texts:.1f} readings a text, "
            f"mAP {result.map_strict:.3f} {result.map_relaxed:.3f}, other side {result.other_side:.3f}, "
            f"{turned} of {denials} denials counted as makers"
        )
        for name in ("makes", "denies"):
            print(f"  {name}:", *(f"{key} {value or 0:.3f}" for key, value in vars(result.classes[name]).items()))
    np.savez(matcher.FILE, coefficients=fit(every))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
