"""The main job, stage by stage: parse, align, choose concepts, predict stances and the outcome, group, publish."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import Any

from psvgraph import conceptnet
from psvgraph.align import align
from psvgraph.analysis import Analysis, analyze_groups
from psvgraph.chat.model import ChatModel, check_server
from psvgraph.debate import Debate, check_debate
from psvgraph.errors import InputError
from psvgraph.graph import issues
from psvgraph.graph.connection import Graph
from psvgraph.graph.export import read_grouping, read_vectors
from psvgraph.graph.stakeholders import store_groups
from psvgraph.language import embedding
from psvgraph.language.parsing import ParsedText, load_parser
from psvgraph.outcome.model import load_model
from psvgraph.outcome.stage import predict_export, store_prediction
from psvgraph.progress import Progress
from psvgraph.read.cautions import cautions
from psvgraph.read.contests import missing_side
from psvgraph.signature import select_signature
from psvgraph.signature.filters import NO_FILTERS, Filters, choose_filters
from psvgraph.stakeholders.choice import GroupChoice, form_groups
from psvgraph.stance import baseline
from psvgraph.stance.choice import named_chat, open_model
from psvgraph.stance.head import usual_favor
from psvgraph.stance.model import StanceModel
from psvgraph.stance.stage import store_stances
from psvgraph.startup import connect_while, issue_lock
from psvgraph.version import __version__


@dataclass(frozen=True)
class Settings:
    """Everything but the debate that the vectors depend on."""

    concepts: int
    own_concepts: tuple[str, ...]
    signature: str
    stance_model: str | ChatModel
    filters: Filters = NO_FILTERS


def plan(
    concepts: int,
    own_concepts: Iterable[str],
    signature: str,
    filters: Iterable[str],
    stance_model: str | ChatModel,
    chat_model: str | ChatModel | None,
    group_by: str | None,
    stakeholders: Iterable[str],
) -> tuple[Settings, GroupChoice]:
    """From the arguments of `analyze` to those of `run`."""
    chat = named_chat(chat_model, stance_model)
    settings = Settings(concepts, names(own_concepts), signature, stance_model, choose_filters(filters, chat))
    return settings, GroupChoice(group_by, names(stakeholders), chat)


def names(given: Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def run(debate: Debate, settings: Settings, groups: GroupChoice, progress: Progress) -> Analysis:
    """Analyse a debate and publish it, unless the graph already holds just this analysis."""
    check_debate(debate)
    groups.check(debate.arguments)
    if settings.concepts < 0 or not (settings.concepts or settings.own_concepts):
        raise InputError("An analysis needs concepts. Give --concepts a number such as 30, or add one with --concept.")
    model = open_model(settings.stance_model)
    for chat in filter(None, (settings.filters.chat, groups.chat)):
        check_server(chat)
    if model is None:
        baseline.require_sides(debate.arguments)
    debate = replace(debate, notes=(*debate.notes, *cautions(debate), *([] if model else [baseline.CAUTION])))

    with (
        connect_while(lambda: load_models(model, progress), progress) as graph,
        issue_lock(debate.name, progress),
    ):
        record = _record(graph, debate, settings, model)
        issue = issues.find(graph, debate.name)
        if issue and issue["fingerprint"] == record["fingerprint"]:
            progress.note(f"{debate.name!r} is up to date, so no model was run.")
            issues.discard_drafts(graph, debate.name)
            return regroup(graph, issue, groups, "P0", progress)

        load_models(model, progress)
        parsed = read_sentences(debate, progress)
        uid = _build_draft(graph, debate, parsed, settings, model, progress)
        with progress.stage("Finding common ground and divides"):
            record["analyzed_at"] = datetime.now(UTC).isoformat(timespec="seconds")
            vectors = read_vectors(graph, {**issues.draft(graph, debate.name, uid), **record})
        prediction = None
        if not missing_side(debate):
            with progress.stage("Weighing the arguments"):
                prediction = predict_export(
                    vectors, parsed, embedding.load_embedder().embed_sentences(parsed), load_model()
                )
                vectors = replace(vectors, outcome=prediction.outcome)
        analysis = analyze_groups(vectors, form_groups(vectors, groups, progress))
        with progress.stage("Storing the findings"):
            with graph.transaction() as transaction:
                issues.publish(transaction, uid, debate.name, record)
                store_groups(transaction, uid, analysis)
                if prediction:
                    store_prediction(transaction, uid, vectors, prediction)
            issues.discard_drafts(graph, debate.name)
        if issue:
            progress.note(f"This replaces the earlier analysis named {debate.name!r}.")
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


def load_models(model: StanceModel | None, progress: Progress) -> None:
    with progress.stage("Loading the models"):
        load_parser(progress)
        embedding.load_embedder(progress)
        if model:
            model.load(progress)


def read_sentences(debate: Debate, progress: Progress) -> list[ParsedText]:
    with progress.stage("Reading sentences", len(debate.arguments)) as advance:
        return load_parser(progress).parse([argument.text for argument in debate.arguments], advance)


def choose_concepts(graph: Graph, uid: str, debate: Debate, settings: Settings, progress: Progress) -> list[str]:
    """Give an aligned draft its signature, and return the names by rank."""
    embedder = embedding.load_embedder(progress)
    with progress.stage("Choosing concepts"):
        signature = select_signature(
            graph,
            uid,
            debate,
            embedder,
            size=settings.concepts,
            own=settings.own_concepts,
            method=settings.signature,
            filters=settings.filters,
            progress=progress,
        )
    if not signature:
        raise InputError(
            f"No concept recurs in {debate.name!r}. Bring more arguments, in English, "
            "or name concepts yourself with `psvgraph analyze --concept NAME`."
        )
    concepts = [perspective.name for perspective in signature]
    favor = dict(zip(concepts, usual_favor(embedder.embed(concepts)).tolist(), strict=True))
    graph.write("pipeline/signature/set_usual_favor", uid=uid, favor=favor)
    return concepts


def _build_draft(
    graph: Graph,
    debate: Debate,
    parsed: list[ParsedText],
    settings: Settings,
    model: StanceModel | None,
    progress: Progress,
) -> str:
    embedder = embedding.load_embedder(progress)
    uid = issues.open_draft(graph, debate)
    try:
        align(graph, uid, debate, parsed, embedder, progress)
        concepts = choose_concepts(graph, uid, debate, settings, progress)
    except InputError:
        issues.discard(graph, uid)
        raise
    if model:
        notes = store_stances(graph, uid, debate, parsed, concepts, model, embedder, progress)
        graph.write("pipeline/issues/add_notes", uid=uid, notes=notes)
    else:
        baseline.store_baseline(graph, uid, debate, parsed, concepts)
    return uid


def _record(graph: Graph, debate: Debate, settings: Settings, model: StanceModel | None) -> dict[str, Any]:
    """The issue's properties that say how it was made. The fingerprint covers all that a result depends on."""
    method: dict[str, Any] = {
        "concepts": settings.concepts,
        "own_concepts": settings.own_concepts,
        "signature": settings.signature,
        "stance_model": model.name if model else baseline.NAME,
        "embedding_model": embedding.MODEL,
        "psvgraph": __version__,
    }
    if settings.filters.names:
        method["filters"] = settings.filters.names
    if settings.filters.chat:
        method["relevance_model"] = settings.filters.chat.name
    inputs = json.dumps([asdict(debate), method, conceptnet.revision(graph)], sort_keys=True)
    return {
        "stance_model": method["stance_model"],
        "method": json.dumps(method),
        "fingerprint": hashlib.sha256(inputs.encode()).hexdigest(),
    }
