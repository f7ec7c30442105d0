"""The rule for small cells: no count of one to four people is shown, and none follows from those that are.

A reader knows a table's totals, so withholding a small cell is not enough. Nor is withholding two that add up to a
small number. A table is therefore completed with what a reader could work out: a last row for everyone else, and a last
column for all other answers. Then one rectangle is withheld. It holds every small cell, has at least two rows and two
columns, and adds up to nothing or to five or more along each of them. Every cell in it could then be any of several.
"""

from collections.abc import Collection, Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

from psvgraph.report.summary import POOL, Row, Table

FEWEST = 5


def is_small(counts: ArrayLike) -> NDArray[np.bool_]:
    """Where groups overlap, a difference can be below zero."""
    return np.asarray((np.abs(counts) > 0) & (np.abs(counts) < FEWEST))


def covered(sizes: Mapping[str, int], total: int, hidden: Collection[str] = ()) -> set[str]:
    """The parts of a total to hide: these, the small ones, and the next smallest until the remainder is not small."""
    result = {name for name, size in sizes.items() if name in hidden or is_small(size)}
    shown = sorted((name for name in sizes if name not in result and sizes[name]), key=lambda name: (sizes[name], name))
    while shown and is_small(total - sum(sizes[name] for name in shown)):
        result.add(shown.pop(0))
    return result


def withheld(table: Table, pooled: Collection[str], show_pool: bool = False) -> Table:
    """Of a table that has all its counts. The `pooled` groups lose their rows, and may get one together."""
    people, totals = table.total.people or 0, dict(zip(table.columns, map(_number, table.total.counts), strict=True))
    if people < FEWEST:
        return Table(table.columns, Row(None, (None,) * len(table.columns)))
    hidden_rows = covered({name: row.people or 0 for name, row in table.groups.items()}, people, pooled)
    hidden_columns = covered(totals, people, [name for name in totals if is_small(people - totals[name])])
    groups = [name for name in table.groups if name not in hidden_rows]
    columns = [c for c, name in enumerate(table.columns) if name not in hidden_columns]

    def numbers(row: Row) -> list[int]:
        counts = [_number(row.counts[c]) for c in columns]
        return [*counts, _number(row.people) - sum(counts)]

    cells = np.array([numbers(table.groups[name]) for name in groups], dtype=int).reshape(-1, len(columns) + 1)
    cells = np.vstack([cells, np.array(numbers(table.total)) - cells.sum(axis=0)])
    hide = _rectangle(cells)

    def shown(counts: NDArray[np.int_], hide: NDArray[np.bool_]) -> Row:
        found = {c: int(count) for c, count, hidden in zip(columns, counts, hide, strict=False) if not hidden}
        return Row(int(counts.sum()), tuple(found.get(c) for c in range(len(table.columns))))

    rows = {name: shown(cells[r], hide[r]) for r, name in enumerate(groups)}
    if show_pool and hidden_rows == set(pooled) and cells[-1].min() >= 0:
        rows[POOL] = shown(cells[-1], hide[-1])
    return Table(table.columns, shown(cells.sum(axis=0), np.zeros(len(columns), dtype=bool)), rows)


def _rectangle(cells: NDArray[np.int_]) -> NDArray[np.bool_]:
    """Where a person can be in several columns, a cell is also withheld if few are not in it."""
    small = is_small(cells)
    small[:, :-1] |= is_small(cells.sum(axis=1, keepdims=True) - cells[:, :-1]) & (cells[:, -1:] < 0)
    rows, columns, sizes = np.asarray(small.any(axis=1)), np.asarray(small.any(axis=0)), np.abs(cells)
    while small.any() and (_widen(sizes, rows, columns) or _widen(sizes.T, columns, rows)):
        pass
    return np.outer(rows, columns)


def _widen(sizes: NDArray[np.int_], rows: NDArray[np.bool_], columns: NDArray[np.bool_]) -> bool:
    """Add a column to the rectangle if its rows need one. The last is not shown anyway, so it goes first."""
    inside = sizes[rows][:, columns]
    wanting = is_small(inside.sum(axis=1))
    if not wanting.any() and np.count_nonzero(inside.sum(axis=0)) > 1:
        return False
    gains = sizes[rows][wanting if wanting.any() else slice(None)].sum(axis=0)
    if not (useful := [c for c in np.flatnonzero(~columns) if gains[c]] or list(np.flatnonzero(~columns))):
        return False
    columns[min(useful, key=lambda c: (c < len(columns) - 1, gains[c] < FEWEST, sizes[:, c].sum()))] = True
    return True


def _number(count: int | None) -> int:
    return count or 0
