"""`psvgraph list` and `psvgraph delete`."""

from collections import Counter
from dataclasses import asdict

import click

import psvgraph
from psvgraph.cli.console import TerminalProgress, format_option, print_json, print_table, print_text
from psvgraph.support import count

SCRUB = "Neo4j's own files keep what was deleted for a while. `psvgraph db scrub` rewrites them without it."


@click.command("list")
@format_option
def list_issues(output_format: str) -> None:
    """List the stored issues and surveys."""
    issues = psvgraph.list_issues(progress=TerminalProgress())
    if output_format == "json":
        print_json([asdict(issue) for issue in issues])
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
