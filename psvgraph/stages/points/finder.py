"""Finds the points of a debate: statements that several people make, in the words of one of them."""

from collections.abc import Sequence

import numpy as np

from psvgraph.domain import Debate, digest
from psvgraph.domain.found import FoundPoint
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points.wordings import find_wordings
from psvgraph.stages.read.cautions import seems_foreign
from psvgraph.support import SILENT, Progress


def find_points(
    debate: Debate,
    parsed: Sequence[ParsedText],
    embedder: Embedder,
    most: int | None = None,
    taken: Sequence[str] = (),
    progress: Progress = SILENT,
) -> list[FoundPoint]:
    texts = [ParsedText(()) if seems_foreign(a.text) else p for a, p in zip(debate.arguments, parsed, strict=True)]
    wordings = [each for each in find_wordings(debate.question, texts) if not each.says_little and not each.faults]
    if sum(bool(text.sentences) for text in texts) < 20 or not wordings:
        return []
    said = embedder.embed([sentence.text for text in texts for sentence in text.sentences])
    mean = said.mean(axis=0) / np.linalg.norm(said.mean(axis=0))
    vectors = np.vstack([said, embedder.embed([*(each.text for each in wordings), *taken])])
    vectors -= np.outer(vectors @ mean, mean)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    said, own, old = np.split(vectors, [len(said), len(said) + len(wordings)])
    near = np.clip(own @ said.T - 0.25, 0, 0.35)
    free = (own @ old.T).max(axis=1, initial=0) < 0.4
    best, found = np.zeros(len(said)), list[FoundPoint]()
    while len(found) < (24 if most is None else most):
        gains = np.maximum(near - best, 0).sum(axis=1) * free
        pick = int(gains.argmax())
        if gains[pick] < 1:
            break
        found.append(FoundPoint(wordings[pick].text, digest(debate.arguments[wordings[pick].row].text)))
        best, free = np.maximum(best, near[pick]), free & (own @ own[pick] < 0.4)
    return found


def reword_point(
    old: str, debate: Debate, parsed: Sequence[ParsedText], embedder: Embedder, taken: Sequence[str]
) -> FoundPoint | None:
    return None
