"""The default selection: one concept at a time, the one that adds most to those before it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Reason
from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import NEGATIONS, terms
from psvgraph.stages.signature.candidates import Candidate, Choice
from psvgraph.stages.signature.merit import is_fit, merit, merit_of_names
from psvgraph.stages.signature.subject import Subject

# Above 1, so that what few arguments evoke cannot get in on its merit alone.
SUPPORT_POWER = 1.5
# An argument that only a path ties to a concept counts for this much.
PATH_WEIGHT = 0.3
# Support levels off around this share of all arguments: what more evoke is too coarse to take one side on.
MIDDLING_SHARE = 0.2
# What is left of an argument's weight, or of a name's score, when a chosen concept has that argument or a word of it.
COVERED = 0.4
# Between these cosines with a chosen concept, a score falls from all to nothing.
DISTINCT, TWIN = 0.65, 0.8
# Words that begin with this many like letters are twins from DISTINCT on: "deterrent" and "deterant".
_ROOT_LETTERS = 5
# A side leans to a concept when it evokes it this many times as often as the other. This only sets the reason.
LEANING = 2
# Bounds the memory and time of a large debate: the pool has a row of all arguments for each candidate.
_MOST_CANDIDATES = 600


class _Pool:
    """The candidates, and what each would add to the concepts taken so far."""

    def __init__(
        self, candidates: list[Candidate], arguments: int, sided: bool, subject: Subject, embedder: Embedder
    ) -> None:
        self._names = [candidate.name for candidate in candidates]
        self._terms = [terms(name) for name in self._names]
        self._vectors = embedder.embed(self._names)
        self._merits = np.array([merit(candidate, sided) for candidate in candidates])
        self._merits *= merit_of_names(self._vectors, embedder.kit)
        self._evoked = np.zeros((len(candidates), arguments), dtype=np.float32)
        for row, candidate in enumerate(candidates):
            self._evoked[row, candidate.written_in] = 1
            self._evoked[row, candidate.reached_in] = PATH_WEIGHT
        self._uncovered = np.ones(arguments, dtype=np.float32)
        self._novelty = np.ones(len(candidates))
        self._used: set[str] = set()
        self._subject = subject.terms

    def scores(self) -> NDArray[np.float64]:
        share = self._evoked @ self._uncovered / len(self._uncovered)
        support = (share / (share + MIDDLING_SHARE)) ** SUPPORT_POWER
        fresh = [COVERED ** len(own & self._used) for own in self._terms]
        scores: NDArray[np.float64] = (support * self._merits * self._novelty * fresh).round(6)
        return scores

    def take(self, row: int) -> None:
        self._uncovered *= 1 - (1 - COVERED) * self._evoked[row]
        self.avoid_twins_of(self._names[row], self._vectors[row])

    def avoid_twins_of(self, name: str, vector: NDArray[np.float32]) -> None:
        named = terms(name)
        self._used |= named - self._subject
        closeness = self._vectors @ vector
        for row in np.flatnonzero(closeness >= DISTINCT):
            if " " not in name + self._names[row] and name[:_ROOT_LETTERS] == self._names[row][:_ROOT_LETTERS]:
                closeness[row] = TWIN
        # The embedding takes "not for profit" for "for profit".
        closeness[[own != named and own ^ named <= NEGATIONS for own in self._terms]] = 0
        self._novelty = np.minimum(self._novelty, np.clip((TWIN - closeness) / (TWIN - DISTINCT), 0, 1))


def select_balanced(
    candidates: Sequence[Candidate],
    size: int,
    sided: bool,
    subject: Subject,
    own: Sequence[str],
    embedder: Embedder,
    arguments: int,
) -> list[Choice]:
    """The issue's subject, what is proposed for it, then the best of the rest, none a twin of another or of `own`."""
    rest = [c for c in candidates if is_fit(c, subject, arguments)][:_MOST_CANDIDATES]
    chosen: list[Choice] = []
    if not any(map(subject.is_named_by, own)) and (named := subject.best_name(candidates)):
        chosen.append((named, _reason(named, sided), 1.0))
        if proposal := subject.proposal(candidates, named):
            chosen.append((proposal, _reason(proposal, sided), 1.0))
            rest = _without_synonyms(rest, proposal.name.split()[0], subject, embedder)  # Its verb as a noun.
        rest = _without_synonyms(rest, named.name, subject, embedder)
    if rest:
        pool = _Pool(rest, arguments, sided, subject, embedder)
        for name in own:
            pool.avoid_twins_of(name, embedder.embed([name])[0])
        while len(chosen) < size and (scores := pool.scores()).any():
            row = int(scores.argmax())
            chosen.append((rest[row], _reason(rest[row], sided), float(scores[row])))
            pool.take(row)
    return chosen[:size]


def _without_synonyms(candidates: list[Candidate], name: str, subject: Subject, embedder: Embedder) -> list[Candidate]:
    """Less those that name the subject in other words, as "death penalty" does "capital punishment"."""
    vectors = embedder.embed([name, *(subject.rest_of(candidate.name) for candidate in candidates)])
    return [c for c, cosine in zip(candidates, vectors[1:] @ vectors[0], strict=True) if cosine < TWIN]


def _reason(candidate: Candidate, sided: bool) -> Reason:
    if not sided or not (candidate.pro or candidate.con):
        return "frequent"
    if max(candidate.pro, candidate.con) < LEANING * min(candidate.pro, candidate.con):
        return "shared"
    return "pro" if candidate.contrast > 0 else "con"
