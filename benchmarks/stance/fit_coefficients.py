"""Fits a kit's coefficients.npz: `python -m benchmarks.stance.fit_coefficients DATA KIT`."""

import random
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from benchmarks.labelled import LABELS, OWN, Labelled
from benchmarks.languages.graded import graded_parts, written_parts
from benchmarks.stance.examples import checking, examples_of, sources
from psvgraph.language.embedding import DIMENSIONS, Embedder, concept_embedder, load_embedder
from psvgraph.language.english.words import find_words, identity
from psvgraph.language.kits import ENGLISH, KITS, Kit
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


def fit_usual_favor(pairs: list[Labelled], embedder: Embedder) -> NDArray[np.float64]:
    taken = sorted({(pair.issue, pair.concept, pair.label) for pair in pairs if pair.label != "neutral"})
    names = embedder.embed([concept for _, concept, _ in taken])
    return regression(names, [label == "for" for _, _, label in taken], 3)


def fit_taken(pairs: list[Labelled], embedder: Embedder) -> NDArray[np.float64]:
    named = [pair for pair in pairs if find_words(pair.concept, pair.text) and not find_words(pair.concept, pair.issue)]
    names = embedder.embed([pair.concept for pair in named])
    return regression(names, [pair.label != "neutral" for pair in named], 2)


def fit_vague(pairs: list[Labelled], embedder: Embedder, graded: Mapping[str, str]) -> NDArray[np.float64]:
    """The listed nouns, against the concepts that someone took a stance on.

    With no grammar, verbs and broken phrases are on offer too. The `graded` labels have those, and good ones.
    """
    vague = (OWN / "vague-concepts.txt").read_text(encoding="utf-8").splitlines()[1:]
    listed = {identity(name) for name in vague}
    others = sorted({p.concept.lower() for p in pairs if p.label != "neutral" and identity(p.concept) not in listed})
    vague += [text.lower() for text, mark in graded.items() if mark == "B"]
    others += [text.lower() for text, mark in graded.items() if mark == "G"]
    is_vague = [True] * len(vague) + [False] * len(others)
    return regression(embedder.embed([*vague, *others]), is_vague, 10 if graded else 300)


def main(data: Path, kit: Kit) -> None:
    apart = {pair.issue for pairs in checking(data).values() for pair in pairs}
    pairs = sources(data)["mixed views"] + sources(data)["real arguments"]
    embedder, parts = concept_embedder(kit), [] if kit == ENGLISH else [*graded_parts(data), *written_parts()]
    fitted = {
        "favor": fit_usual_favor(pairs, embedder),
        "taken": fit_taken(pairs, embedder),
        "vague": fit_vague(
            pairs, embedder, {text: mark for each in parts for text, mark in each.marks["labels"].items()}
        ),
    }
    if kit == ENGLISH:
        fitted["screen"] = fit_screen([pair for pair in pairs if pair.issue not in apart])
    np.savez_compressed(
        kit.file("coefficients"),
        allow_pickle=False,
        **{name: array.astype(np.float16) for name, array in fitted.items()},
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), KITS[sys.argv[2]])
