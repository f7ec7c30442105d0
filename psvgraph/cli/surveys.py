"""A survey at the command line: its run, and its folder."""

from pathlib import Path
from typing import Any

import psvgraph
from psvgraph.cli.console import TerminalProgress, print_json
from psvgraph.support import check_folder, default_folder, safe_name


def analyze_survey(
    name: str, debates: "list[psvgraph.Debate]", out: Path | None, output_format: str, settings: dict[str, Any]
) -> None:
    from psvgraph.cli.summary import print_survey
    from psvgraph.report.result import to_dict

    progress = TerminalProgress()
    check_folder(out or default_folder(name))

    def write(question: psvgraph.Analysis) -> None:
        folder = out or default_folder(question.part_of or name)
        report = psvgraph.write_report(question, folder / safe_name(question.name))
        progress.note(f"Stored as {question.name!r}. The report is {report}, with result.json beside it.")

    survey = psvgraph.analyze_survey(debates, on_question=write, progress=progress, **settings)
    name = survey.name
    report = write_survey(survey, out or default_folder(name))
    if output_format == "json":
        print_json(list(map(to_dict, survey.questions)))
    else:
        print_survey(survey)
    progress.note(f"The survey is stored as {name!r}. Its front page is {report}, with Word and Excel files beside it.")


def write_survey(survey: "psvgraph.Survey", folder: Path) -> Path:
    """The whole briefing. Return the path of its front page."""
    with TerminalProgress().stage("Writing the survey's briefing"):
        report = psvgraph.write_report(survey, folder)
        for ending in ("docx", "xlsx"):
            psvgraph.export(survey, folder / f"{safe_name(survey.name)}.{ending}")
    return report


def write_again(subject: "psvgraph.Analysis | psvgraph.Survey", out: Path | None) -> Path:
    """After a change. Without `out`, a change to one question is one to its survey's briefing too."""
    if isinstance(subject, psvgraph.Survey):
        return write_survey(subject, out or default_folder(subject.name))
    if out or not subject.part_of:
        return psvgraph.write_report(subject, out or default_folder(subject.name))
    if default_folder(subject.name).exists():
        psvgraph.write_report(subject, default_folder(subject.name))
    survey = psvgraph.load_survey(subject.part_of, progress=TerminalProgress())
    return write_survey(survey, default_folder(survey.name)).parent / safe_name(subject.name) / "report.html"
