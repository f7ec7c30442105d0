"""Which candidate would reach the most people whose words no point covers yet, and reads well."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from psvgraph.stages.points.candidates import Candidates
from psvgraph.stages.points.matcher import Matcher, Matches
from psvgraph.stages.points.pieces import is_negated
from psvgraph.stages.points.vectors import Vectors, cosines

# The vectors were fitted so that the logit of a match is about ten times the cosine, less a constant.
_SLOPE, _EVEN_ODDS, _FAINT = 10, 0.4, 0.15
_RIVALS, _RIVAL = 5, 0.55  # So many candidates, with this cosine or more, compete to word one point.
# A point of one group is worth this part of what lies between its number of people and its share of that group.
_GROUP = 0.8
_STRICTER = 0.1  # To make a claim, a part must be this much nearer than to be on a topic.
_ACROSS = 0.5  # "It deters" is near "it does not deter", so a claim reaches this much less across a negation.
_OTHER_LANGUAGE = 0.6  # what a wording is worth in another language than the one that is wanted
_USAGE = 0.15  # A label counts for its writers to this power.
# A wording is worth less below the first grade, and nothing below the second. So good ones choose their people first.
_GOOD, _LEAST_GRADE, _GRADED_AT_ONCE = 0.85, {"topic": 0.35, "claim": 0.55}, 8
_TRIED = 0.6  # A part that was near a wording, and was not counted for it, is covered this far at most.


class Cover:
    """`wanted` marks the answers whose points are sought."""

    def __init__(self, matcher: Matcher, candidates: Candidates, wanted: NDArray[np.bool_]) -> None:
        sample, texts = matcher.sample, matcher.sample.texts
        self._matcher, self._sample, self._candidates = matcher, sample, candidates
        self._graded = np.zeros(len(candidates.points), dtype=bool)
        self.wanted = wanted
        self._reached = np.where(sample.gives_view & wanted[texts.text_of], 0, 1).astype(np.float32)
        weights = np.bincount(sample.people)[sample.people] ** -0.5  # Four times the answers give twice the say.
        groups = [_GROUP * group * (sample.size / sample.count(group)) ** 0.5 for group in sample.groups]
        self._weights = weights * np.array([np.ones(len(texts)), *groups])
        self._negated = np.array([is_negated(each.text) for each in candidates.points])
        self._negated_parts = np.array([is_negated(part) for part in texts.parts])
        self._appeal = np.sqrt(candidates.fitness) * (np.array(candidates.writers) / 2).clip(min=1) ** _USAGE
        self._appeal *= [1 if each.language == sample.language else _OTHER_LANGUAGE for each in candidates.points]
        self._near = (candidates.vectors @ texts.centred.T).round(4)
        self._bounds = np.array([self._worth(number) for number in range(len(candidates.points))])

    def take_rivals(self, least: float) -> dict[int, float]:
        """The best candidate and those like it, each with its worth. None is offered again.

        It is empty when the best is worth fewer people than `least`.
        """
        while self._bounds.max(initial=0) >= least:
            best = int(self._bounds.argmax())
            if (worth := self._worth(best)) < self._bounds[best]:
                self._bounds[best] = worth  # Worth only ever falls, so the others need no new look.
            elif self._graded[best]:
                break
            else:
                self._grade(np.argsort(-self._bounds * ~self._graded, kind="stable")[:_GRADED_AT_ONCE])
        else:
            return {}
        vectors = self._candidates.vectors
        is_alike = (cosines(vectors, vectors[best]) >= _RIVAL) & (self._negated == self._negated[best])
        alike = np.flatnonzero(is_alike & (self._bounds > 0))
        self._bounds[alike] = [self._worth(number) for number in alike.tolist()]
        self._grade(alike[np.argsort(-self._bounds[alike], kind="stable")[:_RIVALS]])
        alike = alike[self._graded[alike] & (self._bounds[alike] > 0)]
        rivals = alike[np.argsort(-self._bounds[alike], kind="stable")[:_RIVALS]]
        self._bounds[rivals] = 0
        return {number: self._worth(number) for number in rivals.tolist()}

    def add(self, vector: Vectors, said: Matches) -> None:
        """A point covers what its makers wrote near it. What others wrote stays open as far as they do not make it."""
        texts = self._sample.texts
        near, made = _chances(cosines(texts.centred, vector)), said.chances[texts.text_of]
        reached = np.where(made > 0.5, np.sqrt(near), near * np.minimum(_TRIED, 3 * made))
        self._reached = np.maximum(self._reached, reached)
        self._reached[said.rows[said.makers]] = 1

    def discourage(self, number: int) -> None:
        """What lies near a candidate that failed is worth less."""
        self._reached = np.maximum(self._reached, _TRIED * self._reach(number))

    def is_new(self, rows: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Whether no point covers each of these parts."""
        return np.asarray(self._reached[rows] < 0.8)

    def _grade(self, numbers: NDArray[np.intp]) -> None:
        """Only those that could be the best are put to the reader, which is slow."""
        numbers = numbers[~self._graded[numbers] & (self._bounds[numbers] > 0)]
        points = self._candidates.points
        grades = self._matcher.grades([self._candidates.written[number] for number in numbers], points[0].kind)
        self._appeal[numbers] *= (grades >= _LEAST_GRADE[points[0].kind]) * np.minimum(grades / _GOOD, 1) ** 2
        self._bounds[numbers] = [self._worth(number) for number in numbers.tolist()]
        self._graded[numbers] = True

    def _reach(self, number: int) -> Vectors:
        if self._candidates.points[number].kind == "topic":
            return _chances(self._near[number])
        chances = _chances(self._near[number] - _STRICTER)
        chances[self._negated_parts != self._negated[number]] *= _ACROSS
        return chances

    def _worth(self, number: int) -> float:
        return self._gain(number) * float(self._appeal[number])

    def _gain(self, number: int) -> float:
        """A clause gains nothing by being near its own author."""
        added = self._sample.texts.best(np.maximum(self._reach(number) - self._reached, 0))
        if (source := self._candidates.sources[number]) >= 0:
            added[self._sample.people == self._sample.people[source]] = 0
        return round(float((self._weights @ added).max()), 3)


def _chances(near: Vectors) -> Vectors:
    chances = expit(_SLOPE * (near - _EVEN_ODDS))
    return np.asarray(chances * (chances > _FAINT))
