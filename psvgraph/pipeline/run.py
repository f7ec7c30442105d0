"""The ways into the method: a run on a debate, a revision of a stored issue, and new groups for one."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace

from psvgraph.chat.model import ChatModel, check_server
from psvgraph.domain import Analysis, Corrections, Debate, check_debate
from psvgraph.graph import issues, surveys
from psvgraph.graph.database import Graph
from psvgraph.graph.export import read_issue
from psvgraph.graph.stakeholders import store_groups
from psvgraph.pipeline.draft import fingerprint
from psvgraph.pipeline.kept import read_earlier
from psvgraph.pipeline.memory import points_code
from psvgraph.pipeline.method import analyze_debate
from psvgraph.pipeline.models import load_models
from psvgraph.pipeline.naming import with_free_name, with_removals_of_survey
from psvgraph.pipeline.settings import Settings, stored_settings
from psvgraph.pipeline.startup import connect_while, issue_lock
from psvgraph.stages.corrections.groups import with_moves, without_moves
from psvgraph.stages.corrections.removals import without_removed
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.read.foreign import with_foreign_marked
from psvgraph.stages.stakeholders.choice import GroupChoice, KeptGroups, form_groups
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.choice import ModelNeededError, stance_code
from psvgraph.stages.stance.local import PREFIX
from psvgraph.support import InputError, Progress, note


def run(debate: Debate, settings: Settings, groups: GroupChoice, progress: Progress) -> Analysis:
    """Analyse a debate and publish it, unless the graph already holds just this analysis."""
    check_debate(debate)
    groups.check(debate.arguments)
    for chat in filter(None, (settings.filters.chat, settings.points.chat, groups.chat)):
        check_server(chat)
    if settings.model is None:
        baseline.require_sides(debate.arguments)

    with connect_while(lambda: load_models(settings, progress), progress) as graph, ExitStack() as stack:
        (debate,) = [debate] if debate.part_of else with_free_name(graph, [debate], progress)
        stack.enter_context(issue_lock(debate.name, progress))
        surveys.check_names(graph, debate)
        earlier = read_earlier(graph, debate.name)
        settings, corrections = earlier.with_what_was_given(settings, progress), earlier.corrections
        corrections = corrections if earlier.issue else with_removals_of_survey(graph, debate, corrections)
        debate = without_removed(debate, corrections.removed, corrections.removed_authors)
        debate, corrections = with_moves(debate, corrections)
        check_debate(debate)
        debate = with_foreign_marked(debate)
        code = stance_code(settings.model), points_code()
        same = earlier.issue.get("fingerprint") == fingerprint(graph, debate, settings, code)
        same = same and earlier.issue.get("psv_points_sought", False)
        if same and settings.choose != "now":
            progress.note(f"{debate.name!r} is up to date, so no model was run.")
            issues.discard_drafts(graph, debate.name)
            return regroup(graph, debate.name, groups, "P0", progress)
        analysis = analyze_debate(graph, debate, settings, groups, corrections, earlier, progress)
        if earlier.issue:
            progress.note(f"This replaces the earlier analysis named {debate.name!r}.")
        return analysis


def revise(
    name: str, change: Callable[[Analysis], Corrections], stance_model: str | ChatModel | None, progress: Progress
) -> Analysis:
    """Run the analysis again from what is stored. The corrections are published with it, or not at all."""
    with connect_while(lambda: None, progress) as graph, issue_lock(name, progress):
        analysis, earlier = analyze_groups(*read_issue(graph, name)), read_earlier(graph, name)
        try:
            corrections = change(analysis)
        except InputError:  # A command that was killed just after it published is refused when it is run again.
            issues.discard_drafts(graph, name)
            raise
        if corrections == analysis.corrections:
            issues.discard_drafts(graph, name)
            return analysis
        # An issue that was stored before copies counted once has a note that says otherwise.
        notes = earlier.issue.get("psv_input_notes", [n for n in analysis.notes if "Each copy counts" not in n])
        debate = replace(analysis.as_debate(), notes=tuple(note("stored", "{text}", text=text) for text in notes))
        debate = without_moves(debate, analysis.corrections)
        debate = without_removed(debate, corrections.removed[len(analysis.corrections.removed) :], ())
        debate, corrections = with_moves(debate, corrections)
        groups = KeptGroups(analysis.grouping, analysis.arguments)

        def again(model: str | ChatModel | None) -> Analysis:
            settings = stored_settings(analysis.record, model)
            return analyze_debate(graph, debate, settings, groups, corrections, earlier, progress)

        try:
            return again(stance_model)
        except ModelNeededError:  # The stances of an earlier release's local model stay until it would have to run.
            if not analysis.record["stance_model"].startswith(PREFIX):
                raise
        return again("local")


def regroup(graph: Graph, name: str, groups: GroupChoice, method: str, progress: Progress) -> Analysis:
    """A published issue with these groups, which are stored if they are new. The caller holds its lock."""
    vectors, stored = read_issue(graph, name)
    grouping = form_groups(vectors, groups, progress)
    if not grouping.groups and grouping != stored:
        raise InputError(f"{' '.join(grouping.notes)} The stored groups stay. Try other names with --stakeholder.")
    analysis = analyze_groups(vectors, grouping, method)
    if grouping != stored:
        uid = issues.require(graph, name)["uid"]
        with graph.transaction() as transaction:
            store_groups(transaction, uid, analysis if method == "P0" else analyze_groups(vectors, grouping))
    return analysis
