"""Decides who makes a point. It never sees a side, a group or any other point.

Vectors give every pair of a text and a point a first guess. The reader reads the pairs that this leaves in doubt, and
fitted coefficients weigh what the two say. Nobody is counted as denying a point: one in four of even the surest
denials was wrong. What the reader makes of a denial only keeps a claim's opponents out of its count.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from psvgraph.domain import (
    AGAINST,
    FOR,
    NEUTRAL,
    FoundPoint,
    Known,
    PointKind,
    Probabilities,
    Stance,
)
from psvgraph.language.embedding import Embedder, point_embedder
from psvgraph.language.kits import ENGLISH, MULTILINGUAL, Kit, kit_for
from psvgraph.language.networks.changes import digest
from psvgraph.language.networks.encoder import load_encoder
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.points import screens
from psvgraph.stages.points.nearness import Nearness, PointQuery, nearness, query_of
from psvgraph.stages.points.pieces import for_grader, review_of
from psvgraph.stages.points.reader import Logs, Read
from psvgraph.stages.points.sample import Sample
from psvgraph.stages.points.texts import Texts
from psvgraph.stages.points.usage import is_held, strictness
from psvgraph.stages.stance.model import Case
from psvgraph.support import Progress

_FITTED = ("point-vectors", "point-reader", "screens", "matcher")
# Reading is nearly all of the time, so a pair is read only if its first guess lies between these. No claim is counted
# unread, since vectors cannot tell it from its opposite or from its neighbour.
_DOUBTFUL = {"topic": (0.32, 0.87), "claim": (0.11, 1.0)}


class Matches(NamedTuple):
    """For each text, the chance that it makes one point, and the row of the part in which it comes nearest."""

    chances: NDArray[np.float64]
    rows: NDArray[np.intp]

    @property
    def makers(self) -> NDArray[np.bool_]:
        return self.chances > 0.5

    @property
    def psv(self) -> Probabilities:
        """The probabilities of denies, silent and makes."""
        return np.column_stack([np.zeros(len(self.chances)), (1 - self.chances).round(4), self.chances])


class Matcher:
    """For one debate. It reads no pair twice, so what the search for points has read costs the count nothing."""

    def __init__(self, sample: Sample) -> None:
        self.sample, self.kit, self.read = sample, sample.embedder.kit, Read(sample.embedder.kit)
        self._grade = Read(self.kit, self.kit.grader)
        self._queries: dict[tuple[object, ...], PointQuery] = {}
        self._nearness = cache(lambda query: nearness(query, sample.texts))

    def query(self, point: FoundPoint) -> PointQuery:
        key = point.text, point.kind, point.language, point.description, point.examples, is_held(point)
        if key not in self._queries:
            query = query_of(point, self.sample.texts, self.sample.embedder)
            if is_held(point):
                guesses = first_guess(self.kit, point.kind, nearness(query, self.sample.texts).features)
                query = replace(query, strictness=strictness(point, guesses, self.sample.texts))
            self._queries[key] = query
        return self._queries[key]

    def on_sample(self, point: FoundPoint, among: NDArray[np.bool_] | None = None) -> Matches:
        """The texts that are not `among` the given ones are silent."""
        return _said([self._nearness(self.query(point))], self.sample.texts, self.read, [among])[0]

    def guess(self, point: FoundPoint) -> Matches:
        """The same by vectors alone, which costs next to nothing."""
        near = self._nearness(self.query(point))
        return Matches(first_guess(self.kit, point.kind, near.features, near.query.strictness), near.rows)

    def texts_of(self, parsed: Sequence[ParsedText], languages: Sequence[str]) -> Texts:
        """Any texts, to be matched as those of the sample are."""
        sentences = [[sentence.text for sentence in text.sentences] for text in parsed]
        return Texts(sentences, languages, self.sample.embedder, self.sample.texts.direction)

    def grades(self, texts: Sequence[str], kind: PointKind) -> NDArray[np.float64]:
        """From 0 to 1, how well each would serve as a topic's label or a claim's wording. Each is as it was written."""
        if self.kit.grader:
            return np.asarray(
                np.exp(self._grade([for_grader(each, kind == "topic") for each in texts])) @ screens.GRADES
            )
        reviews = [review_of(text, kind == "topic", self.sample.question) for text in texts]
        return np.asarray(np.exp(self.read(reviews)) @ screens.GRADES)

    def reading(self, point: FoundPoint, rows: NDArray[np.intp]) -> float:
        """How sure the reader alone is, on average, that these parts of the sample make it. Denials are left out."""
        pairs = [(self.sample.texts.passage(row), self.query(point).statement) for row in rows]
        chances = np.exp(self.read(pairs))
        chances = chances[chances.argmax(axis=1) != AGAINST, FOR]
        return float(chances.mean()) if len(chances) else 0.0


def load_matcher(progress: Progress, kit: Kit = ENGLISH) -> None:
    """Do what is slow or may fail, such as downloading."""
    point_embedder(progress, kit)
    for network in filter(None, (kit.point_reader, kit.grader)):
        load_encoder(network, progress)


def matcher_name(*languages: str) -> str:
    """Of what matches answers and points in these languages."""
    kits = [ENGLISH] if kit_for(*languages) == ENGLISH else [ENGLISH, MULTILINGUAL]
    digests = "".join(digest(kit.file(name)) for kit in kits for name in _FITTED)
    return f"local:{kits[-1].point_reader.model.rpartition('/')[2]}+{hashlib.sha256(digests.encode()).hexdigest()[:8]}"


def match_points(
    cases: Sequence[Case],
    sentences: Mapping[str, Sequence[str]],
    queries: Mapping[str, PointQuery],
    embedder: Embedder,
    read: Read,
) -> Known:
    """A stance for each case's text and wordings. It does not depend on the other cases or wordings."""
    if not (wordings := list(dict.fromkeys(wording for case in cases for wording in case.concepts))):
        return {}
    languages = [case.language for case in cases]
    texts = Texts([sentences[case.text] for case in cases], languages, embedder, queries[wordings[0]].direction)
    wanted = [np.array([wording in case.concepts for case in cases]) for wording in wordings]
    said = dict(zip(wordings, said_on([queries[each] for each in wordings], texts, read, wanted), strict=True))

    def stance(number: int, wording: str) -> Stance:
        chance, row = float(said[wording].chances[number]), said[wording].rows[number]
        bare = Stance((0.0, round(1 - chance, 4), chance), None)
        return bare._replace(quote=texts.sentence(row), counted=True) if bare.value else bare

    return {(case.text, each): stance(number, each) for number, case in enumerate(cases) for each in case.concepts}


def said_on(
    queries: Sequence[PointQuery], texts: Texts, read: Read, among: Sequence[NDArray[np.bool_]] | None = None
) -> list[Matches]:
    return _said([nearness(query, texts) for query in queries], texts, read, among or [None] * len(queries))


def _said(
    near: Sequence[Nearness], texts: Texts, read: Read, among: Sequence[NDArray[np.bool_] | None]
) -> list[Matches]:
    guesses = [
        first_guess(read.kit, each.query.kind, each.features, each.query.strictness)
        * texts.has_words
        * (1 if some is None else some)
        for each, some in zip(near, among, strict=True)
    ]
    doubtful = [is_doubtful(each.query.kind, guess) for each, guess in zip(near, guesses, strict=True)]
    pairs = [
        [(texts.passage(row), each.query.statement) for row in each.rows[some]]
        for each, some in zip(near, doubtful, strict=True)
    ]
    read([pair for some in pairs for pair in some])  # All at once is faster.
    for each, guess, some, own in zip(near, guesses, doubtful, pairs, strict=True):
        guess[some] = weighed(read.kit, each.query.kind, each.features[some], read(own), each.query.strictness)
    return [Matches(guess, each.rows) for each, guess in zip(near, guesses, strict=True)]


def first_guess(kit: Kit, kind: str, features: NDArray[np.float64], less: float = 0) -> NDArray[np.float64]:
    """The chance that a text says anything on the point. No claim is counted by this, so none is held to `less`."""
    return _chances(features, coefficients(kit)[f"guess of {kind}"], less if kind == "topic" else 0)


def is_doubtful(kind: str, guesses: NDArray[np.float64]) -> NDArray[np.bool_]:
    least, most = _DOUBTFUL[kind]
    return np.asarray((guesses >= least) & (guesses <= most))


def with_reader(features: NDArray[np.float64], logs: Logs) -> NDArray[np.float64]:
    return np.column_stack([logs[:, [FOR, AGAINST]] - logs[:, [NEUTRAL]], features])


def weighed(kit: Kit, kind: str, features: NDArray[np.float64], logs: Logs, less: float = 0) -> NDArray[np.float64]:
    chances = _chances(with_reader(features, logs), coefficients(kit)[kind], less)
    # However near the vectors are, the reader decides between a claim and its opposite.
    return np.minimum(chances, expit(logs[:, FOR] - logs[:, AGAINST]).round(4)) if kind == "claim" else chances


def _chances(features: NDArray[np.float64], weights: NDArray[np.float64], less: float) -> NDArray[np.float64]:
    """They are rounded, so that last bits decide nothing."""
    return np.asarray(expit((features * weights).sum(axis=1) - less).round(4))


@cache
def coefficients(kit: Kit) -> dict[str, NDArray[np.float64]]:
    with np.load(kit.file("matcher")) as fitted:
        return dict(fitted)
