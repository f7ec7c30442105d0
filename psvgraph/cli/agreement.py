"""`psvgraph agreement`."""

from collections.abc import Callable
from typing import Any

import click

import psvgraph
from psvgraph.cli import options
from psvgraph.cli.chat import chat_options
from psvgraph.cli.console import TerminalProgress, as_flag, format_option, print_json, print_table, print_text

_KINDS = ("agreement", "orthogonality", "disagreement")


@click.command()
@click.argument("name")
@options.group_by_option
@options.stakeholder_option
@chat_options(stances=False, purpose="to infer the groups")
@options.method_option
@click.option(
    "--on",
    type=click.Choice(["concepts", "points", "both"]),
    default="concepts",
    show_default=True,
    help="The perspectives to compare the groups on.",
)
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
    if output_format == "json":
        print_json(table)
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
    for kind in _KINDS:
        if pair[kind] is not None:
            concepts = comma.join(top["concept"] for top in pair["top"][kind]) or "nothing"
            print_text(f"  {kind} {_score(pair[kind])}, most on: {concepts}")


def _score(score: float | None) -> str:
    return "-" if score is None else f"{score:.3f}"
