"""`psvgraph outcome`, and the commands that train and measure its parts."""

from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import psvgraph
from psvgraph.cli.console import (
    TerminalProgress,
    format_option,
    print_json,
    print_table,
    print_text,
    print_wrapped,
    printed_as_json,
)
from psvgraph.cli.options import PATH, encoding_option

if TYPE_CHECKING:
    from psvgraph.domain import Outcome, Standing

_METHOD = click.Choice(
    ["basic", "similarity", "pdtb1", "pdtb2", "stance", "points", "text", "combined"], case_sensitive=False
)

_files = click.argument("files", metavar="FILE...", type=PATH, nargs=-1, required=True)
_repeats = click.option(
    "--repeats", type=int, default=5, show_default=True, metavar="N", help="How often to repeat the cross-validation."
)
_persuasiveness = click.option(
    "--persuasiveness",
    type=PATH,
    metavar="MODEL",
    help="`vectors`, `paper`, or a file from `psvgraph train persuasiveness`.  [default: vectors]",
)


@click.group()
def outcome() -> None:
    """Predict who wins a debate, and show why."""


@outcome.command()
@click.argument("source", metavar="NAME|FILE")
@click.option("--issue", metavar="QUESTION", help="In a file with several debates, the one to read.")
@click.option("--model", type=PATH, metavar="FILE", help="A model from `psvgraph outcome train`.")
@encoding_option
@format_option
def predict(source: str, issue: str | None, encoding: str | None, model: Path | None, output_format: str) -> None:
    """Give the likely winner, the strongest arguments, what rebuts them, and what stands unanswered.

    For a stored issue, the result is stored too, and `psvgraph report` shows it. A FILE needs no database.
    """
    from psvgraph.domain import missing_side

    progress = TerminalProgress()
    if not (
        Path(source).is_file()
        or issue
        or "/" in source
        or Path(source).suffix in (".csv", ".gz", ".json", ".jsonl", ".xlsx")
    ):
        outcomes = [psvgraph.predict_outcome(source, model=model, progress=progress)]
        several = False
    else:
        debates, outcomes = psvgraph.read_debates(source, issue=issue, encoding=encoding), []
        several = len(debates) > 1
        for note in dict.fromkeys(note for debate in debates for note in debate.notes):
            progress.tell(note)
        with progress.stage("Reading the debates", len(debates)) as advance:
            for debate in debates:
                if (why := missing_side(debate)) and not all(map(missing_side, debates)):
                    progress.note(f"Left out: {debate.name!r} {why}.")
                else:
                    outcomes.append(psvgraph.predict_outcome(debate, model=model, progress=progress))
                advance(1)
    if output_format == "json":
        print_json(outcomes if several else outcomes[0])
    else:
        for each in outcomes:
            _print_outcome(each)


@outcome.command()
@_files
@click.option(
    "--out", type=PATH, default="outcome-model.json", show_default=True, metavar="FILE", help="The file for the model."
)
@click.option("--method", type=_METHOD, default="pdtb2", show_default=True, help="The method to fit.")
@_repeats
@_persuasiveness
def train(files: tuple[Path, ...], out: Path, **settings: Any) -> None:
    """Fit a model to debates whose winners are known, and save it as JSON."""
    from psvgraph.api.outcome import wording

    record = psvgraph.train_outcome(files, out, progress=TerminalProgress(), **settings)
    print_wrapped(f"On {wording.measured(record, 'debates that it had not seen')}")
    print_text(f"Use it with `psvgraph outcome predict --model {out}`.")


@outcome.command()
@_files
@click.option(
    "--method",
    "methods",
    type=_METHOD,
    multiple=True,
    help="Only this method. Can be repeated.  [default: the paper's four]",
)
@_repeats
@_persuasiveness
@click.option(
    "--as-published",
    is_flag=True,
    help="Give the paper's Table 4 by its own protocol, beside the same for shuffled winners. "
    "Persuasiveness is then `paper` by default.",
)
@click.option(
    "--shuffles",
    type=int,
    default=20,
    show_default=True,
    metavar="N",
    help="With --as-published, how often to shuffle the winners.",
)
@format_option
def evaluate(files: tuple[Path, ...], as_published: bool, output_format: str, **settings: Any) -> None:
    """Cross-validate the methods and the baselines on the debates of all FILEs together."""
    context = click.get_current_context()
    for name in ("methods", "repeats") if as_published else ("shuffles",):
        if context.get_parameter_source(name) is not click.core.ParameterSource.DEFAULT:
            raise click.UsageError("--as-published takes no --method or --repeats, and only it takes --shuffles.")
        del settings[name]
    (_evaluate_as_published if as_published else _evaluate)(files, output_format, settings)


def _evaluate_as_published(files: tuple[Path, ...], output_format: str, settings: dict[str, Any]) -> None:
    result = psvgraph.evaluate_outcome_as_published(files, progress=TerminalProgress(), **settings)
    if printed_as_json(result, output_format):
        return
    print_text(f"The paper's Table 4 on these {result.debates} debates, and with their winners shuffled.\n")
    rows = [
        (
            row.method,
            "threshold={threshold:g}, SV={sv:g}, i={i:g}".format(**row.setting) if row.setting else None,
            *(f"{share:.1%}" for share in (row.accuracy, row.shuffled_mean, row.shuffled_highest)),
            f"{row.as_good} of {result.shuffles}",
        )
        for row in result.rows
    ]
    print_table(("method", "setting", "accuracy", "shuffled: mean", "highest", "as good"), rows)
    print_text()
    print_wrapped(
        "The settings were chosen on the folds that are reported, so these figures are too high for new debates. "
        f"With shuffled winners there is nothing to learn, and the best row still averages "
        f"{result.rows[-1].shuffled_mean:.1%}. Always naming the side that wins more often gives {result.majority:.1%}."
    )


def _evaluate(files: tuple[Path, ...], output_format: str, settings: dict[str, Any]) -> None:
    from psvgraph.domain import TRIVIAL

    result = psvgraph.evaluate_outcome(files, progress=TerminalProgress(), **settings)
    if printed_as_json(result, output_format):
        return
    print_text(f"Accuracy on {result.debates} debates, with a 95% interval. The default is {result.default}.\n")
    rows = [
        (name, f"{each.accuracy:.1%}", f"{each.low:.1%}", f"{each.high:.1%}", ", ".join(each.beats) or None)
        for name, each in result.methods.items()
    ]
    print_table(("method", "accuracy", "low", "high", "clearly beats"), rows)
    best = [name for name, each in result.methods.items() if set(each.beats) == set(TRIVIAL)]
    print_text(f"\n{', '.join(best) or 'No method'} clearly beats all the trivial baselines ({', '.join(TRIVIAL)}).")


@click.command()
@_files
@click.option(
    "--out",
    type=PATH,
    default="persuasiveness-model.json",
    show_default=True,
    metavar="FILE",
    help="The file for the model.",
)
@click.option(
    "--model",
    type=click.Choice(["vectors", "paper"]),
    default="vectors",
    show_default=True,
    help="The one to save: on sentence vectors and length, or on the paper's ten features.",
)
@format_option
def persuasiveness(files: tuple[Path, ...], out: Path, model: str, output_format: str) -> None:
    """Fit the persuasiveness model to arguments with a `score`, and measure it."""
    progress = TerminalProgress()
    scores = psvgraph.train_persuasiveness(files, out, model=model, progress=progress)
    if output_format == "json":
        print_json(scores)
    else:
        print_table(("file", "test", "model", "E", "ME", "Spearman"), list(map(astuple, scores)))
    progress.note(f"Use it with `psvgraph outcome train --persuasiveness {out}`.")


@click.command()
@click.argument("file", type=PATH)
@format_option
def counters(file: Path, output_format: str) -> None:
    """Score the ways of finding counterarguments, on debates whose arguments have their true `counter`."""
    from psvgraph.evaluation import evaluate_counters

    result = evaluate_counters(file, progress=TerminalProgress())
    if printed_as_json(result, output_format):
        return
    print_text(f"How often the true counter comes first, for {result.points} points in {result.debates} debates:\n")
    rows = [(way, f"{each.among_counters:.1%}", f"{each.among_all:.1%}") for way, each in result.ways.items()]
    print_table(("way", "among counters", "among all texts"), rows)
    if result.precision is not None:
        print_text(f"\nThe rebuttal that a prediction shows, by {result.default}, is the true one for")
        print_text(f"{result.precision:.1%} of the points that get one, and {result.recall:.1%} of all points.")
    if (half := result.half_removed).precision is not None:
        print_text(f"With half of the true counters taken out, {half.precision:.1%} of those shown are true.")
        print_text(f"{half.false_alarms:.1%} of the points that lost theirs are given one all the same.")


def _print_outcome(outcome: "Outcome") -> None:
    from psvgraph.api.outcome import wording

    for paragraph in (outcome.question or outcome.name, wording.verdict(outcome), wording.track_record(outcome)):
        print_wrapped(paragraph)
        print_text()
    for side, case in outcome.sides.items():
        print_text(
            f"STRONGEST ON THE {side.upper()} SIDE, where {case.countered} of {case.arguments} have a direct rebuttal"
        )
        for standing in case.strongest:
            _print_standing(standing)
        if more := [standing for standing in case.unanswered if standing not in case.strongest]:
            print_text("\nALSO WITHOUT A DIRECT REBUTTAL")
            for standing in more[:2]:
                _print_standing(standing)
        if case.unanswered_concepts:
            print_text()
            print_wrapped(f"Only this side names: {', '.join(case.unanswered_concepts)}.", 2)
        print_text()
    print_wrapped(wording.LIMITS)
    print_text()


def _print_standing(standing: "Standing") -> None:
    from psvgraph.api.outcome import wording

    print_text()
    print_wrapped(f"{standing.persuasiveness}/6 “{standing.text}” [{standing.argument}]", 2)
    for rebuttal in standing.rebuttals[:1]:
        print_wrapped(f"Likely rebuttal: “{rebuttal.quote}” [{rebuttal.argument}] {wording.clash(rebuttal)}", 6)
    if not standing.rebuttals:
        print_wrapped("No direct rebuttal was found.", 6)
