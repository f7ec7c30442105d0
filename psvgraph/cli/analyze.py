"""`psvgraph analyze` and `psvgraph demo`."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

import psvgraph
from psvgraph.cli import options
from psvgraph.cli.chat import chat_options
from psvgraph.cli.console import TerminalProgress, format_option, print_briefing, print_json
from psvgraph.support import check_folder, default_folder, safe_name

_ISSUE_STORED = "Stored as {name!r}. The report is {page}, with result.json beside it."
_SURVEY_STORED = "The survey is stored as {name!r}. Its front page is {page}, with Word and Excel files beside it."


@click.command()
@click.argument("file", type=options.PATH)
@click.option("--name", metavar="NAME", help="The name to store the issue or survey under.  [default: the file's]")
@click.option(
    "--issue",
    metavar="QUESTION",
    help="The question under debate or, in a file with several, the one to read.",
)
@options.column_options
@options.plan_option
@options.encoding_option
@options.keep_option
@click.option(
    "--points",
    type=options.PATH,
    metavar="FILE",
    help="Your own code frame, in place of found points: a topic or a statement on each line, or a table with `text` "
    "and any of `kind`, `parent`, `description` and `examples`.",
)
@click.option(
    "--point", "own_points", multiple=True, metavar="TEXT", help="A claim or a topic to add. Can be repeated."
)
@click.option("--max-points", type=click.IntRange(min=0), metavar="N", help="Find at most N points.")
@click.option(
    "--points-in",
    metavar="LANGUAGE",
    help="Word the points in this language, where some answer offers it.  [default: that of most answers]",
)
@click.option(
    "--coder",
    metavar="openai:MODEL",
    help="A chat model to draft the frame and code every answer. Texts are sent to it.  [default: local]",
)
@click.option(
    "--max-requests",
    type=click.IntRange(min=0),
    metavar="N",
    help="A cap for the coder, on each question. It then codes a sample, and teaches the local model.",
)
@options.concepts_option
@click.option("--concept", "own_concepts", multiple=True, metavar="NAME", help="A concept to add. Can be repeated.")
@options.signature_option
@options.paths_option
@options.filter_option
@options.stance_model_option
@chat_options(stances=True, purpose="to word the points, for --filter relevance and for inferred groups")
@options.group_by_option
@options.stakeholder_option
@click.option("--count-copies/--no-count-copies", help="Count every copy of a text, and not a campaign once.")
@click.option("--survey/--debate", default=None, help="A survey gets no likely winner.  [default: by the file]")
@click.option("--choose-again", is_flag=True, help="Do not keep the settings, points and concepts of an earlier run.")
@click.option(
    "--cluster", metavar="ADDRESS", help="A Dask scheduler, whose workers parse, predict stances and match points."
)
@options.out_option
@format_option
def analyze(
    file: Path,
    name: str | None,
    issue: str | None,
    columns: dict[str, tuple[str, ...]],
    plan: Path | None,
    encoding: str | None,
    keep: tuple[str, ...],
    out: Path | None,
    output_format: str,
    dry_run: bool,
    **settings: Any,
) -> None:
    """Find the points, the common ground and the divides in a FILE of arguments.

    FILE is a spreadsheet, an export or a folder of documents: `psvgraph check FILE` shows how it is read. The groups
    compared are those of a `stakeholder` column, else the sides, else opinion groups. A setting
    that you do not give stays as it was in the last run under this name.
    """
    from psvgraph.api.kept_plans import read_for_run

    source = click.get_current_context().get_parameter_source
    settings = {key: value for key, value in settings.items() if source(key) is not ParameterSource.DEFAULT}
    reading: dict[str, Any] = {
        "name": name,
        "issue": issue,
        "columns": columns,
        "encoding": encoding,
        "keep": keep,
        "plan": plan,
    }
    debates = read_for_run(file, TerminalProgress(), choose_again=settings.get("choose_again", False), **reading)
    if dry_run:
        from psvgraph.api.rehearsal import rehearse_analysis

        for debate in debates:
            rehearse_analysis(debate, TerminalProgress(), **settings)
    else:
        _analyze(debates, out, output_format, settings)


@click.command()
@options.group_by_option
@options.out_option
@format_option
def demo(out: Path | None, output_format: str, **settings: Any) -> None:
    """Analyse a bundled, model-written debate on banning animal hunting."""
    from psvgraph.api.reading import demo_debate

    _analyze([demo_debate()], out, output_format, settings)


def _analyze(debates: "list[psvgraph.Debate]", out: Path | None, output_format: str, settings: dict[str, Any]) -> None:
    """The questions of a survey together, or else each issue by itself."""
    from psvgraph.api.analysis import large_enough
    from psvgraph.api.folders import write_results
    from psvgraph.api.printing import as_json
    from psvgraph.domain import check_debate

    progress, several, results = TerminalProgress(), len(debates) > 1, []

    def write_question(question: psvgraph.Analysis) -> None:
        folder = (out or default_folder(question.debate.part_of or "")) / safe_name(question.name)
        page = psvgraph.write_report(question, folder, progress=progress)
        progress.note(_ISSUE_STORED.format(name=question.name, page=page))

    def show(name: str, folder: Path | None, stored: str) -> None:
        subject, page = write_results(name, folder, progress)
        if output_format == "json":
            results.extend(as_json(subject))
        else:
            print_briefing(subject)
        progress.note(stored.format(name=name, page=page))

    check_folder(out or default_folder(debates[0].part_of or debates[0].name))
    if several and debates[0].part_of:
        survey = psvgraph.analyze_survey(debates, on_question=write_question, progress=progress, **settings)
        show(survey.name, out, _SURVEY_STORED)
    else:
        debates = large_enough(debates, progress)
        for debate in debates:
            check_debate(debate)
        for debate in debates:
            name = psvgraph.analyze(debate, progress=progress, **settings).name
            show(name, out / safe_name(name) if out and several else out, _ISSUE_STORED)
    if output_format == "json":
        print_json(results if several else results[0])
