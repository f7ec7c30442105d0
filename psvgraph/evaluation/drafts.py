"""The pipeline's stages, run on drafts that are never published."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from psvgraph.domain import Debate, Issue, Probabilities, Roster, Signature
from psvgraph.graph import issues
from psvgraph.language.detection import with_languages
from psvgraph.language.embedding import concept_embedder
from psvgraph.language.kits import kit_for
from psvgraph.language.sentences import ParsedText
from psvgraph.pipeline.kept import Earlier
from psvgraph.pipeline.models import load_models, read_sentences
from psvgraph.pipeline.settings import Settings
from psvgraph.pipeline.startup import connect_while, family_lock
from psvgraph.stages.align import align
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.points.matchers import Matchers
from psvgraph.stages.signature.own import own_names
from psvgraph.stages.signature.selection import select_signature
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.model import StanceModel
from psvgraph.stages.stance.pairs import predict_pairs
from psvgraph.support import InputError, Progress

# One name for every draft, so that the next evaluation clears away that of one that was killed.
_NAME = "(evaluation)"


def signature_of(debate: Debate, settings: Settings, progress: Progress, stored: Issue | None = None) -> Signature:
    """The concepts that an analysis would choose, by rank. It may be one that replaces a `stored` issue."""
    if settings.concepts < 1 and not settings.own_concepts:
        raise InputError("An evaluation needs concepts.", "Give {concepts} a number such as 30.")
    return _select(debate, settings, progress, stored)[0]


def stances_of(
    debate: Debate, wanted: Sequence[tuple[int, str]], model: StanceModel | None, progress: Progress
) -> Probabilities:
    """One row for each (position of an argument, concept). No model means the baseline."""
    if model:
        pairs = [(debate.arguments[a].text, concept) for a, concept in wanted]
        return predict_pairs(pairs, model, progress, [debate.question] * len(pairs))
    names = {concept: own_names([concept])[0] for _, concept in wanted}
    signature, parsed = _select(debate, Settings(0, tuple(names.values()), "paper", alignment="paths"), progress)
    stances = baseline.baseline_stances(debate, parsed, signature)
    return np.array([stances[names[concept]][a].probabilities for a, concept in wanted])


def points_of(debate: Debate, progress: Progress) -> Probabilities:
    """A row for each argument, and a column for each claim that an analysis would find."""
    debate = with_languages(debate)
    matchers = Matchers(debate, read_sentences(debate.arguments, progress), find_campaigns(debate.arguments), progress)
    return matchers.match_all(matchers.find(kinds=["claim"]))


def _select(
    debate: Debate, settings: Settings, progress: Progress, stored: Issue | None = None
) -> tuple[Signature, list[ParsedText]]:
    debate = with_languages(debate)
    load = partial(load_models, Settings(0), progress, [debate])
    with connect_while(load, progress) as graph, family_lock(_NAME, progress):
        parsed = read_sentences(debate.arguments, progress)
        embedder = concept_embedder(kit_for(debate.language), progress)
        kept = Earlier(stored, debate, settings).concepts(progress)
        overrides = stored.judgements.overrides("concept") if stored else None
        try:
            uid = issues.open_draft(graph, replace(debate, name=_NAME, part_of=None))
            issues.store_roster(graph, uid, debate, Roster.of(debate, find_campaigns(debate.arguments)))
            align(graph, uid, debate, parsed, embedder, progress, way=settings.alignment)
            signature = select_signature(
                graph, uid, debate, parsed, embedder, overrides, kept, progress, **settings.selection
            )
        finally:
            issues.discard_drafts(graph, _NAME)
    return signature, parsed
