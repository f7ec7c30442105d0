"""Decides who makes or denies a point. It never sees a side or a group.

Vectors find the sentence of a text that is nearest to each point. The reader reads the nearest few pairs, and fitted
coefficients weigh what the two say. A pair that is not read is silent.
"""

import hashlib
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from psvgraph.domain import AGAINST, FOR, NEUTRAL, Known, Probabilities, Stance, rounded
from psvgraph.language.changes import digest
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points import reader, vectors
from psvgraph.stages.points.nearness import Frame, Vectors, frame_of
from psvgraph.stages.stance.model import Case
from psvgraph.support import Progress, batches

__all__ = ["Frame", "frame_of", "load_matcher", "match_all", "match_points", "matcher_name"]

FILE = Path(__file__).parent / "matcher.npz"
# Reading is nearly all of the time. A point is read against a sentence if it is this near, is no further than this
# behind the sentence's nearest point, and is one of its nearest three. That makes two pairs for each tuning argument.
_NEAR, _BEHIND, _MOST = 0.1, 0.25, 3
_PASSAGE = 50  # words: the longest arguments that the reader was fitted on
_SILENT = Stance((0.0, 1.0, 0.0), None)


class Shortlisted(NamedTuple):
    """A sentence in its passage, and how `near` it is to each point that it is read against."""

    sentence: str
    passage: str
    near: dict[str, float]


class Evidence(NamedTuple):
    """What is known of one point in one text. `logs` are the reader's, and `features` are for the coefficients."""

    point: str
    quote: str
    logs: NDArray[np.float64]
    features: NDArray[np.float64]


def load_matcher(progress: Progress) -> None:
    """Do what is slow or may fail, such as downloading."""
    vectors.point_embedder(progress)
    reader.load_reader(progress)


def matcher_name() -> str:
    digests = "".join(map(digest, (vectors.FILE, reader.FILE, FILE)))
    return f"local:{reader.MODEL.rpartition('/')[2]}+{hashlib.sha256(digests.encode()).hexdigest()[:8]}"


def match_points(
    cases: Sequence[Case], sentences: Mapping[str, tuple[str, ...]], frame: Frame, embedder: Embedder
) -> Known:
    """A stance for each text and wording: the probabilities of denies, silent and makes.

    It depends on the text and the frame, and not on the other cases or on which wordings are wanted.
    """
    known = {(case.text, point): _SILENT for case in cases for point in case.concepts}
    distinct = list(dict.fromkeys(sentence for case in cases for sentence in sentences[case.text]))
    embedded, row = embedder.embed(distinct), {sentence: n for n, sentence in enumerate(distinct)}
    lists = [
        shortlist(own, embedded[[row[s] for s in own]], case.concepts, frame)
        for case in cases
        for own in [sentences[case.text]]
    ]
    logs = reader.load_reader().read_all(
        (each.passage, point) for some in lists for each in some for point in each.near
    )
    for case, some in zip(cases, lists, strict=True):
        for evidence in gather_evidence(some, case.concepts, frame, lambda *pair: logs[pair]):
            denies, silent, makes = rounded(probabilities(evidence)[None])[0].tolist()
            stance = Stance((denies, silent, makes), None)
            known[case.text, evidence.point] = (
                stance._replace(quote=evidence.quote, counted=True) if stance.value else stance
            )
    return known


def match_all(texts: Sequence[str], parsed: Sequence[ParsedText], frame: Frame, embedder: Embedder) -> Probabilities:
    """A row for each text, and a column for each of the frame's points."""
    sentences = {text: tuple(s.text for s in each.sentences) for text, each in zip(texts, parsed, strict=True)}
    known: Known = {}
    for some in batches(list(sentences)):
        known |= match_points([Case(text, frame.points) for text in some], sentences, frame, embedder)
    psv = [known[text, point].probabilities for text in texts for point in frame.points]
    return np.reshape(psv, (len(texts), len(frame.points), 3))


def shortlist(sentences: Sequence[str], embedded: Vectors, wanted: Collection[str], frame: Frame) -> list[Shortlisted]:
    """The wanted points that are near enough to be read. Those that compete for the same sentence are read too."""
    if not sentences or not frame.points:
        return []
    nearness = frame.nearness(embedded)
    ranks = (-nearness).argsort(axis=1, kind="stable").argsort(axis=1)
    near = (nearness > _NEAR) & (nearness > nearness.max(axis=1, keepdims=True) - _BEHIND) & (ranks < _MOST)
    nearest = np.where(near.any(axis=0), np.where(near, nearness, 0).argmax(axis=0), -1)
    found = [
        Shortlisted(
            sentences[s],
            _passage(sentences, s),
            {frame.points[k]: float(nearness[s, k]) for k in np.flatnonzero(nearest == s)},
        )
        for s in np.unique(nearest[nearest >= 0])
    ]
    return [each for each in found if any(point in wanted for point in each.near)]


def gather_evidence(
    shortlisted: Sequence[Shortlisted],
    wanted: Collection[str],
    frame: Frame,
    read: Callable[[str, str], NDArray[np.float64]],
) -> Iterator[Evidence]:
    for sentence, passage, near in shortlisted:
        logs = {point: read(passage, point) for point in near}
        odds = {point: each[FOR] - np.logaddexp(each[AGAINST], each[NEUTRAL]) for point, each in logs.items()}
        for point in (point for point in near if point in wanted):
            makes, denies = logs[point][[FOR, AGAINST]] - logs[point][NEUTRAL]
            # With few points on offer, being the best of them says less.
            features = [makes, denies, near[point], max(odds.values()) - odds[point], 1 / len(frame.points), 1]
            yield Evidence(point, sentence, logs[point], np.array(features))


def probabilities(evidence: Evidence, coefficients: NDArray[np.float64] | None = None) -> Probabilities:
    """`coefficients` stand in for the shipped ones."""
    chances: Probabilities = softmax(evidence.features @ (_coefficients() if coefficients is None else coefficients))
    # Vectors cannot tell a claim from its opposite. However near they are, the reader decides which it is.
    sided = [AGAINST, FOR]
    chances[sided] = np.minimum(chances[sided], softmax(evidence.logs[sided]))
    chances[NEUTRAL] = 1 - chances[sided].sum()
    return np.maximum(chances, 0)


def _passage(sentences: Sequence[str], s: int) -> str:
    """A sentence with those of its neighbours that fit. The next one comes first, since it may say "That is wrong"."""
    first, last = s, s + 1
    for before, after in ((0, 1), (1, 0)) * 2:
        wider = max(first - before, 0), last + after
        if sum(len(sentence.split()) for sentence in sentences[wider[0] : wider[1]]) <= _PASSAGE:
            first, last = wider
    return " ".join(sentences[first:last])


@cache
def _coefficients() -> NDArray[np.float64]:
    with np.load(FILE) as fitted:
        return np.asarray(fitted["coefficients"])
