"""The pipeline's stages, run on drafts that are never published."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from psvgraph.domain.debate import Debate
from psvgraph.domain.stances import Probabilities
from psvgraph.graph import issues
from psvgraph.graph.campaigns import store_campaigns
from psvgraph.graph.connection import Graph
from psvgraph.graph.export import read_vectors
from psvgraph.language.embedding import load_embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.pipeline.drafting import choose_concepts, load_models, read_sentences
from psvgraph.pipeline.run import kept_concepts, stored_corrections
from psvgraph.pipeline.settings import Settings
from psvgraph.pipeline.startup import connect_while, issue_lock
from psvgraph.stages.align import align
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.signature.own import own_names
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.model import StanceModel
from psvgraph.stages.stance.pairs import predict_pairs
from psvgraph.support.errors import InputError
from psvgraph.support.progress import Progress

# One name for every draft, so that the next evaluation clears away that of one that was killed.
_NAME = "(evaluation)"


def signature_of(
    debate: Debate, settings: Settings, progress: Progress, *, paths: bool = True, stored: bool = False
) -> list[str]:
    """The concepts that an analysis would choose, by rank. With `stored`, one that follows the issue of its name."""
    if settings.concepts < 1 and not settings.own_concepts:
        raise InputError("An evaluation needs concepts. Give --concepts a number such as 30.")
    with _aligned_draft(debate, paths, progress) as (graph, uid, parsed):
        corrections = stored_corrections(graph, debate.name) if stored else None
        kept = kept_concepts(graph, debate, settings, progress) if stored else None
        return choose_concepts(graph, uid, debate, parsed, settings, load_embedder(), progress, corrections, kept)[0]


def stances_of(
    debate: Debate, wanted: Sequence[tuple[int, str]], model: StanceModel | None, progress: Progress
) -> Probabilities:
    """One row for each (position of an argument, concept). No model means the baseline."""
    if model:
        pairs = [(debate.arguments[a].text, concept) for a, concept in wanted]
        return predict_pairs(pairs, model, progress, [debate.question] * len(pairs))
    names = {concept: own_names([concept])[0] for _, concept in wanted}
    settings = Settings(0, tuple(names.values()), "paper")
    with _aligned_draft(debate, True, progress) as (graph, uid, parsed):
        concepts, _ = choose_concepts(graph, uid, debate, parsed, settings, load_embedder(), progress)
        baseline.store_baseline(graph, uid, debate, parsed, concepts)
        vectors = read_vectors(graph, {**issues.draft(graph, _NAME, uid), "analyzed_at": None, "method": "{}"})
    column = {concept.name: c for c, concept in enumerate(vectors.concepts)}
    return np.array([vectors.psv[a, column[names[concept]]] for a, concept in wanted])


@contextmanager
def _aligned_draft(debate: Debate, paths: bool, progress: Progress) -> Iterator[tuple[Graph, str, list[ParsedText]]]:
    with connect_while(lambda: load_models(Settings(0), progress), progress) as graph:
        parsed = read_sentences([argument.text for argument in debate.arguments], progress)
        with issue_lock(_NAME, progress):
            try:
                uid = issues.open_draft(graph, replace(debate, name=_NAME))
                store_campaigns(graph, uid, debate, find_campaigns(debate.arguments), count_copies=False)
                align(graph, uid, debate, parsed, load_embedder(progress), progress, paths=paths)
                yield graph, uid, parsed
            finally:
                issues.discard_drafts(graph, _NAME)
