"""The rule for small cells: no count of one to four people is shown, and none follows from those that are.

A reader knows a table's totals, so withholding a small cell is not enough. Nor is withholding two that add up to a
small number. A table is therefore completed with what a reader could work out: a last row for everyone else, and a last
column for all other answers. Then one rectangle is withheld. It holds every small cell, has at least two rows and two
columns, and adds up to nothing or to five or more along each of them. Every cell in it could then be any of several.

Where a person can be in several groups, or tick several answers, each of those is a table of its own too: in it or not.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import product

import numpy as np
from numpy.typing import ArrayLike, NDArray

from psvgraph.report.summary import POOL, Breakdown, Cells

FEWEST = 5
Flags = NDArray[np.bool_]


def is_small(counts: ArrayLike) -> Flags:
    return np.asarray(np.greater(counts, 0) & np.less(counts, FEWEST))


def covered(sizes: Mapping[str, int], total: int, hidden: Collection[str] = ()) -> set[str]:
    """The parts of a total to hide: these, the small ones, and the next smallest until the remainder is not small."""
    result = {name for name, size in sizes.items() if name in hidden or is_small([size, total - size]).any()}
    shown = sorted((name for name in sizes if name not in result and sizes[name]), key=lambda name: (sizes[name], name))
    while shown and is_small(total - sum(sizes[name] for name in shown)):
        result.add(shown.pop(0))
    return result


def withheld(table: Breakdown, pooled: Collection[str] = (), show_pool: bool = False) -> Breakdown:
    """Of a table that has all its counts. The `pooled` groups lose their rows, and may get one together."""
    people, totals = table.total.people or 0, np.array(table.total.counts, dtype=int)
    if people < FEWEST:
        return Breakdown(table.columns, Cells(None, (None,) * len(totals)))
    hidden_groups = covered(table.sizes, people, pooled)
    groups = [name for name in table.groups if name not in hidden_groups]
    hidden_columns = covered(dict(zip(table.columns, totals.tolist(), strict=True)), people)
    is_hidden = np.array([name in hidden_columns for name in table.columns], dtype=bool)

    # Each line has a group's counts and then its size. The last line is everyone's.
    lines = np.array([[*row.counts, row.people] for row in (*map(table.of, groups), table.total)], dtype=int)
    hide = np.tile(is_hidden, (len(lines), 1))
    rows, columns, extra_ticks = list(range(len(groups))), np.flatnonzero(~is_hidden).tolist(), totals.sum() - people
    row_sets = [rows] + ([[r] for r in rows] if table.overlap else [])
    # If hardly anyone ticked two answers, the rest of a row would still be a good guess at a withheld cell.
    column_sets = ([columns] if extra_ticks < FEWEST else []) + ([[c] for c in columns] if extra_ticks > 0 else [])
    for some_rows, some_columns in product(row_sets, column_sets):
        cells = _completed(lines[np.ix_([*some_rows, -1], [*some_columns, -1])])
        hide[np.ix_([*some_rows, -1], some_columns)] |= _rectangle(np.maximum(cells, 0))[:, :-1]

    def shown(line: NDArray[np.int_], hide: Flags) -> Cells:
        return Cells(int(line[-1]), tuple(None if hide[c] else int(line[c]) for c in range(len(hide))))

    result = {name: shown(lines[r], hide[r]) for r, name in enumerate(groups)}
    pool = lines[-1] - lines[:-1].sum(axis=0)
    if show_pool and hidden_groups == set(pooled) and not table.overlap and pool.min() >= 0:
        result[POOL] = shown(pool, hide[-1])
    return Breakdown(table.columns, shown(lines[-1], is_hidden), result)


def withheld_by_row(table: Breakdown, pooled: Collection[str]) -> Breakdown:
    """Without its total. So nothing ties one row to another, and each is a table by itself."""
    rows = {
        name: withheld(Breakdown(table.columns, row)).total for name, row in table.groups.items() if name not in pooled
    }
    return Breakdown(table.columns, Cells(None, (None,) * len(table.columns)), rows)


def withheld_within(
    topic: Breakdown, claims: Sequence[Breakdown], hide: Callable[[Breakdown], Breakdown]
) -> list[Breakdown]:
    """The tables of a topic and of its claims, in that order. `hide` withholds what one table alone must.

    A reader can take a claim's makers from the topic's people, or the makers of all its claims. If that leaves a few in
    all, the topic loses its numbers. If any of these tables has a small cell, the claims keep only their totals.
    """
    own, shown = hide(topic), list(map(hide, claims))
    given = [whole for whole, table in zip(claims, shown, strict=True) if None not in table.total.counts]
    rests = [_less(topic, some) for some in [*([each] for each in given), given]]
    if None in own.total.counts or is_small([rest.total.counts[0] or 0 for rest in rests]).any():
        return [_blank(own, total=True), *shown]
    tables = map(hide, [topic, *given, *rests])
    if any(None in row.counts for table in tables for row in table.groups.values()):
        return [own, *(_blank(each, total=False) for each in shown)]
    return [own, *shown]


def _less(table: Breakdown, parts: Sequence[Breakdown]) -> Breakdown:
    """Of tables with one column. Parts that overlap may leave less than nothing, which counts nobody."""

    def rest(whole: Cells, some: Sequence[Cells]) -> Cells:
        return Cells(whole.people, (max((whole.counts[0] or 0) - sum(each.counts[0] or 0 for each in some), 0),))

    rows = {name: rest(row, [each.of(name) for each in parts]) for name, row in table.groups.items()}
    return Breakdown(table.columns, rest(table.total, [each.total for each in parts]), rows, table.overlap)


def _blank(table: Breakdown, total: bool) -> Breakdown:
    """With the sizes of its groups, and without their counts."""
    rows = {name: Cells(row.people, (None,)) for name, row in table.groups.items()}
    return Breakdown(table.columns, Cells(table.total.people, (None,)) if total else table.total, rows)


def _completed(lines: NDArray[np.int_]) -> NDArray[np.int_]:
    """The totals in the last row and the last column give way to what is left of them."""
    cells = lines.copy()
    cells[-1] -= cells[:-1].sum(axis=0)
    cells[:, -1] -= cells[:, :-1].sum(axis=1)
    return cells


def _rectangle(cells: NDArray[np.int_]) -> Flags:
    small = is_small(cells)
    rows, columns = np.asarray(small.any(axis=1)), np.asarray(small.any(axis=0))
    while small.any() and (_widen(cells, rows, columns) or _widen(cells.T, columns, rows)):
        pass
    return np.outer(rows, columns)


def _widen(cells: NDArray[np.int_], rows: Flags, columns: Flags) -> bool:
    """Add a column to the rectangle if its rows need one. The last is seldom shown anyway, so it goes first."""
    inside = cells[rows][:, columns]
    wanting = is_small(inside.sum(axis=1))
    if not wanting.any() and np.count_nonzero(inside.sum(axis=0)) > 1:
        return False
    gains = cells[rows][wanting if wanting.any() else slice(None)].sum(axis=0)
    if not (useful := [c for c in np.flatnonzero(~columns) if gains[c]] or list(np.flatnonzero(~columns))):
        return False
    columns[min(useful, key=lambda c: (c < len(columns) - 1, gains[c] < FEWEST, cells[:, c].sum()))] = True
    return True
