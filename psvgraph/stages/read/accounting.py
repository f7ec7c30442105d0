"""What became of a file's rows. `analyze` and `check` both tell it from one `FileAccount`."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from psvgraph.domain import Debate
from psvgraph.stages.read.plan import Plan
from psvgraph.support import Note, count, first_few, note

_LONGEST_NAME = 60


@dataclass(frozen=True)
class Skipped:
    """`sheet` is given only in a workbook with several."""

    row: int
    reason: str
    sheet: str | None = None

    @property
    def place(self) -> str:
        return f"{self.sheet}!{self.row}" if self.sheet else str(self.row)


@dataclass(frozen=True)
class FileAccount:
    """`columns` has, for each debate, the column that was chosen for each role. The `plan` has every column."""

    format: str
    debates: tuple[Debate, ...]
    columns: tuple[Mapping[str, str], ...]
    read: int
    skipped: tuple[Skipped, ...]
    plan: Plan = field(default_factory=dict)

    @property
    def rows(self) -> int:
        return self.read + len(self.skipped)

    @property
    def summary(self) -> Note:
        if self.format == "documents":  # Another note names each file that was not read.
            return note("rows", "{read:,} of {all} were read.", read=self.read, all=count(self.rows, "submission"))
        by_reason: dict[str, list[str]] = defaultdict(list)
        for each in self.skipped:
            by_reason[each.reason].append(each.place)
        reasons = "; ".join(
            f"{reason}: {len(rows):,}, at {'rows' if rows[1:] else 'row'} {first_few(rows)}"
            for reason, rows in by_reason.items()
        )
        counts = f"{count(self.rows, 'row')} in the file: {self.read:,} read, {len(self.skipped):,} skipped"
        return note("rows", "{counts} ({reasons})." if reasons else "{counts}.", counts=counts, reasons=reasons)


def named(*names: str) -> str:
    """Columns or sheets, short enough for a note."""
    return first_few(repr(f"{name[:_LONGEST_NAME]}..." if name[_LONGEST_NAME:] else name) for name in names)
