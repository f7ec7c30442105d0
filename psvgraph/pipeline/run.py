"""The main job, stage by stage: parse, align, choose concepts, predict stances and the outcome, group, publish."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import Any

from psvgraph.chat import answers
from psvgraph.chat.model import check_server
from psvgraph.domain.analysis import Analysis
from psvgraph.domain.corrections import Corrections
from psvgraph.domain.debate import Debate, check_debate, missing_side
from psvgraph.domain.vectors import Vectors
from psvgraph.graph import conceptnet, issues
from psvgraph.graph.connection import Graph
from psvgraph.graph.export import read_grouping, read_vectors
from psvgraph.graph.stakeholders import store_groups
from psvgraph.language.parsing import ParsedText
from psvgraph.pipeline.drafting import build_draft, load_models
from psvgraph.pipeline.kept import Chosen, earlier_choice, still_fits
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.settings import Settings
from psvgraph.pipeline.startup import connect_while, issue_lock
from psvgraph.stages.corrections.apply import without_removed
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.outcome.model import load_model
from psvgraph.stages.outcome.prediction import Prediction
from psvgraph.stages.outcome.stage import predict_export, store_prediction
from psvgraph.stages.stakeholders.choice import GroupChoice, KeptGroups, form_groups
from psvgraph.stages.stance import baseline
from psvgraph.support.errors import InputError
from psvgraph.support.progress import Progress


def run(debate: Debate, settings: Settings, groups: GroupChoice, progress: Progress) -> Analysis:
    """Analyse a debate and publish it, unless the graph already holds just this analysis."""
    check_debate(debate)
    groups.check(debate.arguments)
    for chat in filter(None, (settings.filters.chat, groups.chat)):
        check_server(chat)
    if settings.model is None:
        baseline.require_sides(debate.arguments)

    with (
        connect_while(lambda: load_models(settings, progress), progress) as graph,
        issue_lock(debate.name, progress),
    ):
        issue = issues.find(graph, debate.name)
        corrections = stored_corrections(graph, debate.name)
        debate = without_removed(debate, corrections.removed, corrections.removed_authors)
        check_debate(debate)
        fingerprint = _fingerprint(graph, debate, settings)
        if issue and issue["fingerprint"] == fingerprint and settings.choose != "now":
            progress.note(f"{debate.name!r} is up to date, so no model was run.")
            issues.discard_drafts(graph, debate.name)
            return regroup(graph, issue, groups, "P0", progress)
        analysis = rebuild(graph, debate, settings, groups, corrections, progress)
        if issue:
            progress.note(f"This replaces the earlier analysis named {debate.name!r}.")
        return analysis


def rebuild(
    graph: Graph,
    debate: Debate,
    settings: Settings,
    groups: GroupChoice | KeptGroups,
    corrections: Corrections,
    progress: Progress,
) -> Analysis:
    """Build a draft, and put it in the place of the issue of its name. The caller holds that issue's lock."""
    memory = Memory(debate.name)
    kept = kept_concepts(graph, debate, settings, progress)
    uid, parsed, chosen = build_draft(graph, debate, settings, corrections, kept, memory, progress)
    record = {
        "stance_model": settings.record()["stance_model"],
        "method": json.dumps(settings.record()),
        "fingerprint": _fingerprint(graph, debate, settings),
        "analyzed_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "psv_input_notes": list(debate.notes),
        "psv_chosen": chosen.to_json(),
        "psv_corrections": corrections.to_json(),
    }
    with progress.stage("Finding common ground and divides"):
        vectors = read_vectors(graph, {**issues.draft(graph, debate.name, uid), **record})
        prediction = _predict_outcome(debate, vectors, parsed, memory)
        vectors = replace(vectors, outcome=prediction.outcome if prediction else None)
    analysis = analyze_groups(vectors, form_groups(vectors, groups, progress))
    with progress.stage("Storing the findings"):
        # These two go first: once the issue is published, no later run would know that they hold a removed text.
        memory.save()
        if _loses_text(graph, debate):
            answers.erase(debate.name)
        with graph.transaction() as transaction:
            issues.publish(transaction, uid, debate.name, record, len(debate.arguments))
            store_groups(transaction, uid, analysis)
            if prediction:
                store_prediction(transaction, uid, vectors, prediction)
        issues.discard_drafts(graph, debate.name)
    return analysis


def regroup(
    graph: Graph, issue: dict[str, Any], groups: GroupChoice | None, method: str, progress: Progress
) -> Analysis:
    """A published issue with these groups, which are stored if they are new. None means those that it has."""
    vectors, stored = read_vectors(graph, issue), read_grouping(graph, issue)
    grouping = form_groups(vectors, groups, progress) if groups else stored
    if not grouping.groups and grouping != stored:
        raise InputError(f"{' '.join(grouping.notes)} The stored groups stay. Try other names with --stakeholder.")
    analysis = analyze_groups(vectors, grouping, method)
    if grouping != stored:
        with graph.transaction() as transaction:
            store_groups(transaction, issue["uid"], analysis if method == "P0" else analyze_groups(vectors, grouping))
    return analysis


def stored_corrections(graph: Graph, name: str) -> Corrections:
    return Corrections.from_json((issues.find(graph, name) or {}).get("psv_corrections"))


def kept_concepts(graph: Graph, debate: Debate, settings: Settings, progress: Progress) -> Chosen | None:
    """The published issue's concepts, unless it is time to choose again."""
    issue = issues.find(graph, debate.name)
    if issue is None or settings.choose == "now":
        return None
    chosen = earlier_choice(graph, issue, debate)
    if settings.choose == "never":
        return chosen
    if not still_fits(chosen, issue, debate, settings.record()):
        return None
    progress.note("The earlier concepts are kept, so only what is new is read. --choose-again chooses them afresh.")
    return chosen


def _predict_outcome(
    debate: Debate, vectors: Vectors, parsed: Sequence[ParsedText], memory: Memory
) -> Prediction | None:
    return (
        None if missing_side(debate) else predict_export(vectors, parsed, memory.embed_sentences(parsed), load_model())
    )


def _loses_text(graph: Graph, debate: Debate) -> bool:
    issue = issues.find(graph, debate.name)
    before = graph.read("pipeline/signature/earlier", uid=issue["uid"])[0]["texts"] if issue else []
    return not set(before) <= {argument.text for argument in debate.arguments}


def _fingerprint(graph: Graph, debate: Debate, settings: Settings) -> str:
    """Of all that a result depends on, but for the corrections, which change only together with the result."""
    inputs = json.dumps([asdict(debate), settings.record(), conceptnet.revision(graph)], sort_keys=True)
    return hashlib.sha256(inputs.encode()).hexdigest()
