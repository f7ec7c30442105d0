"""Which bases of the points and stances a publication may give.

A base counts voices. A reader also knows wider counts of the same people: those who answered, and those who took part
in the survey. The difference is those who skipped the question, were not read or sent a copy, and it must not be small.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from psvgraph.report.summary import POOL, Breakdown, Cells
from psvgraph.report.withholding import covered, is_small


class Bases:
    """Each of the `wider` tables has all the groups of `voices`. The `pooled` groups have no rows of their own."""

    def __init__(self, voices: Breakdown, wider: Sequence[Breakdown], pooled: Collection[str]) -> None:
        self._wider, self._hidden, self._hides_total = wider, set[str](), False
        for outer in wider:
            missing = {name: outer.sizes[name] - size for name, size in voices.sizes.items()}
            in_all = (outer.total.people or 0) - (voices.total.people or 0)
            self._hides_total |= bool(is_small(in_all))
            self._hidden |= covered(missing, in_all, pooled).difference(pooled)
        if self._hides_total:
            self._hidden = set(voices.groups)
        self.hides_any = self._hides_total or bool(self._hidden)
        if self.hides_any:
            self._hidden.add(POOL)

    def leaves_few(self, counted: int) -> bool:
        """Whether a wider total, less so many people, is small."""
        return bool(is_small([(outer.total.people or 0) - counted for outer in self._wider]).any())

    def shown(self, table: Breakdown, withhold: Callable[[Breakdown], Breakdown]) -> Breakdown:
        """Where a base is hidden, a reader would take a wider count for it. So a cell must be safe with each."""
        result = withhold(table)
        if not self.hides_any:
            return result
        others = [withhold(_with_sizes(table, outer)) for outer in self._wider]

        def row(own: Cells, same: list[Cells], hides_base: bool) -> Cells:
            cells = zip(own.counts, *(each.counts for each in same), strict=True)
            return Cells(None if hides_base else own.people, tuple(None if None in each else each[0] for each in cells))

        groups = {
            name: row(own, [each.of(name) for each in others], name in self._hidden)
            for name, own in result.groups.items()
        }
        return replace(
            result, total=row(result.total, [each.total for each in others], self._hides_total), groups=groups
        )


def _with_sizes(table: Breakdown, outer: Breakdown) -> Breakdown:
    groups = {name: row._replace(people=outer.sizes[name]) for name, row in table.groups.items()}
    return Breakdown(
        table.columns, table.total._replace(people=outer.total.people), groups, table.overlap or outer.overlap
    )
