"""The pipeline's stages, run on drafts that are never published."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psvgraph.domain import Debate, Overrides, Probabilities, Signature
from psvgraph.graph import issues
from psvgraph.language.embedding import load_embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.pipeline.draft import Draft
from psvgraph.pipeline.kept import Earlier, read_earlier
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import load_models, read_sentences
from psvgraph.pipeline.points import Matching
from psvgraph.pipeline.settings import Settings
from psvgraph.pipeline.startup import connect_while, issue_lock
from psvgraph.stages.align import align
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.points.selection import PointChoice, confirmed, select_points
from psvgraph.stages.signature.own import own_names
from psvgraph.stages.signature.selection import select_signature
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.model import StanceModel
from psvgraph.stages.stance.pairs import predict_pairs
from psvgraph.support import InputError, Progress

# One name for every draft, so that the next evaluation clears away that of one that was killed.
_NAME = "(evaluation)"


def signature_of(debate: Debate, settings: Settings, progress: Progress, *, stored: bool = False) -> Signature:
    """The concepts that an analysis would choose, by rank. With `stored`, one that follows the issue of its name."""
    if settings.concepts < 1 and not settings.own_concepts:
        raise InputError("An evaluation needs concepts. Give --concepts a number such as 30.")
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
    """A row for each argument, and a column for each point that an analysis would find."""
    parsed, copies = (
        read_sentences([each.text for each in debate.arguments], progress),
        find_campaigns(debate.arguments),
    )
    memory = Memory(_NAME)
    chosen = select_points(debate, parsed, copies, PointChoice(), Overrides(), (), False, memory.tuned, progress)
    said = Matching(debate, parsed, copies, memory, progress).read(list(chosen.offered), {}, keep=False)
    columns = [[each.probabilities for each in column] for column in confirmed(chosen, said, debate)[1].values()]
    return np.reshape(columns, (-1, len(parsed), 3)).swapaxes(0, 1)


def _select(
    debate: Debate, settings: Settings, progress: Progress, stored: bool = False
) -> tuple[Signature, list[ParsedText]]:
    with connect_while(lambda: load_models(Settings(0), progress), progress) as graph, issue_lock(_NAME, progress):
        parsed = read_sentences([argument.text for argument in debate.arguments], progress)
        earlier, embedder = read_earlier(graph, debate.name) if stored else Earlier(), load_embedder(progress)
        settings, kept = earlier.with_what_was_given(settings, progress), earlier.concepts(debate, settings, progress)
        try:
            draft = Draft(graph, replace(debate, name=_NAME), settings, earlier)
            draft.store_campaigns(find_campaigns(debate.arguments))
            align(graph, draft.uid, debate, parsed, embedder, progress, way=settings.alignment)
            return select_signature(
                graph, draft.uid, debate, parsed, embedder, earlier.corrections, kept, progress, **settings.selection
            ), parsed
        finally:
            issues.discard_drafts(graph, _NAME)
