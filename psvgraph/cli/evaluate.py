"""`psvgraph evaluate`."""

from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from psvgraph.cli import options
from psvgraph.cli.chat import chat_options
from psvgraph.cli.console import TerminalProgress, format_option, print_table, print_text, printed_as_json
from psvgraph.cli.options import PATH

if TYPE_CHECKING:
    from psvgraph.evaluation.agreement import Auc
    from psvgraph.evaluation.points import PointScores
    from psvgraph.evaluation.signature import SignatureScores

_CASES = {"same_side": "pairs, by side", "pairs": "labelled pairs", "votes": "votes"}

_file_argument = click.argument("file", type=PATH)
_issue_option = click.option(
    "--issue", "issues", multiple=True, metavar="QUESTION", help="Only this issue of the file. Can be repeated."
)


class _Evaluate(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in (*self.commands, *ctx.help_option_names):
            from psvgraph.evaluation.tables import kind_of

            # `agreement` has nearly every option of the three, so it can tell the file from an option's value.
            shared = [arg for arg in args if arg != "--no-find"]
            file = agreement.make_context("agreement", shared, ctx, resilient_parsing=True).params.get("file")
            is_coded = any(arg.partition("=")[0] == "--codes" for arg in args)
            args = ["points" if is_coded else kind_of(file) if isinstance(file, Path) else "agreement", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Evaluate, subcommand_metavar="[COMMAND] FILE [ARGS]...")
def evaluate() -> None:
    """Measure stances, points, agreement scores or concepts against labelled files.

    With no COMMAND, a FILE that has `concept` and `label` columns goes to `stance`, one of labelled
    statements or coded answers to `points`, and any other to `agreement`.
    """


@evaluate.command()
@_file_argument
@_issue_option
@options.stance_model_option
@chat_options(stances=True)
@format_option
def stance(file: Path, dry_run: bool, output_format: str, **settings: Any) -> None:
    """Score a stance model on labelled pairs.

    FILE has `text`, `concept` and `label` (against, neutral or for), and optionally `issue` and `side`.
    """
    from psvgraph.evaluation import evaluate_stance

    result = evaluate_stance(file, progress=TerminalProgress(), **settings)
    if dry_run or printed_as_json(result, output_format):
        return
    print_text(f"{result.stance_model} on {result.pairs} pairs\n")
    print_table(
        ("label", "precision", "recall", "F1", *(f"read as {name}" for name in result.classes)),
        [(name, *_figures(*astuple(c)), *result.confusion[name].values()) for name, c in result.classes.items()],
    )
    print_text()
    figures = {
        "macro F1": result.macro_f1,
        "calibration error": result.calibration_error,
        "neutrals kept neutral": result.neutrals_kept,
        "reversed, of the stances reported": result.reversed,
        "invented, of the stances reported": result.invented,
        "missed, of the stances labelled": result.missed,
    }
    print_table(("figure", "value"), [(name, *_figures(value)) for name, value in figures.items()])


@evaluate.command()
@_file_argument
@_issue_option
@click.option("--codes", type=PATH, help="A table of the `code`s to score, with any `wording`, `kind` and `question`.")
@click.option("--no-find", is_flag=True, help="Score only who makes the file's statements, and find no points.")
@format_option
def points(file: Path, issues: tuple[str, ...], codes: Path | None, no_find: bool, output_format: str) -> None:
    """Score who makes a point, and the points that are found.

    FILE is a coded survey, with `text`, `codes` (joined by |) and optionally `question` and `denies`. Or it has `text`,
    `statement`, and either `match` (1 or 0) or `label` (makes, denies or silent), and optionally `issue`, `side` and
    `statement_side`.
    """
    from psvgraph.evaluation import evaluate_points

    result = evaluate_points(file, codes=codes, issues=issues, find=not no_find, progress=TerminalProgress())
    if printed_as_json(result, output_format):
        return
    print_text(f"{result.matcher} on {result.texts} texts and {result.statements} statements\n")
    rows = [_point_row(issue.issue, issue) for issue in result.issues]
    print_table(
        ("issue", "mAP strict", "relaxed", "precision", "recall", "F1", "other side", "recovered"),
        [*rows, _point_row("All issues", result)] if len(rows) > 1 else rows,
    )
    print_text()
    print_table(
        ("kind", "codes", "mean F1", "F1 of all pairs", "counts that are close", "counted / true"),
        [(kind, str(each.codes), *_figures(*astuple(each)[1:])) for kind, each in result.kinds.items()],
    )
    if result.classes:
        print_text()
        labels = [(name, *_figures(*astuple(c))) for name, c in result.classes.items()]
        print_table(("label", "precision", "recall", "F1"), labels)
        print_text(f"\nMacro F1: {result.macro_f1:.3f}")


def _point_row(name: str, scores: "PointScores") -> tuple[str | None, ...]:
    recovered = f"{scores.recovery.recovered} of {scores.recovery.total}" if scores.recovery else None
    return name, *_figures(scores.map_strict, scores.map_relaxed, *astuple(scores.makers), scores.other_side), recovered


def _lengths(ctx: click.Context, parameter: click.Parameter, value: str | None) -> list[int]:
    try:
        return [int(length) for length in value.split(",")] if value else []
    except ValueError:
        raise click.BadParameter("Give whole numbers with commas between them, such as 5,10,20,30.") from None


@evaluate.command()
@_file_argument
@click.option("--pairs", type=PATH, metavar="FILE", help="Labelled pairs: id1, id2, label, and optionally concept.")
@click.option("--votes", type=PATH, metavar="FILE", help="Votes on the arguments: voter, id, vote.")
@click.option(
    "--method",
    "methods",
    type=click.Choice([*options.METHOD.choices, "pairwise"], case_sensitive=False),
    multiple=True,
    metavar="METHOD",
    help="Only this aggregation method, or pairwise. Can be repeated.",
)
@options.on_option
@click.option("--sample", type=int, metavar="N", help="Score at most N pairs or votes of each issue.")
@click.option("--lengths", callback=_lengths, metavar="N,N", help="Also score the first N concepts, such as 5,10,20.")
@_issue_option
@options.concepts_option
@options.signature_option
@options.filter_option
@options.stance_model_option
@chat_options(stances=True, purpose="for --filter relevance and --method pairwise")
@format_option
def agreement(file: Path, dry_run: bool, output_format: str, **settings: Any) -> None:
    """Score the aggregation methods, beside plain text cosine.

    FILE holds arguments. The test is to tell which pairs are on the same side, unless --pairs or --votes is given.
    """
    from psvgraph.evaluation import evaluate_agreement

    result = evaluate_agreement(file, progress=TerminalProgress(), **settings)
    if dry_run or printed_as_json(result, output_format):
        return
    print_text(f"ROC-AUC with {result.stance_model}. 0.5 is chance, and higher is better.")
    cases = _CASES[result.test]
    for issue in result.issues:
        left_out = issue.left_out if len(result.issues) > 1 else result.left_out
        _print_auc(issue.issue, f"{issue.cases} {cases}; {len(issue.concepts)} concepts", left_out, issue.auc)
    if len(result.issues) > 1:
        scored = sum(bool(issue.auc) for issue in result.issues)
        heading = f"Mean over {scored} of {len(result.issues)} issues"
        _print_auc(heading, f"{result.cases} {cases}", result.left_out, result.auc)


@evaluate.command()
@_file_argument
@click.option("--labels", type=PATH, metavar="FILE", help="Labelled concepts: concept, relevant, granularity.")
@click.option("--key-points", type=PATH, metavar="FILE", help="Key points that the concepts should name: issue, text.")
@_issue_option
@options.concepts_option
@options.signature_option
@options.paths_option
@options.filter_option
@chat_options(stances=False, purpose="for --filter relevance")
@format_option
def signature(file: Path, dry_run: bool, output_format: str, **settings: Any) -> None:
    """List and score the concepts chosen for a FILE of arguments."""
    from psvgraph.evaluation import evaluate_signature

    result = evaluate_signature(file, progress=TerminalProgress(), **settings)
    if dry_run or printed_as_json(result, output_format):
        return
    for issue in result.issues:
        _print_signature(f"{issue.issue}\nConcepts: {', '.join(issue.concepts)}", issue)
    if len(result.issues) > 1 and (result.relevance or result.key_points):
        _print_signature(f"All {len(result.issues)} issues together", result)


def _print_auc(heading: str, size: str, left_out: dict[str, int], rows: Sequence["Auc"]) -> None:
    print_text(f"\n{heading}\nScored: {size}")
    if left_out:
        print_text("Left out: " + ", ".join(f"{reason.replace('_', ' ')} {n}" for reason, n in left_out.items()))
    if rows:
        print_table(
            ("level", "method", "length", "agreement", "orthogonality", "disagreement"),
            [(r.level, r.method, r.length, *_figures(r.agreement, r.orthogonality, r.disagreement)) for r in rows],
        )


def _print_signature(heading: str, scores: "SignatureScores") -> None:
    print_text(heading)
    parts = {"relevance": scores.relevance, "granularity": scores.granularity}
    if rows := [(name, *_figures(s.precision, s.recall, s.f1), s.unlabelled) for name, s in parts.items() if s]:
        print_table(("label", "precision", "recall", "F1", "chosen, with no label"), rows)
    if points := scores.key_points:
        share = "" if points.share is None else f" ({points.share:.1%})"
        print_text(f"Key points named: {points.named} of {points.total}{share}")
    print_text()


def _figures(*values: float | None) -> list[str | None]:
    return [None if value is None else f"{value:.3f}" for value in values]
