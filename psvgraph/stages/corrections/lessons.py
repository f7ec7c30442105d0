"""What the user's checks of a point say about the answers that they did not check."""

from collections.abc import Mapping, Sequence

import numpy as np

from psvgraph.domain import FOR, Basis, Checking, Column, Finder, Issue, Shape, Target
from psvgraph.stages.teaching.estimating import FEWEST_DRAWN
from psvgraph.stages.teaching.learning import taught
from psvgraph.stages.teaching.regression import Floats

_GROWTH = 1.05  # A draw does not speak for answers that came after it. It holds until there are so many times as many.


class Lessons:
    """The `members` of a campaign, by each one's row, are checked together."""

    def __init__(self, issue: Issue, finder: Finder, members: Mapping[int, Sequence[int]]) -> None:
        self._issue, self._finder, self._members = issue, finder, members
        copies = [row for row, rows in members.items() if row != rows[0]]
        self._checkable = np.setdiff1d(issue.roster.voices.rows(), copies)
        self._may_count = np.setdiff1d(issue.roster.voices.rows(), list(issue.readings.empty))

    def taught(self, chances: Floats, shape: Shape) -> Floats:
        """The same `chances` if nothing teaches the point. An answer that gives no view is not taught to give one."""
        if (sketches := self._issue.readings.sketches) is None or not (said := self._lessons(shape)):
            return chances
        result = chances.copy()
        result[self._may_count] = taught(chances, sketches, said)[self._may_count]
        return result

    def checking(self, shape: Shape, below: Sequence[Shape], read: Mapping[str, Column]) -> Checking:
        """A topic takes in the points `below` it. A yes on one of those, or on a part of a merge, is a yes on it."""
        scores, inner = self._scores(shape, read), (part for each in (shape, *below) for part in each.all_shapes())
        for own in (self._scores(each, read) for each in below):
            scores = np.maximum(scores, own * (own > 0.5))
        checked = {row: True for part in inner for row, makes in self._checks(part).items() if makes}
        checked |= self._checks(shape)
        drawn, first = tuple(self._drawn(shape)), self._checkable
        checked |= {row: makes for head, makes in list(checked.items()) for row in self._members.get(head, ())}
        return Checking(scores, checked, drawn, first[~np.isin(first, list(checked))])

    def basis(self, shape: Shape, checking: Checking, read_taught: bool) -> Basis:
        """It is `read_taught` if a chat model taught the reading itself."""
        if not len(checking.open):
            return "checked"
        if len(checking.sample) >= FEWEST_DRAWN:
            return "estimated"
        has_lessons = self._issue.readings.sketches is not None and any(map(self._lessons, shape.all_shapes()))
        return "taught" if has_lessons or read_taught else "model"

    def _scores(self, shape: Shape, read: Mapping[str, Column]) -> Floats:
        own = [read[shape.id].psv[:, FOR]] if shape.id in read else [np.zeros(len(self._issue.debate.arguments))]
        return self.taught(np.max([self._scores(part, read) for part in shape.parts] or own, axis=0), shape)

    def _lessons(self, shape: Shape) -> dict[int, bool]:
        """An answer in the random sample must not teach the model whose total it corrects."""
        said, drawn = self._checks(shape, teaching=True), self._drawn(shape)
        return {row: said[row] for row in said.keys() - drawn}

    def _checks(self, shape: Shape, teaching: bool = False) -> dict[int, bool]:
        checks = [each for each in shape.checks.values() if each.teaches or not teaching]
        return {row: each.value > 0 for each in checks for row in self.rows(each.target)[:1]}

    def _drawn(self, shape: Shape) -> list[int]:
        """Those that were drawn by another model's scores are no fair sample by these."""
        draws, now = self._issue.judgements.drawn.get(shape.id, ()), len(self._issue.debate.arguments)
        models = {each.source.model for each in self._issue.readings.points if each.point.id in shape.ids}
        holding = (each for each in draws if now <= _GROWTH * each.among and {*each.models} == models)
        return list(dict.fromkeys(row for each in holding for row in self.rows(each.target)[:1]))

    def rows(self, target: Target) -> Sequence[int]:
        """Those that a check of it sets. There are none if it is gone, or no model read it."""
        found = self._finder.find(target)
        return () if found is None or self._issue.roster.voice[found] is None else self._members.get(found, [found])
