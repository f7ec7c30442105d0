"""The functions behind the commands. Those that need the database open it as the commands do."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from psvgraph.api.reading import read_debates
from psvgraph.chat import answers
from psvgraph.chat.model import ChatModel, open_chat
from psvgraph.domain import INFERRED, Analysis, Debate, Probabilities
from psvgraph.graph import issues, queries, surveys
from psvgraph.graph.connection import connect
from psvgraph.graph.export import read_issue
from psvgraph.graph.issues import IssueSummary
from psvgraph.pipeline import memory
from psvgraph.pipeline.run import regroup, run
from psvgraph.pipeline.settings import names, plan
from psvgraph.pipeline.startup import issue_lock
from psvgraph.report.points import no_points
from psvgraph.stages.aggregate.comparison import Comparison, compare_arguments
from psvgraph.stages.findings import compromise
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.choice import GroupChoice
from psvgraph.stages.stance.choice import open_model
from psvgraph.stages.stance.pairs import predict_pairs
from psvgraph.support import SILENT, File, InputError, Progress


def analyze(
    source: str | os.PathLike[str] | Debate,
    *,
    name: str | None = None,
    issue: str | None = None,
    concepts: int = 30,
    own_concepts: Iterable[str] = (),
    signature: str = "balanced",
    filters: Iterable[str] = (),
    stance_model: str | ChatModel = "local",
    chat_model: str | ChatModel | None = None,
    group_by: str | None = None,
    stakeholders: Iterable[str] = (),
    count_copies: bool = False,
    choose_again: bool = False,
    cluster: str | None = None,
    encoding: str | None = None,
    points: File | Iterable[str] | None = None,
    own_points: Iterable[str] = (),
    max_points: int | None = None,
    survey: bool | None = None,
    paths: bool = True,
    progress: Progress = SILENT,
) -> Analysis:
    """Analyse a file or a `Debate`, and store the result in the graph under its name.

    `points` is a code frame, as a file or a list, in the place of found points. `own_points` come on top of either.
    `survey` says whether it is one, and so has no likely winner in its report, where the file does not tell.
    Without `paths`, ConceptNet joins no words.
    """
    if isinstance(source, Debate):
        debate = replace(source, question=issue or source.question)
        debate = replace(debate, name=name, named_after_file=False) if name else debate
        if debate.name != source.name:  # A copy under another name is no further question of its survey.
            debate = replace(debate, part_of=None, position=None)
    else:
        debate, *others = read_debates(source, name=name, issue=issue, encoding=encoding)
        if others:
            raise InputError(
                f"{source} has {len(others) + 1} issues. Choose one with issue={debate.question!r}, "
                "analyze each debate that read_debates gives, or call analyze_survey."
            )
    debate = debate if survey is None else replace(debate, survey=survey)
    settings, groups = plan(
        debate,
        progress,
        concepts=concepts,
        own_concepts=own_concepts,
        signature=signature,
        filters=filters,
        stance_model=stance_model,
        chat_model=chat_model,
        group_by=group_by,
        stakeholders=stakeholders,
        count_copies=count_copies,
        choose_again=choose_again,
        cluster=cluster,
        points=points,
        own_points=own_points,
        max_points=max_points,
        paths=paths,
    )
    return run(debate, settings, groups, progress)


def load(name: str, *, progress: Progress = SILENT) -> Analysis:
    """A stored analysis. No model runs."""
    return agreement(name, progress=progress)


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
        raise InputError(f"Groups cannot be compared on {on!r}. Give --on concepts, points or both.")
    choice = GroupChoice(group_by, names(stakeholders), open_chat(chat_model))
    if choice.chat and not (choice.names or choice.by == INFERRED):
        raise InputError("Here a chat model only infers groups. Add --group-by inferred, or leave out --chat-model.")
    with connect(progress) as graph:
        if choice == GroupChoice():
            analysis = analyze_groups(*read_issue(graph, name), method)
        else:
            with issue_lock(name, progress):
                analysis = regroup(graph, name, choice, method, progress)
    if note := no_points(analysis):
        if on == "points":
            raise InputError(note)
        if not analysis.on_points.sought:
            progress.note(note)
    return analysis if on == "concepts" else analyze_groups(analysis, analysis.grouping, method, on)


def compare(name: str, first: str, second: str, *, method: str = "P0", progress: Progress = SILENT) -> Comparison:
    """Two arguments of a stored issue, by their ids."""
    with connect(progress) as graph:
        return compare_arguments(read_issue(graph, name)[0], first, second, method)


def draft_compromise(name: str, chat_model: str | ChatModel, *, progress: Progress = SILENT) -> compromise.Compromise:
    """A model-written draft from the common ground of a stored issue, in which every sentence cites arguments."""
    chat = open_chat(chat_model)
    if chat is None:
        raise InputError("Only a chat model can write the draft. Name one as openai:MODEL.")
    return compromise.draft_compromise(load(name, progress=progress), chat, progress)


def predict_stances(
    pairs: Iterable[tuple[str, str]], *, stance_model: str | ChatModel = "local", progress: Progress = SILENT
) -> Probabilities:
    """For each (text, concept), the probabilities of against, neutral and for. No database is needed."""
    model = open_model(stance_model)
    if model is None:
        raise InputError("The baseline needs a debate with sides. Use it with `psvgraph analyze`.")
    return predict_pairs(list(pairs), model, progress)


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
    """Remove an issue or a survey from the graph, with its arguments and all that was learnt about them."""
    with connect(progress) as graph:
        questions = issues.questions_of(graph, name)
        for note in surveys.former_questions(graph, name) if questions else ():
            progress.note(note)
        for each in questions or [name]:
            with issue_lock(each, progress):
                memory.erase(each)
                answers.erase(each)
                issues.delete(graph, each)
