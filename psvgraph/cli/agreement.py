"""`psvgraph agreement` and `psvgraph compare`: between groups, and between two arguments."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import click

import psvgraph
from psvgraph.cli import options
from psvgraph.cli.chat import chat_options
from psvgraph.cli.console import TerminalProgress, as_flag, format_option, print_table, print_text, printed_as_json

_ORDER = ("disagree", "agree", "orthogonal")
_KINDS = ("agreement", "orthogonality", "disagreement")


@click.command()
@click.argument("name")
@options.group_by_option
@options.stakeholder_option
@chat_options(stances=False, purpose="to infer the groups")
@options.method_option
@options.on_option
@click.option("--between", nargs=2, metavar="A B", help="Show only these two groups.")
@format_option
def agreement(name: str, between: tuple[str, str] | None, output_format: str, dry_run: bool, **choice: Any) -> None:
    """Score agreement between and within the groups of the issue NAME.

    Groups asked for here replace the stored ones. The stances stay as they are.
    """
    from psvgraph.api.printing import agreement_table, wording
    from psvgraph.api.rehearsal import rehearse_regrouping

    if dry_run:
        rehearse_regrouping(name, choice["group_by"], choice["stakeholders"], choice["chat_model"], TerminalProgress())
        return
    analysis = psvgraph.agreement(name, progress=TerminalProgress(), **choice)
    table = agreement_table(analysis, between)
    if printed_as_json(table, output_format):
        return
    label, notes = analysis.grouping.label, (each.for_analyst(as_flag) for each in analysis.grouping.notes)
    print_text(
        " ".join([wording.overview(analysis), *notes, *(str(each.exact) for each in wording.left_out(analysis))])
    )
    if not between:
        _print_matrices(table, label)
    for pair in table["pairs"]:
        _print_pair(pair, label, ", " if analysis.compared == "concepts" else "; ")
    if analysis.method not in ("S0", "SD", "net"):
        print_text(f"\n{analysis.method} counts silence toward disagreement. For real clashes, read “disputed”.")


def _print_matrices(table: dict[str, Any], label: Callable[[str], str]) -> None:
    names = [group["name"] for group in table["stakeholders"]]
    pairs = {frozenset((pair["a"], pair["b"])): pair for pair in table["pairs"]}
    for kind in _KINDS:
        if any(pair[kind] is not None for pair in pairs.values()):
            print_text()
            rows = [
                [f"{i} {label(a)}", *(_score(pairs[frozenset((a, b))][kind]) for b in names)]
                for i, a in enumerate(names, 1)
            ]
            print_table([f"{kind} ({table['method']})", *map(str, range(1, len(names) + 1))], rows)


def _print_pair(pair: dict[str, Any], label: Callable[[str], str], comma: str) -> None:
    print_text(
        f"\nWithin {label(pair['a'])}" if pair["a"] == pair["b"] else f"\n{label(pair['a'])} and {label(pair['b'])}"
    )
    if pair["agreement"] is None:
        print_text("  There are no two different people to compare.")
    for finding in ("shared", "disputed", "differences"):
        if pair[finding]:
            print_text(f"  {finding}: {comma.join(pair[finding])}")
    if pair["raised_topics"]:
        print_text(f"  both write about: {'; '.join(pair['raised_topics'])}")
    for kind in _KINDS:
        if pair[kind] is not None:
            concepts = comma.join(top["concept"] for top in pair["top"][kind]) or "nothing"
            print_text(f"  {kind} {_score(pair[kind])}, most on: {concepts}")


def _score(score: float | None) -> str:
    return "-" if score is None else f"{score:.3f}"


@click.command()
@click.argument("name")
@click.argument("id1")
@click.argument("id2")
@options.method_option
@format_option
def compare(name: str, id1: str, id2: str, method: str, output_format: str) -> None:
    """Compare two arguments of the issue NAME, point by point and concept by concept."""
    comparison = psvgraph.compare(name, id1, id2, method=method, progress=TerminalProgress())
    overall = comparison.overall._asdict()
    if printed_as_json({**asdict(comparison), "overall": overall}, output_format):
        return
    for argument in comparison.arguments:
        print_text(f"{argument.id}{f' ({argument.side})' if argument.side else ''}: {argument.text}\n")
    if said := [row for row in comparison.points if set(row.stances) != {"silent"}]:
        said.sort(key=lambda row: _ORDER.index(row.relation))
        print_table(("point", id1, id2, "they"), [(row.concept, *row.stances, row.relation) for row in said])
        print_text()
    elif comparison.points:
        print_text("Neither makes any of the claims.\n")
    if comparison.topics:
        print_text(f"Both write about: {'; '.join(comparison.topics)}.\n")
    spoken = [row for row in comparison.concepts if set(row.stances) != {"neutral"}]
    spoken.sort(key=lambda row: _ORDER.index(row.relation))
    print_table(("concept", id1, id2, "they"), [(row.concept, *row.stances, row.relation) for row in spoken])
    print_text(f"\nNeither takes a stance on the other {len(comparison.concepts) - len(spoken)} concepts.")
    scores = ", ".join(f"{kind} {score:.3f}" for kind, score in overall.items() if score is not None)
    print_text(f"Over all concepts, by {method}: {scores}.")
