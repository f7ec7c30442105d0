"""The pipeline's stages, run on drafts that are never published."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psvgraph.domain import Debate, Issue, Probabilities, Roster, Signature
from psvgraph.graph import issues
from psvgraph.language.embedding import load_embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.pipeline.kept import Earlier
from psvgraph.pipeline.models import load_models, read_sentences
from psvgraph.pipeline.settings import Settings
from psvgraph.pipeline.startup import connect_while, family_lock
from psvgraph.stages.align import align
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.points.finder import find_points
from psvgraph.stages.points.matcher import matcher_for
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
    parsed = read_sentences([each.text for each in debate.arguments], progress)
    matcher = matcher_for(debate, parsed, find_campaigns(debate.arguments), progress)
    return matcher.match_all(find_points(matcher, progress=progress, kinds=["claim"]), parsed)


def _select(
    debate: Debate, settings: Settings, progress: Progress, stored: Issue | None = None
) -> tuple[Signature, list[ParsedText]]:
    with connect_while(lambda: load_models(Settings(0), progress), progress) as graph, family_lock(_NAME, progress):
        parsed, embedder = read_sentences([each.text for each in debate.arguments], progress), load_embedder(progress)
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
