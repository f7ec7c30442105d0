"""The functions that read, regroup and delete what is stored. They open the database as the commands do."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import partial
from typing import Any

from psvgraph.chat.model import ChatModel, open_chat
from psvgraph.domain import INFERRED, Analysis, Survey
from psvgraph.graph import issues, queries, surveys
from psvgraph.graph.database import Graph
from psvgraph.graph.issues import IssueSummary
from psvgraph.graph.records import read_issue
from psvgraph.pipeline import written
from psvgraph.pipeline.changes import regroup
from psvgraph.pipeline.counting import count
from psvgraph.pipeline.startup import connect, working_on
from psvgraph.pipeline.storing import erase_kept_work
from psvgraph.report.english.points import no_points
from psvgraph.stages.aggregate.comparison import Comparison, compare_arguments
from psvgraph.stages.aggregate.methods import check_method
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.findings.survey import count_survey
from psvgraph.stages.stakeholders.choice import GroupChoice, form_groups
from psvgraph.support import SILENT, InputError, Progress, as_tuple


def load(name: str, *, progress: Progress = SILENT) -> Analysis:
    """A stored analysis. No model runs."""
    return agreement(name, progress=progress)


def load_survey(
    name: str, *, group_by: str | None = None, stakeholders: Iterable[str] = (), progress: Progress = SILENT
) -> Survey:
    """A stored survey. Groups asked for here replace the stored ones of every question."""
    with connect(progress) as graph:
        if not issues.questions_of(graph, name):
            known = ", ".join(sorted({repr(each.part_of) for each in issues.summaries(graph) if each.part_of}))
            advice = f"The stored surveys are: {known}." if known else "Analyse a file with several questions first."
            raise InputError(f"There is no survey named {name!r}. {advice}")
        choose_groups(name, GroupChoice(group_by, as_tuple(stakeholders)), progress)
        return survey_of(graph, name)


def agreement(
    name: str,
    *,
    group_by: str | None = None,
    stakeholders: Iterable[str] = (),
    chat_model: str | ChatModel | None = None,
    method: str = "P0",
    on: str = "concepts",
    progress: Progress = SILENT,
) -> Analysis:
    """A stored analysis with its pairs of groups scored by `method`, `on` concepts, points or both.

    Groups asked for here replace the stored ones.
    """
    if on not in ("concepts", "points", "both"):
        raise InputError(f"Groups cannot be compared on {on!r}.", "Give {on} concepts, points or both.")
    choice = GroupChoice(group_by, as_tuple(stakeholders), open_chat(chat_model))
    if choice.chat and not (choice.names or choice.by == INFERRED):
        raise InputError(
            "Here a chat model only infers groups.", "Give {group_by} inferred, or leave out {chat_model}."
        )
    with connect(progress) as graph:
        issue = read_issue(graph, name)
        if choice != GroupChoice():
            check_method(method)  # A wrong method is refused before the groups are replaced.
            choose_groups(name, choice, progress)
            issue = read_issue(graph, name)
    vectors = judged(issue)
    analysis = count(issue, vectors, method, on if vectors.claim_table.columns else "concepts")
    if why := no_points(analysis):
        if on == "points":
            raise InputError(f"{why.for_readers()} {why.detail}".strip(), why.advice)
        if not analysis.points_sought:
            progress.tell(why)
    elif on == "points" and analysis.compared != on:
        raise InputError(
            f"{name!r} has only topics, and groups that write about one topic need not agree on it.",
            "Give {on} concepts, or add claims with `psvgraph correct`.",
        )
    return analysis


def regroup_named(name: str, group_by: str) -> None:
    choose_groups(name, GroupChoice(group_by), SILENT)


def choose_groups(name: str, choice: GroupChoice, progress: Progress) -> None:
    """For an issue, or for every question of a survey. The default choice changes nothing."""
    if choice == GroupChoice():
        return
    with working_on(name, progress) as graph:
        stored = [read_issue(graph, each) for each in issues.questions_of(graph, name) or [name]]
        for issue in stored:
            choice.check(issue.debate.arguments)
        for issue in stored:
            regroup(graph, issue, partial(form_groups, choice=choice, progress=progress))


def read_named(graph: Graph, name: str) -> Analysis | Survey:
    return survey_of(graph, name) if issues.questions_of(graph, name) else count(read_issue(graph, name))


def survey_of(graph: Graph, name: str, questions: Sequence[Analysis] | None = None) -> Survey:
    """The `questions` of a run that has just finished need not be read again."""
    unfinished: tuple[str, ...] = ()
    if questions is None:
        questions = [count(read_issue(graph, each)) for each in issues.questions_of(graph, name)]
        unfinished = max((each.debate.to_come for each in questions), key=len)
    links = {each.name: surveys.read_links(graph, each.name) for each in questions}
    return count_survey(name, questions, links, unfinished)


def compare(name: str, first: str, second: str, *, method: str = "P0", progress: Progress = SILENT) -> Comparison:
    """Two arguments of a stored issue, by their ids."""
    with connect(progress) as graph:
        return compare_arguments(judged(read_issue(graph, name)), first, second, method)


def query(
    cypher: str,
    parameters: Mapping[str, Any] | None = None,
    *,
    write: bool = False,
    progress: Progress = SILENT,
) -> list[dict[str, Any]]:
    """Run Cypher, or the bundled query of that name. It is read-only unless `write` is set."""
    text, parameters = queries.resolve(cypher, parameters or {})
    with connect(progress) as graph:
        rows = graph.query(text, parameters, write)
        if not rows and queries.is_name(cypher):
            _name_the_nearest(issues.names_in(graph, str(parameters.get("issue"))), parameters, progress)
        return rows


def _name_the_nearest(known: Mapping[str, list[str]], parameters: Mapping[str, Any], progress: Progress) -> None:
    for key, value in parameters.items():
        if (names := known.get(key)) and str(value) not in names:
            spelt = {name.casefold(): name for name in names}
            nearest = [repr(spelt[each]) for each in get_close_matches(str(value).casefold(), spelt, 3, 0)]
            progress.note(f"There is no {key} {value!r}, and letter case counts. The nearest: {', '.join(nearest)}.")


def list_issues(*, progress: Progress = SILENT) -> list[IssueSummary]:
    with connect(progress) as graph:
        return issues.summaries(graph)


def delete(name: str, *, progress: Progress = SILENT) -> None:
    """Remove an issue, or a survey with every question that it ever had, and all that any run learnt about them."""
    with working_on(name, progress) as graph:
        if not (names := dict.fromkeys(entry.name for entry in issues.entries(graph, name))):
            erase_kept_work(name)  # A run that was stopped may have left some.
            raise issues.unknown(graph, name)
        for each in names:
            erase_kept_work(each)
            issues.delete(graph, each)
        written.rename(names | {name: None})
