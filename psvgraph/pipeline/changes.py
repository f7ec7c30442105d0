"""Changes to a stored issue. Most need no new reading: then no model is loaded, and the graph is changed in place."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from psvgraph.chat.model import ChatModel
from psvgraph.domain import WORDS, Analysis, Issue, Judgements, Step, Vectors
from psvgraph.domain.judgements import Check, Displace, Edit, Reframe
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.graph.records import read_issue
from psvgraph.pipeline.counting import FormGroups, count, grouped
from psvgraph.pipeline.startup import family_lock
from psvgraph.pipeline.storing import rename, store_change
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.corrections.effects import effects
from psvgraph.stages.stakeholders.again import groups_again
from psvgraph.stages.stakeholders.respondents import survey_moves
from psvgraph.support import InputError, Progress, notes_for

Model = str | ChatModel | None


def make_edits(
    graph: Graph, issue: Issue, shown: Vectors, edits: Sequence[Edit], model: Model, progress: Progress
) -> Analysis:
    """As one step of the issue's history. `shown` are its vectors. The stance `model` is used only if it is needed."""
    if not edits:
        return count(issue, shown)
    analysis = _judge(graph, issue, shown, issue.judgements.with_step(Step.now(edits)), model, progress)
    for each in effects(edits, shown, analysis):
        progress.tell(each)
    return analysis


def undo(graph: Graph, issue: Issue, model: Model, progress: Progress) -> Analysis:
    """Take back the last step."""
    name, history = issue.debate.name, issue.judgements.history
    if not history:
        raise InputError(f"There is nothing to undo in {name!r}. A removal cannot be undone.")
    judgements, (edit, *_) = replace(issue.judgements, history=history[:-1]), history[-1].edits
    if isinstance(edit, Reframe):
        from psvgraph.pipeline.revision import revise

        return revise(graph, issue, judgements, model, progress, frame=edit)
    analysis = _judge(graph, issue, judged(issue), judgements, model, progress)
    if not isinstance(edit, Displace):
        return analysis
    with family_lock(edit.kept_as, progress):
        if not issues.uid_of(graph, edit.kept_as):
            raise InputError(f"The analysis that {name!r} replaced was kept as {edit.kept_as!r}, and has been deleted.")
        rename(graph, {name: edit.kept_as, edit.kept_as: name})
    progress.note(f"{name!r} is the earlier analysis again, and the later one is now stored as {edit.kept_as!r}.")
    return count(read_issue(graph, name))


def share_moves(graph: Graph, name: str, progress: Progress) -> dict[str, Analysis]:
    """Make the moves in the survey of this name hold in all its questions. Return those that changed, by name.

    A question that has left its survey keeps only its own moves.
    """
    names = issues.questions_of(graph, name)
    stored, changed = [read_issue(graph, each) for each in names or [name]], {}
    for issue, moves in zip(stored, survey_moves(stored) if names else [()], strict=True):
        if moves != issue.judgements.survey_moves:
            judgements = replace(issue.judgements, survey_moves=moves)
            changed[issue.debate.name] = _judge(graph, issue, judged(issue), judgements, None, progress)
    return changed


def regroup(graph: Graph, issue: Issue, form_groups: FormGroups) -> Analysis:
    """With these groups, which are stored if they are new."""
    vectors = judged(issue)
    new = grouped(issue, vectors, form_groups)
    if new.grouping == issue.grouping:
        return count(issue, vectors)
    if not new.grouping.groups:
        why = " ".join(notes_for("analyst", new.grouping.notes))
        raise InputError(f"{why} The stored groups stay.", "Try other names with {stakeholders}.")
    analysis = count(new, vectors)
    store_change(graph, issue, vectors, new, analysis)
    return analysis


def _judge(
    graph: Graph, issue: Issue, shown: Vectors, judgements: Judgements, model: Model, progress: Progress
) -> Analysis:
    if _needs_a_reading(issue, judgements):
        from psvgraph.pipeline.revision import revise

        return revise(graph, issue, judgements, model, progress)
    new = replace(issue, judgements=judgements)
    vectors = judged(new)
    new = grouped(new, vectors, partial(groups_again, issue))
    analysis = count(new, vectors)
    store_change(graph, issue, shown, new, analysis)
    return analysis


def _needs_a_reading(issue: Issue, judgements: Judgements) -> bool:
    """Whether they add or bring back anything that the models have not read, or have read as another kind.

    An analysis from an earlier release lacks what teaching needs, too.
    """
    if issue.readings.sketches is None and any(isinstance(each, Check) and each.teaches for each in judgements.edits):
        return True
    kinds, added = (
        {each.id: each.kind for each in issue.readings.known_points},
        issue.judgements.overrides("point").added,
    )
    new_points = (each for id, each in judgements.overrides("point").added.items() if each != added.get(id))
    if any(kinds.get(each.id, each.read_as) != each.read_as for each in new_points):
        return True
    for kind in WORDS:
        old, new = issue.judgements.overrides(kind), judgements.overrides(kind)
        wanted = {*new.added, *new.pinned, *old.hidden} - {*new.hidden}
        had = {*old.added, *old.pinned} - {*old.hidden}
        if wanted - had - issue.readings.columns(kind).keys():
            return True
    return False
