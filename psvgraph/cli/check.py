"""`psvgraph check`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from psvgraph.cli.console import TerminalProgress, as_flag, format_option, print_text, print_wrapped, printed_as_json
from psvgraph.cli.options import PATH, column_options, encoding_option, keep_option
from psvgraph.support import count, first_few


@click.command()
@click.argument("file", type=PATH)
@click.option("--issue", metavar="QUESTION", help="In a file with several issues, the one to read.")
@column_options
@encoding_option
@keep_option
@format_option
def check(
    file: Path,
    issue: str | None,
    columns: dict[str, str],
    encoding: str | None,
    keep: tuple[str, ...],
    output_format: str,
) -> None:
    """Show how a FILE of arguments would be read. No model or database is needed.

    FILE is CSV, TSV, Excel, JSON, JSON Lines or plain text, or an export of Polis, Kialo, Remesh, Talk to the City,
    Google Forms or Qualtrics.
    """
    from psvgraph.api.reading import check_file

    found = check_file(file, as_flag, TerminalProgress(), issue=issue, columns=columns, encoding=encoding, keep=keep)
    if printed_as_json(found, output_format):
        return
    account = found["issues"][0]["notes"][0]  # Every issue's first note is the account of the file's rows.
    print_wrapped(f"{click.format_filename(file)} ({found['format']}). {account}")
    notes = [each["notes"][1:] for each in found["issues"]]
    shared = [note for note in notes[0] if all(note in others for others in notes)]
    for note in shared:
        print_wrapped(note)
    for each, own in zip(found["issues"], notes, strict=True):
        _print_issue(each, [note for note in own if note not in shared])
    _print_skipped(found["skipped"])
    print_text(
        f"\nThe analysis would take about {_duration(found['estimated_seconds'])} on two cores, after downloads."
    )


def _print_issue(issue: dict[str, Any], notes: list[str]) -> None:
    print_text()
    print_wrapped(f"{issue['question'] or issue['name']} ({count(issue['arguments'], 'argument')})")
    lines = []
    if chosen := [f"{role} from {column!r}" for role, column in issue["columns"].items() if column]:
        lines.append(f"Columns: {', '.join(chosen)}")
    lines.append(f"Sides: {_counts(issue['sides']) if issue['sides']['none'] < issue['arguments'] else 'none given'}")
    lines += [f"Groups by {column!r}: {_counts(groups)}" for column, groups in issue["groups"].items()]
    copies = [f"{len(ids):,} alike (ids {first_few(ids)})" for ids in issue["duplicates"]]
    lines.append(f"Duplicates: {first_few(copies) or 'none'}")
    foreign = issue["not_english"]
    lines.append(f"May not be English: {len(foreign):,} (ids {first_few(foreign)})" if foreign else "Not English: none")
    if issue["problem"]:
        lines.append(f"Cannot be analysed: {issue['problem']}")
    for line in (*lines, *notes):
        print_wrapped(line, indent=2)


def _print_skipped(skipped: list[dict[str, Any]]) -> None:
    """Every row, with neighbours as ranges."""
    runs: dict[str, list[list[int]]] = {}
    for each in skipped:
        row, reason, sheet = each["row"], each["reason"], each.get("sheet")
        spans = runs.setdefault(f"{reason} (sheet {sheet!r})" if sheet else reason, [])
        if spans and spans[-1][1] == row - 1:
            spans[-1][1] = row
        else:
            spans.append([row, row])
    if runs:
        print_text("\nSkipped rows")
    for reason, spans in runs.items():
        rows = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in spans)
        print_wrapped(f"{reason}: {rows}", indent=2)


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} ({n:,})" for name, n in counts.items() if n)


def _duration(seconds: int) -> str:
    if seconds < 100:
        return f"{seconds} seconds"
    return f"{seconds / 60:.0f} minutes" if seconds < 6000 else f"{seconds / 3600:.1f} hours"
