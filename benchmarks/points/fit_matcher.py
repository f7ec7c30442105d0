"""Fits a kit's matcher.npz on the tuning questions: `python -m benchmarks.points.fit_matcher DATA [TRANSLATIONS]`.

With a folder of translations, it is the multilingual kit's. The first guesses are fitted first, since they say which
pairs are read. It prints how the result scores on the same questions, which is a little too kind. The reader's answers
are kept in the cache.
"""

import pickle
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from benchmarks.languages import translations
from benchmarks.points.tuning import WITH_DENIALS, tuning_issues
from psvgraph.evaluation.matches import DENIES, MAKES, SILENT, UNDECIDED, LabelledIssue
from psvgraph.evaluation.points import Matched, scores
from psvgraph.language.embedding import Remembering, point_embedder
from psvgraph.language.kits import ENGLISH, MULTILINGUAL
from psvgraph.language.networks.changes import digest
from psvgraph.language.parsing import parse_arguments
from psvgraph.stages.points import matcher, reader
from psvgraph.stages.points.nearness import nearness
from psvgraph.stages.points.sample import Sample
from psvgraph.stages.points.texts import Texts
from psvgraph.support import paths

# Most true makers get chances below a half. With these weights, about as many are counted as there are.
MAKER_WEIGHTS = {"topic": 2.3, "claim": 2.0}


class Cases(NamedTuple):
    """The labelled pairs of one point."""

    features: NDArray[np.float64]
    labels: NDArray[np.int64]
    pairs: list[reader.Pair]
    weight: float


def cases_of(issue: LabelledIssue, model: matcher.Matcher, kind: str) -> Iterator[Cases]:
    """A large question counts for less than its size. Few real points are the opposite of what many say."""
    texts = _texts(issue, model)
    for point, heading, labels in zip(issue.statements, issue.kinds, issue.labels.T, strict=True):
        if point.kind == kind:
            query, decided = model.query(point), labels != UNDECIDED
            _, features, rows = nearness(query, texts)
            pairs = [(texts.passage(row), query.statement) for row in rows[decided]]
            weight = (len(labels) / 100) ** -0.5 * {"opposite": 0.3, "narrow": 2}.get(heading, 1)
            yield Cases(features[decided], labels[decided], pairs, weight)


def regression(x: NDArray[np.float64], y: NDArray[np.generic], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(LogisticRegression(C=10, fit_intercept=False, max_iter=3000).fit(x, y, weights).coef_[0])


def fit(kind: str, cases: Sequence[Cases], read: reader.Read, fitted: dict[str, NDArray[np.float64]]) -> None:
    features, labels = np.vstack([c.features for c in cases]), np.concatenate([c.labels for c in cases])
    weights = np.concatenate([np.full(len(c.labels), c.weight) for c in cases])
    weights[labels == MAKES] *= MAKER_WEIGHTS[kind]
    fitted[f"guess of {kind}"] = regression(features, labels != SILENT, weights)

    doubtful = matcher.is_doubtful(kind, matcher.first_guess(read.kit, kind, features))
    pairs = [pair for c in cases for pair in c.pairs]
    x = matcher.with_reader(features[doubtful], read([pairs[row] for row in np.flatnonzero(doubtful)]))
    fitted[kind] = regression(x, labels[doubtful] == MAKES, weights[doubtful])


def matched(issue: LabelledIssue, model: matcher.Matcher) -> NDArray[np.float64]:
    """Only the pairs that have a label are read."""
    queries, labelled = [model.query(point) for point in issue.statements], list(issue.labels.T != UNDECIDED)
    return np.stack([each.psv for each in matcher.said_on(queries, _texts(issue, model), model.read, labelled)], axis=1)


def _texts(issue: LabelledIssue, model: matcher.Matcher) -> Texts:
    arguments = issue.debate.arguments
    return model.texts_of(parse_arguments(arguments), [each.language for each in arguments])


def main(data: Path, folder: Path | None = None) -> None:
    kit = MULTILINGUAL if folder else ENGLISH
    kept, read = (
        paths.cache() / "features" / f"point-readings-{digest(kit.file('point-reader'))}.pickle",
        reader.Read(kit),
    )
    read.known = pickle.loads(kept.read_bytes()) if kept.exists() else {}
    embedder, every = Remembering(point_embedder(kit=kit)), []
    for name, issue in translations.tuning_issues(data, folder) if folder else tuning_issues(data):
        model = matcher.Matcher(Sample(issue.debate, parse_arguments(issue.debate.arguments), (), embedder))
        model.read = read
        every.append((name, issue, model))
    fitted = matcher.coefficients(kit)  # The matcher uses these as they are fitted.
    fitted.clear()
    for kind in MAKER_WEIGHTS:
        fit(kind, [each for _, issue, model in every for each in cases_of(issue, model, kind)], read, fitted)
    np.savez(kit.file("matcher"), **fitted)  # type: ignore[arg-type]

    outcomes = defaultdict(list)
    for name, issue, model in every:
        outcomes[name].append(Matched(issue, matched(issue, model)))
    kept.write_bytes(pickle.dumps(read.known))
    for name, some in outcomes.items():
        result = scores(some, denials=False)
        print(f"{name}: other side {result.other_side or 0:.3f}")
        for kind, figures in result.kinds.items():
            print(f"  {kind}:", *(f"{key} {value or 0:.3g}" for key, value in vars(figures).items()))
    if denying := [c for name, issue, m in every if name in WITH_DENIALS for c in cases_of(issue, m, "claim")]:
        print_denials(denying, read)


def print_denials(cases: Sequence[Cases], read: reader.Read) -> None:
    """How right the reader's surest denials would be. The product counts none until that is well above 80%."""
    pairs = [(pair, label) for c in cases for pair, label in zip(c.pairs, c.labels, strict=True) if pair in read.known]
    chances, right = np.exp(read([pair for pair, _ in pairs]))[:, DENIES], np.array([x == DENIES for _, x in pairs])
    for least in (0.8, 0.9, 0.95):
        print(f"denials from {least}: {right[chances >= least].sum()} of {(chances >= least).sum()} are right")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
