"""A run on a file: from its debates and the user's options to their published analyses."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from psvgraph.chat.model import check_server
from psvgraph.domain import Analysis, Debate, Issue, Judgements, Step, check_debate
from psvgraph.domain.judgements import Displace
from psvgraph.graph import issues, surveys
from psvgraph.graph.database import Graph
from psvgraph.graph.records import find_issue
from psvgraph.language.detection import with_languages, without_unknown
from psvgraph.pipeline import naming
from psvgraph.pipeline.ahead import Search
from psvgraph.pipeline.changes import regroup
from psvgraph.pipeline.counting import FormGroups
from psvgraph.pipeline.kept import Earlier, own_frame
from psvgraph.pipeline.method import analyze_debate
from psvgraph.pipeline.models import load_models
from psvgraph.pipeline.settings import Options, Settings, settings_for
from psvgraph.pipeline.startup import connect_while, family_lock
from psvgraph.pipeline.storing import rename
from psvgraph.stages.corrections.numbering import with_kept_ids
from psvgraph.stages.corrections.removals import without_removed, without_those_who_left
from psvgraph.stages.stakeholders.again import groups_again
from psvgraph.stages.stakeholders.choice import GroupChoice, form_groups
from psvgraph.stages.stakeholders.groups import columns_of, resolve
from psvgraph.stages.stance import baseline
from psvgraph.support import Progress, listed, note

# The option by which each setting of an issue's record is given.
_OPTIONS = {"code_frame": "points", "alignment": "paths"}


@contextmanager
def admitted(debates: Sequence[Debate], options: Options, progress: Progress) -> Iterator[tuple[Graph, list[Debate]]]:
    """One issue or the questions of a survey, with their final names and ids, while their lock is held.

    What can be refused without the database is refused first.
    """
    settings = settings_for(options)
    for debate in debates:
        check_debate(debate)
    debates = list(map(with_languages, debates))
    for debate in debates:
        group_choice(options, debate).check(debate.arguments)
        if settings.model is None:
            baseline.require_sides(debate.arguments)
    for chat in filter(None, {options.chat, settings.points.chat, settings.coding_chat}):
        check_server(chat)

    with connect_while(partial(load_models, settings, progress, debates), progress) as graph:
        debates = naming.with_free_name(graph, debates, progress)
        family = debates[0].part_of or issues.family_of(graph, debates[0].name)
        with family_lock(family, progress):
            for debate in debates:
                naming.check_names(graph, debate)
            if debates[1:]:
                naming.make_room_for_survey(graph, debates, progress)
            stored = naming.stored_under(graph, debates[0].part_of or debates[0].name)
            by_name = {issue.debate.name: issue for issue in stored} if naming.is_related(debates, stored) else {}
            numbered = with_kept_ids(debates, by_name)
            if numbered != debates:
                progress.note("Rows have moved since the last run. The answers keep the ids that they had then.")
            yield graph, without_those_who_left(numbered, stored)


def run(graph: Graph, debate: Debate, options: Options, progress: Progress, search: Search | None = None) -> Analysis:
    """Analyse a debate that was `admitted` and publish it, unless the graph already holds just this analysis."""
    stored, kept_as = find_issue(graph, debate.name), None
    judgements = stored.judgements if stored else Judgements()
    if stored and not naming.is_related([debate], [stored]):
        stored, kept_as = None, naming.name_to_make_room(graph, debate.name)
        judgements = replace(judgements, history=() if debate.part_of else (Step.now([Displace(kept_as)]),))

    settings = replace(settings_for(options, stored.record if stored else None), search=search)
    groups = _groups(debate, options, stored, progress)
    if stored:
        _tell_what_is_kept(options, settings, progress)
        debate = replace(debate, question=debate.question or stored.debate.question)
        old, new = own_frame(stored.record), own_frame(settings.record())
        if old.is_lost_in(new):
            judgements = judgements.with_step(Step.now([old]))
            progress.note("Your earlier points and concepts are put aside. `psvgraph correct --undo` brings them back.")
    if settings.survey is not None:
        debate = replace(debate, survey=settings.survey)
    debate = without_removed(debate, judgements)
    check_debate(debate)
    if settings.model is None:
        baseline.require_sides(debate.arguments)

    earlier = Earlier(stored, without_unknown(replace(debate, set_aside=())), settings)
    if stored and earlier.is_up_to_date(graph):
        progress.note(f"{debate.name!r} is up to date, so no model was run.")
        issues.discard_drafts(graph, debate.name)
        return regroup(graph, stored, groups)

    def make_room() -> None:
        if kept_as:
            rename(graph, {debate.name: kept_as})
            surveys.detach(graph, kept_as)
            progress.note(f"{debate.name!r} was an analysis of other answers. It is now stored as {kept_as!r}.")

    analysis = analyze_debate(graph, earlier, judgements, groups, progress, make_room)
    if stored:
        progress.note(f"This replaces the earlier analysis named {debate.name!r}.")
    return analysis


def group_choice(options: Options, debate: Debate) -> GroupChoice:
    return GroupChoice(options.group_by, options.stakeholders, options.chat, debate.follows)


def _groups(debate: Debate, options: Options, stored: Issue | None, progress: Progress) -> FormGroups:
    """As asked. If nothing is, groups that the user asked for earlier stay, as long as their column does."""
    if stored and not (options.group_by or options.stakeholders or options.choose_again):
        old = stored.grouping
        if old.by != resolve(stored.debate.arguments, None, stored.debate.follows):
            if old.source == "inferred":
                says = "The inferred groups are kept, and any new answer is in none of them."
                progress.tell(note("kept_groups", says, advice="Give {group_by} inferred to infer them again."))
            if old.inferred or old.by in columns_of(debate.arguments):
                return partial(groups_again, stored)
            progress.note(f"The earlier run was grouped by {old.by!r}, which this file lacks. So it has other groups.")
    return partial(form_groups, choice=group_choice(options, debate), progress=progress)


def _tell_what_is_kept(options: Options, settings: Settings, progress: Progress) -> None:
    given, record = settings_for(options).record(), settings.record()
    kept = [_OPTIONS.get(key, key) for key in record if record[key] != given.get(key)]
    if spelt := [f"{{{option}}}" for option in kept if hasattr(options, option)]:
        says = f"Kept from the earlier run: {listed(spelt)}."
        progress.tell(note("kept_settings", says, advice="{choose_again} keeps only what you give again."))
