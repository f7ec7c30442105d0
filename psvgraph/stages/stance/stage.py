"""The stage as a whole: from a draft with a signature to its STANCE edges."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from psvgraph.domain.debate import Debate
from psvgraph.domain.stances import Stance, rounded, stance_values
from psvgraph.graph.connection import Graph
from psvgraph.graph.stances import add_stances, known_stances
from psvgraph.language.embedding import Embedder, load_embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.pipeline.cluster import Cluster
from psvgraph.stages.stance.chat import ChatStances, bare_note
from psvgraph.stages.stance.evidence import Claim, best_sentences
from psvgraph.stages.stance.local import local_model
from psvgraph.stages.stance.model import Case, StanceModel
from psvgraph.support.batches import batches
from psvgraph.support.progress import Progress

_BATCH = 32
Sentences = Mapping[str, tuple[str, ...]]  # by text


def store_stances(
    graph: Graph,
    uid: str,
    debate: Debate,
    parsed: Sequence[ParsedText],
    concepts: Sequence[str],
    model: StanceModel,
    embedder: Embedder,
    cluster: Cluster | None,
    progress: Progress,
) -> list[str]:
    """Predict what no earlier run under this name did, and return any notes on it.

    Each batch is stored at once, so little is ever lost.
    """
    chat = model if isinstance(model, ChatStances) else None
    known = known_stances(graph, debate.name, model.name, (debate.question or "") if chat else None)
    sentences = {
        a.text: tuple(each.text for each in p.sentences) for a, p in zip(debate.arguments, parsed, strict=True)
    }
    planned: set[str] = set()
    work = []
    for batch in batches(debate.arguments, _BATCH):
        texts = [text for text in dict.fromkeys(argument.text for argument in batch) if text not in planned]
        planned.update(texts)
        wanted = (Case(text, tuple(c for c in concepts if c not in known[text]), debate.question) for text in texts)
        work.append([case for case in wanted if case.concepts])
    cluster = cluster if model is local_model() else None
    if any(work) and not cluster:
        model.load(progress)
    if chat:
        chat.fetch([case for cases in work for case in cases], progress)

    # Two batches at a time keep the cores busy while one of them is quoted or stored.
    pool = ThreadPoolExecutor(2)
    try:
        with progress.stage("Predicting stances", len(debate.arguments)) as advance:
            tasks = [(cases, {case.text: sentences[case.text] for case in cases}) for cases in work if cases]
            if cluster:
                results = cluster.map(_predict_on_worker, tasks)
            else:
                results = pool.map(lambda task: _predict(task[0], task[1], model, embedder), tasks)
            for batch, cases in zip(batches(debate.arguments, _BATCH), work, strict=True):
                for (text, concept), stance in (next(results) if cases else {}).items():
                    known[text][concept] = stance
                add_stances(graph, uid, model.name, {a.id: {c: known[a.text][c] for c in concepts} for a in batch})
                advance(len(batch))
    finally:
        pool.shutdown(cancel_futures=True)
    bare = sum(known[argument.text][concept].bare_label for argument in debate.arguments for concept in concepts)
    return [bare_note(bare, len(debate.arguments) * len(concepts))] if bare else []


def _predict_on_worker(task: tuple[Sequence[Case], Sentences]) -> dict[tuple[str, str], Stance]:
    return _predict(*task, local_model(), load_embedder())


def _predict(
    cases: Sequence[Case], sentences: Sentences, model: StanceModel, embedder: Embedder
) -> dict[tuple[str, str], Stance]:
    chat = model if isinstance(model, ChatStances) else None
    stances, claims = {}, {}
    for case, rows in zip(cases, map(rounded, model.predict(cases)), strict=True):
        for concept, row, value in zip(case.concepts, rows.tolist(), stance_values(rows).tolist(), strict=True):
            stances[case.text, concept] = Stance(tuple(row), None, bool(chat and chat.is_bare(case, concept)))
            if value:
                claims[case.text, concept] = Claim(sentences[case.text] or (case.text,), concept, value)
    judge = None if chat else model  # It would be paid for every sentence.
    quotes = dict(zip(claims, best_sentences(list(claims.values()), embedder, judge), strict=True))
    return {pair: stance._replace(quote=quotes.get(pair)) for pair, stance in stances.items()}
