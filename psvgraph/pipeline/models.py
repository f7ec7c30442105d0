"""Runs the models on what is new, a batch at a time, here or on a cluster."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from psvgraph.domain import Debate, Known, Stances
from psvgraph.domain.stances import UNREAD
from psvgraph.graph.database import Graph
from psvgraph.graph.stances import known_stances
from psvgraph.language.embedding import load_embedder
from psvgraph.language.parsing import ParsedText, load_parser
from psvgraph.pipeline.cluster import Cluster
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.points.vectors import point_embedder
from psvgraph.stages.stance.chat import ChatStances
from psvgraph.stages.stance.local import LocalModel, local_model
from psvgraph.stages.stance.model import Case, StanceModel
from psvgraph.stages.stance.stage import Sentences, quoted_stances
from psvgraph.support import Progress, batches

_TEXTS_AT_ONCE = 128  # Enough for several of each length, which share a run.
Task = tuple[Sequence[Case], Sentences]


def load_models(settings: Settings, progress: Progress) -> None:
    with progress.stage("Loading the models"):
        load_parser(progress)
        load_embedder(progress)
        point_embedder(progress)
        if settings.model and not settings.cluster:
            settings.model.load(progress)


def parse_debate(
    debate: Debate, memory: Memory, progress: Progress, cluster: Cluster | None = None
) -> list[ParsedText]:
    """A text that is not in English gets no sentences, so no concept and no point comes from it."""
    unread = debate.unread_texts
    texts = [argument.text for argument in debate.arguments if argument.text not in unread]
    embedding = ThreadPoolExecutor(1)  # The parser takes one core. What this leaves undone is done when it is needed.

    def embed(some: Sequence[ParsedText]) -> None:
        for embedder in (memory, memory.tuned):
            embedding.submit(embedder.embed_sentences, some)

    try:
        parsed = iter(memory.parse(texts, lambda new: read_sentences(new, progress, cluster, embed)))
    finally:
        embedding.shutdown(cancel_futures=True)
    return [ParsedText(()) if argument.text in unread else next(parsed) for argument in debate.arguments]


def read_sentences(
    texts: Sequence[str],
    progress: Progress,
    cluster: Cluster | None = None,
    then: Callable[[Sequence[ParsedText]], None] = lambda some: None,
) -> list[ParsedText]:
    parsed: list[ParsedText] = []
    with progress.stage("Reading sentences", len(texts)) as advance:
        for some in (cluster.map if cluster else map)(_parse, list(batches(texts, _TEXTS_AT_ONCE))):
            parsed += some
            then(some)
            advance(len(some))
    return parsed


def _parse(texts: Sequence[str]) -> list[ParsedText]:
    return load_parser().parse(texts)


def read_stances(
    graph: Graph,
    debate: Debate,
    parsed: Sequence[ParsedText],
    concepts: Sequence[str],
    model: StanceModel,
    code: str,
    memory: Memory,
    cluster: Cluster | None,
    progress: Progress,
) -> Stances:
    """Ask the model only what no earlier run under this name did. Each batch is kept at once."""
    question = (debate.question or "") if isinstance(model, ChatStances | LocalModel) else None
    source = repr((model.name, code, question))
    known = known_stances(graph, debate.name, model.name, code, question) | memory.kept_stances(source)
    cases = missing(debate, concepts, known)
    cluster = cluster if model is local_model() else None
    if cases and not cluster:
        model.load(progress)
    if isinstance(model, ChatStances):
        model.fetch(cases, progress)
    work = _predict_on_worker if cluster else lambda task: quoted_stances(task[0], task[1], model, memory)
    for found in in_batches("Predicting stances", cases, debate, parsed, work, cluster, progress):
        memory.keep_stances(source, found)
        known |= found
    return columns_of(debate, concepts, known)


def columns_of(debate: Debate, wordings: Sequence[str], known: Known) -> Stances:
    unread = debate.unread_texts
    return {each: [UNREAD if a.text in unread else known[a.text, each] for a in debate.arguments] for each in wordings}


def missing(debate: Debate, wordings: Sequence[str], known: Known) -> list[Case]:
    unread = debate.unread_texts
    texts = dict.fromkeys(argument.text for argument in debate.arguments if argument.text not in unread)
    wanted = (
        Case(text, tuple(each for each in wordings if (text, each) not in known), debate.question) for text in texts
    )
    return [case for case in wanted if case.concepts]


def in_batches(
    title: str,
    cases: Sequence[Case],
    debate: Debate,
    parsed: Sequence[ParsedText],
    work: Callable[[Task], Known],
    cluster: Cluster | None,
    progress: Progress,
) -> Iterator[Known]:
    sentences = {a.text: tuple(s.text for s in p.sentences) for a, p in zip(debate.arguments, parsed, strict=True)}
    tasks = [(batch, {case.text: sentences[case.text] for case in batch}) for batch in batches(cases, _TEXTS_AT_ONCE)]
    pool = ThreadPoolExecutor(2)  # Two batches at a time keep the cores busy while one of them is quoted.
    try:
        with progress.stage(title, len(cases)) as advance:
            for (batch, _), found in zip(
                tasks, cluster.map(work, tasks) if cluster else pool.map(work, tasks), strict=True
            ):
                yield found
                advance(len(batch))
    finally:
        pool.shutdown(cancel_futures=True)


def _predict_on_worker(task: Task) -> Known:
    return quoted_stances(*task, local_model(), load_embedder())
