"""The stages that run models: from a debate to a draft with all its stances."""

from collections.abc import Sequence

from psvgraph.domain.corrections import Corrections
from psvgraph.domain.debate import Debate
from psvgraph.graph import issues
from psvgraph.graph.campaigns import split_campaigns, store_campaigns
from psvgraph.graph.connection import Graph
from psvgraph.language.embedding import Embedder, load_embedder
from psvgraph.language.parsing import ParsedText, load_parser
from psvgraph.pipeline.cluster import Cluster, open_cluster
from psvgraph.pipeline.kept import Chosen
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.align import align
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.corrections.apply import correct_draft
from psvgraph.stages.read.cautions import cautions
from psvgraph.stages.signature import ChosenConcept, select_signature
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.head import usual_favor
from psvgraph.stages.stance.stage import store_stances
from psvgraph.support.batches import batches
from psvgraph.support.errors import InputError
from psvgraph.support.progress import Progress

_TEXTS_AT_ONCE = 256


def build_draft(
    graph: Graph,
    debate: Debate,
    settings: Settings,
    corrections: Corrections,
    kept: Chosen | None,
    memory: Memory,
    progress: Progress,
) -> tuple[str, list[ParsedText], Chosen]:
    """The draft's uid, the parsed arguments, and the concepts as they were chosen."""
    with open_cluster(settings.cluster, progress) as cluster:
        if settings.choose != "never":
            load_models(settings, progress)
        texts = [argument.text for argument in debate.arguments]
        parsed = memory.parse(texts, lambda new: read_sentences(new, progress, cluster))
        uid = issues.open_draft(graph, debate)
        try:
            campaigns = find_campaigns(debate.arguments)
            store_campaigns(graph, uid, debate, campaigns, settings.count_copies)
            align(graph, uid, debate, parsed, memory, progress)
            concepts, chosen = choose_concepts(
                graph, uid, debate, parsed, settings, memory, progress, corrections, kept
            )
        except InputError:
            issues.discard(graph, uid)
            raise
        memory.save()
        if settings.model:
            notes = store_stances(graph, uid, debate, parsed, concepts, settings.model, memory, cluster, progress)
        else:
            baseline.store_baseline(graph, uid, debate, parsed, concepts)
            notes = [baseline.CAUTION]
    campaigns = split_campaigns(graph, uid, debate, campaigns, concepts, settings.count_copies)
    correct_draft(graph, uid, debate, parsed, corrections, [] if settings.count_copies else campaigns, memory)
    graph.write(
        "pipeline/issues/add_notes", uid=uid, notes=[n for n in (*cautions(debate), *notes) if n not in debate.notes]
    )
    return uid, parsed, Chosen(chosen, *((kept.arguments, kept.changes) if kept else (len(texts), 0)))


def load_models(settings: Settings, progress: Progress) -> None:
    with progress.stage("Loading the models"):
        load_parser(progress)
        load_embedder(progress)
        if settings.model and not settings.cluster:
            settings.model.load(progress)


def read_sentences(texts: Sequence[str], progress: Progress, cluster: Cluster | None = None) -> list[ParsedText]:
    parsed: list[ParsedText] = []
    with progress.stage("Reading sentences", len(texts)) as advance:
        for some in (cluster.map if cluster else map)(_parse, list(batches(texts, _TEXTS_AT_ONCE))):
            parsed += some
            advance(len(some))
    return parsed


def _parse(texts: Sequence[str]) -> list[ParsedText]:
    return load_parser().parse(texts)


def choose_concepts(
    graph: Graph,
    uid: str,
    debate: Debate,
    parsed: Sequence[ParsedText],
    settings: Settings,
    embedder: Embedder,
    progress: Progress,
    corrections: Corrections | None = None,
    kept: Chosen | None = None,
) -> tuple[list[str], list[ChosenConcept]]:
    """Give an aligned draft its signature. Return its names by rank, and the concepts before any correction."""
    with progress.stage("Choosing concepts"):
        signature, chosen = select_signature(
            graph,
            uid,
            debate,
            parsed,
            embedder,
            size=settings.concepts,
            own=settings.own_concepts,
            method=settings.signature,
            filters=settings.filters,
            count_copies=settings.count_copies,
            corrections=corrections,
            kept=kept.perspectives if kept else None,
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
    return concepts, chosen
