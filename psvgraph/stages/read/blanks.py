"""Which values of a table mean that nothing was answered."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from psvgraph.stages.read.content import spread
from psvgraph.stages.read.non_answers import BROKEN, NO_ANSWER, is_code_for_blank, non_answer
from psvgraph.stages.read.plan import SheetPlan
from psvgraph.stages.read.source import Source

_MOST_LISTED, _MOST_OPTIONS = 20, 30


class Blanks:
    """In a `literal` file, which was written for psvgraph, only the text is judged."""

    def __init__(self, source: Source, plan: SheetPlan, literal: bool) -> None:
        self._plan, self._literal = plan, literal
        self._blank, self._answers = ({each.strip().casefold() for each in some} for some in (plan.blank, plan.answers))
        rows = [row for row in source.table.rows if row.number not in source.skipped]
        self._cells = {name: [cell for row in rows if (cell := row.cells[name])] for name in source.table.columns}

    def why(self, text: str) -> str | None:
        """Why this is no answer to an open question, if it is none."""
        if text.casefold() in self._answers:
            return None
        return NO_ANSWER if text.casefold() in self._blank else non_answer(text)

    def answers(self, column: str) -> list[str]:
        """A sample of its cells, were it an open question."""
        return [cell for cell in spread(self.others(column)) if not self.why(cell)]

    def others(self, column: str) -> list[str]:
        """Its cells, were it any other column."""
        return [cell for cell in self._cells[column] if cell not in self._in_columns[column]]

    def cell(self, column: str, cell: str) -> str:
        return "" if cell in self._in_columns[column] else cell

    def found(self, columns: Iterable[str]) -> tuple[str, ...]:
        """For a plan: those that it had, and those that are blank wherever they stand."""
        blank = {value for column in columns for value in self._in_columns[column]}
        mixed = {
            value for name, cells in self._cells.items() for value in blank.intersection(cells) - self._in_columns[name]
        }
        return tuple(dict.fromkeys([*self._plan.blank, *sorted(blank - mixed)[:_MOST_LISTED]]))

    @cached_property
    def _in_columns(self) -> dict[str, set[str]]:
        """ "NA" may be a region, unless other columns have it too. Among amounts, -99 may be one."""
        counts = {name: Counter(cells) for name, cells in self._cells.items()}
        common = {name: [cell for cell, _ in some.most_common(_MOST_OPTIONS)] for name, some in counts.items()}
        columns = Counter(cell for some in common.values() for cell in some)

        def is_blank(cell: str, has_amounts: bool) -> bool:
            if is_code_for_blank(cell):
                return not has_amounts
            is_none = self.why(cell) in (NO_ANSWER, BROKEN)
            return is_none and (len(cell) > 2 or columns[cell] > 1) and any(map(str.isalpha, cell))

        found = {}
        for name, some in counts.items():
            has_amounts = sum(cell[0] == "-" and cell[1:2].isdigit() for cell in some) > 3
            guessed = () if self._literal else (cell for cell in common[name] if is_blank(cell, has_amounts))
            planned = (cell for cell in some if cell.casefold() in self._blank) if self._blank else ()
            found[name] = {cell for cell in (*guessed, *planned) if cell.casefold() not in self._answers}
        return found
