"""`psvgraph check`."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from psvgraph.cli.console import TerminalProgress, as_flag, format_option, print_text, printed_as_json
from psvgraph.cli.options import PATH, column_options, encoding_option, keep_option, plan_option
from psvgraph.support import count, first_few

_SCREEN, _COLUMNS, _ISSUES, _GROUPINGS = 40, 14, 6, 3  # lines


@click.command()
@click.argument("file", type=PATH)
@click.option("--issue", metavar="QUESTION", help="In a file with several issues, the one to read.")
@column_options
@plan_option
@click.option("--write-plan", type=PATH, metavar="FILE", help="Write what each column was taken for, to be changed.")
@encoding_option
@keep_option
@format_option
def check(file: Path, output_format: str, **options: Any) -> None:
    """Show how a FILE of arguments would be read. No model or database is needed.

    FILE is CSV, TSV, Excel, OpenDocument, SPSS, JSON or plain text, the export of a survey tool, Polis, Kialo or
    Remesh, or a folder of Word, PDF and text documents.
    """
    from psvgraph.api.reading import check_file

    found = check_file(file, as_flag, TerminalProgress(), **options)
    if printed_as_json(found, output_format):
        return
    width = min(max(shutil.get_terminal_size().columns, 60), 160)
    account = found["issues"][0]["notes"][0]  # Every issue's first note is the account of the file's rows.
    lines = textwrap.wrap(f"{click.format_filename(file)} ({found['format']}). {account}", width)
    lines += ["", *_columns(found["columns"], width), *_issues(found["issues"], width)]
    if lines[_SCREEN - 2 :]:
        lines[_SCREEN - 3 :] = ["There is more, which --format json gives."]
    time = f"The analysis would take about {_duration(found['estimated_seconds'])} on two cores, after downloads."
    print_text("\n".join([*lines, "", time]))


def _columns(columns: list[dict[str, Any]], width: int) -> Iterator[str]:
    """Of a wide file, those that have a use of their own come first."""
    shown = sorted(columns, key=lambda each: each["use"] in ("group", "ignore"))[: _COLUMNS - bool(columns[_COLUMNS:])]
    room = min(max((len(each["name"]) for each in shown), default=0), width // 2)
    for each in (column for column in columns if column in shown):
        yield _cut(f"  {_cut(each['name'], room):{room}}  {each['use']:10}  {each['why']}", width)
    if rest := Counter(each["use"] for each in columns if each not in shown):
        yield f"  And {rest.total():,} more: {_counts(rest)}. --write-plan lists all."


def _issues(issues: list[dict[str, Any]], width: int) -> Iterator[str]:
    notes = [each["notes"][1:] for each in issues]
    shared = [note for note in notes[0] if all(note in others for others in notes)]
    if not issues[2:]:
        for issue, own in zip(issues, notes, strict=True):
            yield from ("", _title(issue, width))
            yield from (_cut(f"  {line}", width) for line in _details(issue))
            for note in (each for each in own if each not in shared):
                yield from textwrap.wrap(note, width, initial_indent="  ", subsequent_indent="  ")
    else:
        yield from ("", *(_title(issue, width) for issue in issues[:_ISSUES]))
        yield from [f"And {len(issues) - _ISSUES:,} more."] if issues[_ISSUES:] else []
    yield from ("", *(line for note in shared for line in textwrap.wrap(note, width))) if shared else ()


def _title(issue: dict[str, Any], width: int) -> str:
    size = f" ({count(issue['arguments'], 'argument')}{', cannot be analysed' if issue['problem'] else ''})"
    return _cut(issue["question"] or issue["name"], width - len(size)) + size


def _details(issue: dict[str, Any]) -> Iterator[str]:
    from psvgraph.domain import EN, language_name

    if issue["sides"]["none"] < issue["arguments"]:
        yield f"Sides: {_counts(issue['sides'])}"
    for column, groups in list(issue["groups"].items())[:_GROUPINGS]:
        yield f"Groups by {_cut(column, 40)!r}: {_counts(groups)}"
    if copies := [f"{len(ids):,} alike (ids {first_few(ids)})" for ids in issue["duplicates"]]:
        yield f"Duplicates: {first_few(copies)}"
    if issue["languages"].keys() - {EN}:
        yield f"Languages: {_counts({language_name(code): number for code, number in issue['languages'].items()})}"
    if foreign := issue["not_english"]:
        yield f"In a language that no model reads: {len(foreign):,} (ids {first_few(foreign)})"
    if issue["problem"]:
        yield f"Cannot be analysed: {issue['problem']}"


def _cut(text: str, most: int) -> str:
    text = text.replace("\n", " ")
    return f"{text[: most - 1]}…" if text[most:] else text


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} ({n:,})" for name, n in counts.items() if n)


def _duration(seconds: int) -> str:
    if seconds < 100:
        return f"{seconds} seconds"
    return f"{seconds / 60:.0f} minutes" if seconds < 6000 else f"{seconds / 3600:.1f} hours"
