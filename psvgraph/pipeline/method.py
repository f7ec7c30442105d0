"""The method, from the arguments to the findings."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from psvgraph.chat import answers
from psvgraph.domain import (
    USER,
    Analysis,
    Debate,
    FoundPoint,
    Issue,
    Judgements,
    PointReading,
    Readings,
    Roster,
    Signature,
    Stances,
    Version,
    missing_side,
)
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.language.kits import ENGLISH, MULTILINGUAL, kit_for
from psvgraph.language.sentences import ParsedText
from psvgraph.pipeline.cluster import Cluster, open_cluster
from psvgraph.pipeline.coding import ask_coder, with_the_rest
from psvgraph.pipeline.counting import FormGroups, count, grouped
from psvgraph.pipeline.kept import Earlier, fingerprint
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import UnreadableError, load_models, parse_debate, read_stances
from psvgraph.pipeline.points import Matching
from psvgraph.pipeline.readings import concept_readings, same_points_of, with_notes
from psvgraph.pipeline.storing import erase_kept_work, fill_draft, publish_draft
from psvgraph.stages.align import align
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.coding.coder import Coder
from psvgraph.stages.coding.frame import draft_frame
from psvgraph.stages.coding.summary import draft_summary
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.outcome.stage import predict_export
from psvgraph.stages.points.selection import Selection, select_points
from psvgraph.stages.signature.selection import select_signature
from psvgraph.stages.stance.baseline import baseline_stances
from psvgraph.stages.stance.counting import mark_counted, thresholds
from psvgraph.stages.stance.opposed import split_campaigns
from psvgraph.stages.teaching.learning import Sketches
from psvgraph.support import InputError, Progress, first_few
from psvgraph.support.threads import meanwhile


def analyze_debate(
    graph: Graph,
    earlier: Earlier,
    judgements: Judgements,
    form_groups: FormGroups,
    progress: Progress,
    make_room: Callable[[], None] = lambda: None,
) -> Analysis:
    """Build a draft of `earlier.debate`, `make_room` for it, and publish it. The caller holds the lock."""
    memory = Memory(earlier.debate.name, progress)
    issue, parsed = _read_what_can_be_read(graph, earlier, judgements, memory, progress)

    # Lay the user's judgements on top, predict the winner, form the groups, and count.
    with progress.stage("Finding common ground and divides"):
        vectors = judged(issue)
        if not missing_side(issue.debate):
            model = earlier.outcome_model(progress)
            issue = replace(issue, prediction=predict_export(vectors, parsed, memory.for_concepts[ENGLISH], model))
    issue = grouped(issue, vectors, form_groups)
    analysis = count(issue, vectors)
    if chat := earlier.settings.coding_chat or earlier.settings.points.chat:
        analysis = replace(analysis, prose=draft_summary(chat, analysis, progress))
        issue = replace(issue, readings=replace(issue.readings, prose=analysis.prose))

    with progress.stage("Storing the findings"):
        fill_draft(graph, issue, analysis)
        make_room()
        # These two go first: once the issue is published, no later run would know that they hold a removed text.
        memory.save(last=True)
        if earlier.issue and not _texts(earlier.issue.debate) <= _texts(issue.debate):
            answers.erase(analysis.name)
        publish_draft(graph, issue, analysis)
    return analysis


def _read_what_can_be_read(
    graph: Graph, earlier: Earlier, judgements: Judgements, memory: Memory, progress: Progress
) -> tuple[Issue, list[ParsedText]]:
    """An answer that a model fails on is set aside. If that is most of them, the model is at fault."""
    family = issues.family_of(graph, earlier.debate.name)
    with open_cluster(earlier.settings.cluster, progress) as cluster:
        if not earlier.revises:
            load_models(earlier.settings, progress, [earlier.debate])
        while True:
            debate = earlier.debate
            uid = issues.open_draft(graph, debate, family)
            try:
                return _read(graph, uid, earlier, judgements, memory, cluster, progress)
            except InputError as error:  # After any other failure, the next run discards the draft.
                issues.discard(graph, uid)
                texts = error.texts if isinstance(error, UnreadableError) else ()
                aside = tuple(a.id for a in debate.arguments if a.text in texts or a.id in debate.set_aside)
                if not texts or len(debate.arguments) - len(debate.not_english) - len(aside) < max(len(aside), 2):
                    if not issues.uid_of(graph, debate.name):  # No issue is left by which a deletion could reach it.
                        erase_kept_work(debate.name)
                    raise
                progress.note(f"{error} It is set aside.")
                earlier = replace(earlier, debate=replace(debate, set_aside=aside))


def _read(
    graph: Graph,
    uid: str,
    earlier: Earlier,
    judgements: Judgements,
    memory: Memory,
    cluster: Cluster | None,
    progress: Progress,
) -> tuple[Issue, list[ParsedText]]:
    """All that the models have to say about the draft with this `uid`."""
    debate, settings, old = earlier.debate, earlier.settings, earlier.readings

    # Read the texts, and find the copies among them.
    parsed = parse_debate(debate, memory, progress, cluster)
    if copies := find_campaigns(debate.arguments):
        issues.store_roster(graph, uid, debate, Roster.of(debate, copies))

    # Neo4j aligns them with ConceptNet, and chooses the concepts that the debate turns on.
    embedder, multilingual = memory.for_concepts[kit_for(debate.language)], memory.for_concepts[MULTILINGUAL]
    kept, overrides = earlier.concepts(progress), judgements.overrides("concept")

    def choose_concepts() -> Signature:
        align(graph, uid, debate, parsed, embedder, progress, way=settings.alignment, multilingual=multilingual)
        options = {**settings.selection, "already_read": old.columns("concept") if old else ()}
        return select_signature(graph, uid, debate, parsed, embedder, overrides, kept, progress, **options)

    # Meanwhile, find the points that people make, and read who makes each.
    memory.save()
    with meanwhile(choose_concepts) as chosen:
        if settings.coder or settings.points.chat:
            chosen.result()  # It may refuse the debate, and should do so before anything is paid for.
        matching = Matching(debate, parsed, copies, memory, progress, settings.points.language)
        sketches = matching.sketches()
        selection, said, points = _read_points(
            earlier, judgements, kept is not None, matching, sketches, cluster, progress
        )
    signature = chosen.result()
    memory.save()

    # Read each argument's stance on each concept.
    source, (known, sources) = earlier.stance_source, earlier.stances(progress)
    if model := settings.model:
        wordings = signature.wordings
        stances = read_stances(
            debate, parsed, wordings, model, memory, progress, source=source, known=known, cluster=cluster
        )
    else:
        stances = baseline_stances(debate, parsed, signature)
    least = [thresholds(source.model, kit_for(each.language, debate.language)) for each in debate.arguments]
    stances = mark_counted(stances, signature, least)
    concepts = concept_readings(signature, stances, dict.fromkeys(stances, source) | sources, settings, embedder)

    readings = Readings(
        concepts=concepts,
        points=points,
        chosen=signature.chosen,
        points_sought=not earlier.revises or bool(old and old.points_sought),
        idle_points=tuple(selection.idle),
        same_points=same_points_of(graph, debate, selection.offered, progress),
        empty=matching.empty(said),
        sketches=sketches,
        prose=earlier.prose(selection.offered),
    )
    campaigns = split_campaigns(copies, stances | {point.text: said[point.text] for point in selection.offered})
    stays = {"relevance_model": kept is not None, "wording_model": earlier.keeps_points(kept is not None)}
    settings = replace(
        settings, earlier_chats={key: name for key, name in settings.earlier_chats.items() if stays[key]}
    )
    issue = Issue(
        debate=debate,
        roster=Roster.of(debate, campaigns, settings.count_copies),
        readings=with_notes(readings, earlier),
        judgements=judgements,
        record={"analyzed_at": datetime.now(UTC).isoformat(timespec="seconds"), **settings.record()},
        version=Version(uid, fingerprint=fingerprint(graph, debate, settings)),
        outcome_model=earlier.issue.outcome_model if earlier.issue else None,
    )
    return issue, parsed


def _read_points(
    earlier: Earlier,
    judgements: Judgements,
    keeps_concepts: bool,
    matching: Matching,
    sketches: Sketches,
    cluster: Cluster | None,
    progress: Progress,
) -> tuple[Selection, Stances, tuple[PointReading, ...]]:
    debate, settings, old = earlier.debate, earlier.settings, earlier.readings
    searched = _texts(earlier.issue.debate) if earlier.keeps_points(keeps_concepts) and earlier.issue else None
    overrides, coder = judgements.overrides("point"), None
    if settings.coder and not earlier.revises:
        coder = Coder(settings.coder, settings.coding_chat, settings.max_requests, progress)

    def find(most: int | None, taken: Sequence[FoundPoint], known: Collection[str]) -> list[FoundPoint]:
        if coder:
            return draft_frame(coder, debate, matching.matchers.language, most, taken, known)
        found = settings.search() if settings.search and not (taken or debate.set_aside) else None
        return matching.matchers.find(most, taken, known) if found is None else found

    selection = select_points(debate, matching.matchers, progress, settings.points, overrides, old, searched, find)
    if not old and (found := [f"“{each.text}”" for each in selection.offered if each.source != USER]):
        progress.note(f"The points that were found: {first_few(found)}.")
    known, sources = earlier.matches(selection.offered) if keeps_concepts or coder else ({}, {})
    now = {point.text: earlier.point_source(point) for point in selection.offered}
    if coder:
        coded = ask_coder(coder, debate, matching.parsed, selection.offered, known)
        said, taught = with_the_rest(
            coder, debate, selection.offered, coded, sketches, partial(matching.read, known={})
        )
    else:
        said, taught = matching.read(selection.offered, known, now, cluster), set()
    return selection, said, matching.readings(selection, said, now | sources, old, sources, taught)


def _texts(debate: Debate) -> set[str]:
    return {argument.text for argument in debate.arguments}
