"""Runs the models on what is new, a batch at a time, here or on a cluster."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from psvgraph.domain import Argument, Debate, Known, Provenance, Stance, Stances
from psvgraph.domain.stances import UNREAD
from psvgraph.language.embedding import Embedder, concept_embedder, point_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.language.kits import ENGLISH, KITS, Kit, kit_for
from psvgraph.language.networks.hub import fetch_models
from psvgraph.language.parsing import parse_arguments, sentences_in
from psvgraph.language.sentences import ParsedText
from psvgraph.pipeline.cluster import Cluster
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.points.texts import parts_of
from psvgraph.stages.stance.chat import ChatStances
from psvgraph.stages.stance.choice import StoredModel
from psvgraph.stages.stance.local import LocalModel, load_for, local_model
from psvgraph.stages.stance.model import Case, StanceModel
from psvgraph.stages.stance.stage import quoted_stances
from psvgraph.support import InputError, Progress, PsvgraphError, abridged, batches
from psvgraph.support.threads import side_by_side

_TEXTS_AT_ONCE = 128  # Enough for several of each length, which share a run.
Work = Callable[[Sequence[Any]], dict[Any, Any]]  # a model's, on a batch
Task = Sequence[tuple[Case, tuple[str, ...]]]  # each case with the sentences of its text


class UnreadableError(InputError):
    """A model failed on some `texts`, and on those alone. A run sets them aside and goes on."""

    texts: frozenset[str]


def load_models(settings: Settings, progress: Progress, debates: Sequence[Debate] = ()) -> None:
    """Those that the languages of the `debates` need, or else the English ones."""
    kits = {kit_for(code) for each in debates for code in each.languages} if debates else {ENGLISH}
    model = None if settings.cluster or isinstance(settings.model, StoredModel) else settings.model
    for_stances = {kit_for(each.language) for each in debates} or {ENGLISH}
    networks = [each for kit in kits for each in (kit.vectors, kit.point_reader)]
    networks += [model.network(kit) for kit in for_stances] if isinstance(model, LocalModel) else []

    def load_networks() -> None:
        fetch_models([each.model for each in networks], progress)
        for kit in kits:
            concept_embedder(kit, progress)
            point_embedder(progress, kit)
        if model:
            for kit in for_stances:
                load_for(model, kit, progress)

    with progress.stage("Loading the models"):
        side_by_side(load_networks, lambda: ENGLISH in kits and load_parser(progress))


def parse_debate(
    debate: Debate, memory: Memory, progress: Progress, cluster: Cluster | None = None
) -> list[ParsedText]:
    embedding = ThreadPoolExecutor(1)  # The parser takes one core. What this leaves undone is done when it is needed.
    english = {each.text for each in debate.arguments if kit_for(each.language, debate.language) == ENGLISH}

    def embed(found: Mapping[str, ParsedText]) -> None:
        some = [parsed for text, parsed in found.items() if text in english]
        embedding.submit(memory.for_concepts[ENGLISH].embed_sentences, some)
        sentences = [sentence.text for text in some for sentence in text.sentences]
        embedding.submit(memory.for_points[ENGLISH].embed, [part for _, part in parts_of(sentences)])

    read_new = partial(read_sentences, progress=progress, cluster=cluster, then=embed)
    try:
        return sentences_in(debate, lambda arguments: memory.parse(arguments, read_new))
    finally:
        embedding.shutdown(cancel_futures=True)


def read_sentences(
    arguments: Sequence[Argument],
    progress: Progress,
    cluster: Cluster | None = None,
    then: Callable[[Mapping[str, ParsedText]], None] = lambda found: None,
) -> list[ParsedText]:
    parsed, bare = dict[str, ParsedText](), [Argument("", each.text, language=each.language) for each in arguments]
    for found in _in_batches("Reading sentences", bare, [each.text for each in bare], _parse, cluster, progress):
        parsed |= found
        then(found)
    return [parsed[each.text] for each in arguments]


def read_stances(
    debate: Debate,
    parsed: Sequence[ParsedText],
    concepts: Sequence[str],
    model: StanceModel,
    memory: Memory,
    progress: Progress,
    *,
    source: Provenance,
    known: Known,
    cluster: Cluster | None,
) -> Stances:
    """Ask the model only what is not `known`, nor kept from a run that was cut short. Each batch is kept at once."""
    known = known | memory.kept_stances(repr(source))
    every = missing(debate, concepts, known)
    cluster = cluster if isinstance(model, LocalModel) else None
    if isinstance(model, ChatStances):
        model.fetch(every, progress)
    for kit in KITS.values():
        if cases := [case for case in every if kit_for(case.language, debate.language) == kit]:
            if not cluster:
                load_for(model, kit, progress)
            work = (
                partial(_predict_on_worker, model.name, kit)
                if cluster
                else partial(_predict, model, memory.for_concepts[kit])
            )
            for found in in_batches("Predicting stances", cases, debate, parsed, work, cluster, progress):
                memory.keep_stances(repr(source), found)
                known |= found
    return columns_of(debate, concepts, known)


def columns_of(debate: Debate, wordings: Sequence[str], known: Known) -> Stances:
    unread = debate.unread_texts
    return {each: [UNREAD if a.text in unread else known[a.text, each] for a in debate.arguments] for each in wordings}


def missing(debate: Debate, wordings: Sequence[str], known: Known) -> list[Case]:
    unread = debate.unread_texts
    texts = {argument.text: argument.language for argument in debate.arguments if argument.text not in unread}
    wanted = (
        Case(text, tuple(each for each in wordings if (text, each) not in known), debate.question, language)
        for text, language in texts.items()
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
    items = [(case, sentences[case.text]) for case in cases]
    same = dict[Stance, Stance]()  # Most stances equal some other, and one copy of each takes far less memory.
    for found in _in_batches(title, items, [case.text for case in cases], work, cluster, progress):
        yield {pair: same.setdefault(stance, stance) for pair, stance in found.items()}


def _in_batches(
    title: str, items: Sequence[Any], texts: Sequence[str], work: Work, cluster: Cluster | None, progress: Progress
) -> Iterator[Any]:
    """What `work` gives for each batch. If it fails on any items, their `texts` are raised after all the rest."""
    tasks, failures = list(batches(list(zip(texts, items, strict=True)), _TEXTS_AT_ONCE)), dict[str, str]()
    pool = ThreadPoolExecutor(2)  # Two batches at a time keep the cores busy while one of them is quoted.
    try:
        with progress.stage(title, len(items)) as advance:
            results = (cluster.map if cluster else pool.map)(partial(_sparing, work), tasks)
            for task, (found, failed) in zip(tasks, results, strict=True):
                failures |= failed
                yield found
                advance(len(task))
    finally:
        pool.shutdown(cancel_futures=True)
    if failures:
        text, cause = next(iter(failures.items()))
        error = UnreadableError(f"A model failed on “{abridged(text)}” ({cause}). Please report this.")
        error.texts = frozenset(failures)
        raise error


def _sparing(work: Work, batch: Sequence[tuple[str, Any]]) -> tuple[dict[Any, Any], dict[str, str]]:
    """What `work` gives for all of a batch but the items that it fails on, and why it failed, by their texts."""
    try:
        return work([item for _, item in batch]), {}
    except (PsvgraphError, MemoryError, OSError):  # These are no fault of a text.
        raise
    except Exception as error:
        if len(batch) == 1:
            return {}, {batch[0][0]: f"{type(error).__name__}: {error}"}
    half = len(batch) // 2
    (first, failed), (second, also_failed) = _sparing(work, batch[:half]), _sparing(work, batch[half:])
    return first | second, failed | also_failed


def _parse(arguments: Sequence[Argument]) -> dict[str, ParsedText]:
    return dict(zip((each.text for each in arguments), parse_arguments(arguments), strict=True))


def _predict(model: StanceModel, embedder: Embedder, task: Task) -> Known:
    return quoted_stances([case for case, _ in task], {case.text: some for case, some in task}, model, embedder)


def _predict_on_worker(model: str, kit: Kit, task: Task) -> Known:
    return _predict(local_model(model), concept_embedder(kit), task)
