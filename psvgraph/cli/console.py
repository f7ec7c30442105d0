"""What the commands share: progress bars on standard error, and data on standard output."""

import atexit
import json
import re
import shutil
import sys
import textwrap
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from psvgraph.support import Advance, Note, Progress
from psvgraph.support.contacts import mask

if TYPE_CHECKING:
    import rich.progress

    from psvgraph.domain import Analysis, Survey

# Control characters in users' text could move the cursor or recolour the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WIDEST = 110

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="How to print the result.",
)

# The options whose flag is not just their Python name with dashes.
_FLAGS = {
    "add_points": "--add-point",
    "arguments": "--argument",
    "authors": "--author",
    "filters": "--filter",
    "issues": "--issue",
    "keep_columns": "--keep-column",
    "merge_points": "--merge-point",
    "methods": "--method",
    "own_concepts": "--concept",
    "own_points": "--point",
    "parameters": "--param",
    "paths": "--no-paths",
    "point_kinds": "--point-kind",
    "point_stances": "--point-stance",
    "reword_points": "--reword-point",
    "split_points": "--split-point",
    "stakeholders": "--stakeholder",
}


def as_flag(option: str) -> str:
    """How the command line spells an option that the library's advice names."""
    return _FLAGS.get(option, f"--{option.replace('_', '-')}")


class TerminalProgress(Progress):
    """A bar for each stage on a terminal, and a line for each in a log. Stages may nest, and run in several threads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._bars: rich.progress.Progress | None = None

    def note(self, message: str) -> None:
        with self._lock:
            if self._bars:
                self._bars.console.out(printable(message), highlight=False)
            else:
                click.echo(printable(message), file=sys.stderr)

    def tell(self, note: Note) -> None:
        self.note(note.for_analyst(as_flag))

    @contextmanager
    def stage(self, name: str, total: int | None = None) -> Iterator[Advance]:
        if not sys.stderr.isatty():
            self.note(f"{name}...")
            yield lambda steps: None
            return
        with self._lock:
            bars = self._bars = self._bars or _start_bars()
            task = bars.add_task(printable(name), total=total)
        try:
            yield lambda steps: bars.advance(task, steps)
        finally:
            with self._lock:
                bars.remove_task(task)
                if not bars.tasks:
                    bars.stop()
                    self._bars = None


def _start_bars() -> "rich.progress.Progress":
    from rich import console, progress

    bars = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=console.Console(stderr=True),
        transient=True,
    )
    bars.start()
    # A stage in another thread may outlive the command, which must still give the cursor back.
    atexit.register(bars.stop)
    return bars


def printable(text: str) -> str:
    return _CONTROL.sub(" ", text)


def print_text(text: str = "") -> None:
    click.echo(printable(text))


def width() -> int:
    return max(min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST), 40)


def print_briefing(subject: "Analysis | Survey") -> None:
    from psvgraph.api.printing import briefing_text

    print_text(briefing_text(subject, as_flag, width()))


def print_wrapped(text: str, indent: int = 0) -> None:
    """Prose for a reader, so any contact details in it are masked."""
    margin = " " * indent
    print_text(
        textwrap.fill(
            mask(text),
            width(),
            initial_indent=margin,
            subsequent_indent=margin + " " * bool(indent),
            break_on_hyphens=False,
        )
    )


def print_json(data: Any) -> None:
    """It may hold dataclasses."""
    click.echo(json.dumps(data, indent=2, default=asdict))


def printed_as_json(data: Any, output_format: str) -> bool:
    """Print it if JSON was asked for, and say whether it was."""
    if output_format == "json":
        print_json(data)
    return output_format == "json"


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Print rows in aligned columns, with nothing cut off."""
    cells = [[_cell(value) for value in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    for row in cells:
        print_text("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def _cell(value: object) -> str:
    if value is None:
        return "-"
    return f"{value:.2f}" if isinstance(value, float) else " ".join(str(value).split())
