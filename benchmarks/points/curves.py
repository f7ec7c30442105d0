"""Prints a learning curve on the tuning questions: `python -m benchmarks.points.curves DATA vectors|reader`.

It reads the weights that `fit_vectors` and `fit_reader` leave in the cache along the way. A figure is the mean over
codes of the average precision with which the network alone ranks the answers, or for the reader the nearest twelve.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score

from benchmarks.points.coded import Question, coded_questions
from psvgraph.domain import FOR
from psvgraph.language.embedding import Embedder, load_embedder, point_embedder
from psvgraph.language.kits import ENGLISH
from psvgraph.stages.points import reader, vectors
from psvgraph.stages.points.pieces import spelt_out, statement_of
from psvgraph.support import paths

_NEAREST, _FEWEST_MAKERS = 12, 3

Scores = Callable[[Question], NDArray[np.floating]]  # for each text and code; NaN where it is not scored


def cosines(question: Question, embedder: Embedder) -> NDArray[np.floating]:
    texts = embedder.embed(question.texts)
    mean = texts.sum(axis=0) / np.linalg.norm(texts.sum(axis=0))
    codes = embedder.embed([spelt_out(code.wordings[0]) for code in question.codes])
    return vectors.without(mean, texts) @ vectors.without(mean, codes).T


def readings(question: Question, read: reader.Read) -> NDArray[np.floating]:
    """For every third code, which is enough."""
    near, scores = cosines(question, point_embedder()), np.full(question.values.shape, np.nan)
    for k, code in list(enumerate(question.codes))[::3]:
        rows = np.argsort(-near[:, k])[:_NEAREST]
        pairs = [(question.texts[row], statement_of(code.wordings[0], code.kind == "topic")) for row in rows]
        scores[rows, k] = read(pairs)[:, FOR]
    return scores


def report(name: str, questions: Sequence[Question], score: Scores) -> None:
    figures = defaultdict(list)
    for question in questions:
        for code, made, scores in zip(question.codes, question.values.T > 0, score(question).T, strict=True):
            if made[scored := ~np.isnan(scores)].sum() >= _FEWEST_MAKERS and code.kind != "narrow":
                kind = f"{code.kind}s, {'real' if question.is_real else 'model-written'}"
                figures[kind].append(average_precision_score(made[scored], scores[scored]))
    print(name, *(f"{kind} {np.mean(each):.3f}" for kind, each in sorted(figures.items())), sep="; ", flush=True)


def main(data: Path, network: str) -> None:
    questions, folder = coded_questions(data)[1], paths.cache() / "features"
    if network == "vectors":
        report("untuned", questions, lambda question: cosines(question, load_embedder()))
        for file in [*sorted(folder.glob("english-point-vectors-*.npz")), ENGLISH.file("point-vectors")]:
            kit = replace(ENGLISH, vectors=replace(ENGLISH.vectors, changes=file))
            report(file.stem, questions, partial(cosines, embedder=point_embedder(kit=kit)))
    else:
        for file in sorted(folder.glob("english-point-reader-*.npz"), key=lambda file: file.stat().st_mtime):
            read = reader.Read(ENGLISH, replace(ENGLISH.point_reader, changes=file))
            report(file.stem, questions, partial(readings, read=read))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
