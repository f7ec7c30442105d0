"""`psvgraph compare`."""

from dataclasses import asdict

import click

import psvgraph
from psvgraph.cli.console import TerminalProgress, format_option, print_json, print_table, print_text
from psvgraph.cli.options import method_option

_ORDER = ("disagree", "agree", "orthogonal")


@click.command()
@click.argument("name")
@click.argument("id1")
@click.argument("id2")
@method_option
@format_option
def compare(name: str, id1: str, id2: str, method: str, output_format: str) -> None:
    """Compare two arguments of the issue NAME, point by point and concept by concept."""
    comparison = psvgraph.compare(name, id1, id2, method=method, progress=TerminalProgress())
    overall = comparison.overall._asdict()
    if output_format == "json":
        print_json({**asdict(comparison), "overall": overall})
        return
    for argument in comparison.arguments:
        print_text(f"{argument.id}{f' ({argument.side})' if argument.side else ''}: {argument.text}\n")
    if said := [row for row in comparison.points if set(row.stances) != {"silent"}]:
        said.sort(key=lambda row: _ORDER.index(row.relation))
        print_table(("point", id1, id2, "they"), [(row.concept, *row.stances, row.relation) for row in said])
        print_text()
    elif comparison.points:
        print_text("Neither makes or denies any of the points.\n")
    spoken = [row for row in comparison.concepts if set(row.stances) != {"neutral"}]
    spoken.sort(key=lambda row: _ORDER.index(row.relation))
    print_table(("concept", id1, id2, "they"), [(row.concept, *row.stances, row.relation) for row in spoken])
    print_text(f"\nNeither takes a stance on the other {len(comparison.concepts) - len(spoken)} concepts.")
    scores = ", ".join(f"{kind} {score:.3f}" for kind, score in overall.items() if score is not None)
    print_text(f"Over all concepts, by {method}: {scores}.")
