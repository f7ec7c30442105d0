"""Fits psvgraph.language.coefficients.npz: `python -m benchmarks.stance.fit_coefficients DATA`."""

import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from benchmarks.labelled import LABELS, OWN, Labelled
from benchmarks.stance.examples import checking, examples_of, sources
from psvgraph.language import coefficients
from psvgraph.language.embedding import DIMENSIONS, load_embedder
from psvgraph.language.words import find_words, identity
from psvgraph.stages.stance import screen
from psvgraph.stages.stance.model import Case

_PLAIN, _PRODUCTS = 3, 8  # A feature of a larger scale is penalised less.


def regression(features: NDArray[Any], labels: Sequence[bool], c: float, scale: Any = 1) -> NDArray[np.float64]:
    """The weights, and then the intercept."""
    fitted = LogisticRegression(C=c, max_iter=500).fit(features * scale, labels)
    return np.append(fitted.coef_[0] * scale, fitted.intercept_)


def fit_screen(pairs: list[Labelled]) -> NDArray[np.float64]:
    dice, examples = random.Random(0), examples_of(pairs)
    cases = [Case(each.text, tuple(each.concepts), each.question if dice.random() < 0.8 else None) for each in examples]
    features = np.concatenate(list(screen.features(cases, load_embedder())))
    taken = [LABELS[label] != "neutral" for each in examples for label, _ in each.concepts.values()]
    scale = np.repeat([_PLAIN, 1, _PRODUCTS], [features.shape[1] - 2 * DIMENSIONS, DIMENSIONS, DIMENSIONS])
    return regression(features, taken, 0.5, scale)


def fit_usual_favor(pairs: list[Labelled]) -> NDArray[np.float64]:
    taken = sorted({(pair.issue, pair.concept, pair.label) for pair in pairs if pair.label != "neutral"})
    names = load_embedder().embed([concept for _, concept, _ in taken])
    return regression(names, [label == "for" for _, _, label in taken], 3)


def fit_taken(pairs: list[Labelled]) -> NDArray[np.float64]:
    named = [pair for pair in pairs if find_words(pair.concept, pair.text) and not find_words(pair.concept, pair.issue)]
    names = load_embedder().embed([pair.concept for pair in named])
    return regression(names, [pair.label != "neutral" for pair in named], 2)


def fit_vague(pairs: list[Labelled]) -> NDArray[np.float64]:
    """The listed nouns, against the concepts that someone took a stance on."""
    vague = (OWN / "vague-concepts.txt").read_text(encoding="utf-8").splitlines()[1:]
    listed = {identity(name) for name in vague}
    others = sorted({p.concept.lower() for p in pairs if p.label != "neutral" and identity(p.concept) not in listed})
    return regression(load_embedder().embed([*vague, *others]), [True] * len(vague) + [False] * len(others), 300)


def main(data: Path) -> None:
    apart = {pair.issue for pairs in checking(data).values() for pair in pairs}
    pairs = sources(data)["mixed views"] + sources(data)["real arguments"]
    fitted = {
        "screen": fit_screen([pair for pair in pairs if pair.issue not in apart]),
        "favor": fit_usual_favor(pairs),
        "taken": fit_taken(pairs),
        "vague": fit_vague(pairs),
    }
    np.savez_compressed(
        coefficients.FILE, allow_pickle=False, **{name: array.astype(np.float16) for name, array in fitted.items()}
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
