"""Decides who makes or denies a point. It never sees a side or a group."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Known, Stance
from psvgraph.language.embedding import DIMENSIONS, Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points import vectors
from psvgraph.stages.stance.model import Case
from psvgraph.support import Progress


@dataclass(frozen=True, eq=False)
class Frame:
    """All points on offer, and the debate's mean `direction` among the vectors, which says only what it is about."""

    question: str | None
    points: tuple[str, ...]
    direction: NDArray[np.float32]


def frame_of(question: str | None, points: Sequence[str], parsed: Sequence[ParsedText], embedder: Embedder) -> Frame:
    said = sorted({sentence.text for text in parsed for sentence in text.sentences})
    total = embedder.embed(said).sum(axis=0) if said else np.zeros(DIMENSIONS, dtype=np.float32)
    return Frame(question, tuple(dict.fromkeys(points)), total / max(float(np.linalg.norm(total)), 1e-6))


def load_matcher(progress: Progress) -> None:
    vectors.point_embedder(progress)


def matcher_name() -> str:
    return f"points:{vectors.digest(vectors.FILE)}"


def match_points(
    cases: Sequence[Case], sentences: Mapping[str, tuple[str, ...]], frame: Frame, embedder: Embedder
) -> Known:
    """A stance for each text and wording: the probabilities of denies, silent and makes."""
    known = {}
    texts = list(dict.fromkeys(t for case in cases for t in (*case.concepts, *sentences[case.text])))
    vector = dict(zip(texts, vectors.without(frame.direction, embedder.embed(texts)), strict=True))
    for case in cases:
        for point in case.concepts:
            cosine, quote = max(((float(vector[s] @ vector[point]), s) for s in sentences[case.text]), default=(-1, ""))
            makes = round(float(1 / (1 + np.exp(2.5 - 10 * cosine))), 4)
            said = makes > 0.5
            known[case.text, point] = Stance((0.0, round(1 - makes, 4), makes), quote if said else None, counted=said)
    return known
