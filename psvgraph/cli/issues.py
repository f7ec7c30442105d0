"""`psvgraph list`, `delete`, `backup` and `restore`."""

from collections import Counter
from pathlib import Path

import click

import psvgraph
from psvgraph.cli.console import TerminalProgress, format_option, print_json, print_table, print_text
from psvgraph.cli.options import PATH
from psvgraph.support import count

SCRUB = "Neo4j's own files keep what was deleted for a while. `psvgraph db scrub` rewrites them without it."


@click.command("list")
@format_option
def list_issues(output_format: str) -> None:
    """List the stored issues and surveys."""
    issues = psvgraph.list_issues(progress=TerminalProgress())
    if output_format == "json":
        print_json(issues)
    elif issues:
        ordered = sorted(issues, key=lambda i: (i.part_of or i.name, i.position or 0))
        rows = [(i.name, i.arguments, i.concepts, i.analyzed_at[:10], i.question) for i in ordered]
        print_table(("name", "arguments", "concepts", "analysed", "question"), rows)
        for survey, questions in sorted(Counter(i.part_of for i in issues if i.part_of).items()):
            print_text(f"The survey {survey!r} has {count(questions, 'question')}.")
    else:
        print_text("No issues yet. Try `psvgraph demo`, or `psvgraph analyze FILE`.")


@click.command()
@click.argument("name")
def delete(name: str) -> None:
    """Remove the issue or survey NAME from the graph, with any unfinished run on it."""
    psvgraph.delete(name, progress=TerminalProgress())
    print_text(f"Deleted {name!r}. Files written for it are still where they were.")
    print_text(SCRUB)


@click.command()
@click.argument("file", type=PATH)
@click.option("--name", "only", multiple=True, metavar="NAME", help="Only this issue. Can be repeated.")
def backup(file: Path, only: tuple[str, ...]) -> None:
    """Write the stored issues, with their corrections, to FILE. It holds every text."""
    print_text(f"Saved in {file}: {', '.join(psvgraph.backup(file, only=only, progress=TerminalProgress()))}.")


@click.command()
@click.argument("file", type=PATH)
@click.option("--replace", is_flag=True, help="Overwrite stored issues of the same names.")
def restore(file: Path, replace: bool) -> None:
    """Store the issues of a backup FILE in this database. No model runs."""
    print_text(f"Restored: {', '.join(psvgraph.restore(file, replace=replace, progress=TerminalProgress()))}.")
