"""The stage as a whole: from a draft with a signature to its STANCE edges."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from psvgraph.aggregate.methods import stance_values
from psvgraph.debate import Debate
from psvgraph.graph.connection import Graph
from psvgraph.graph.issues import batches
from psvgraph.graph.stances import add_stances, known_stances
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.progress import Progress
from psvgraph.stance.evidence import Claim, best_sentences
from psvgraph.stance.model import Case, Stance, StanceModel, rounded

_BATCH = 32


def store_stances(
    graph: Graph,
    uid: str,
    debate: Debate,
    parsed: Sequence[ParsedText],
    concepts: Sequence[str],
    model: StanceModel,
    embedder: Embedder,
    progress: Progress,
) -> None:
    """Predict what no earlier run under this name did. Each batch is stored at once, so little is ever lost."""
    known = known_stances(graph, debate.name, model.name)
    sentences = {argument.text: text for argument, text in zip(debate.arguments, parsed, strict=True)}
    planned: set[str] = set()
    work = []
    for batch in batches(debate.arguments, _BATCH):
        texts = [text for text in dict.fromkeys(argument.text for argument in batch) if text not in planned]
        planned.update(texts)
        cases = (Case(text, tuple(c for c in concepts if c not in known[text])) for text in texts)
        work.append([case for case in cases if case.concepts])

    # Two batches at a time keep the cores busy while one of them is quoted or stored.
    pool = ThreadPoolExecutor(2)
    try:
        with progress.stage("Predicting stances", len(debate.arguments)) as advance:
            results = pool.map(lambda cases: _predict(cases, sentences, model, embedder), work)
            for batch, new in zip(batches(debate.arguments, _BATCH), results, strict=True):
                for (text, concept), stance in new.items():
                    known[text][concept] = stance
                add_stances(graph, uid, model.name, {a.id: {c: known[a.text][c] for c in concepts} for a in batch})
                advance(len(batch))
    finally:
        pool.shutdown(cancel_futures=True)


def _predict(
    cases: Sequence[Case], parsed: Mapping[str, ParsedText], model: StanceModel, embedder: Embedder
) -> dict[tuple[str, str], Stance]:
    probabilities, claims = {}, {}
    for case, rows in zip(cases, map(rounded, model.predict(cases)), strict=True):
        sentences = tuple(sentence.text for sentence in parsed[case.text].sentences) or (case.text,)
        for concept, row, value in zip(case.concepts, rows.tolist(), stance_values(rows).tolist(), strict=True):
            probabilities[case.text, concept] = tuple(row)
            if value:
                claims[case.text, concept] = Claim(sentences, concept, value)
    quotes = dict(zip(claims, best_sentences(list(claims.values()), embedder, model), strict=True))
    return {pair: Stance(row, quotes.get(pair)) for pair, row in probabilities.items()}
