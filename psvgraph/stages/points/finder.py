"""Finds the points of a debate: statements that several people make, in the words of one of them."""

from collections.abc import Sequence

import numpy as np

from psvgraph.domain import COMMON_SHARE, Debate, FoundPoint
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points.drafts import DraftPoint, draft_points, is_twin, nearness
from psvgraph.stages.points.gathering import gather
from psvgraph.stages.points.reasons import is_negated
from psvgraph.stages.points.rewording import reword_point
from psvgraph.stages.points.sample import MOST_SENTENCES, Sample, english_sentences, take_sample
from psvgraph.stages.points.twins import without_twins
from psvgraph.stages.points.vectors import without
from psvgraph.support import SILENT, Progress

__all__ = ["FEWEST_ANSWERS", "find_points", "reword_point"]

FEWEST_ANSWERS = 20
# What one page of a briefing holds.
_MOST_COMMON, _MOST_RARE = 24, 6
# Twins and bare verdicts take up about half of the gatherings. A large debate needs more, to reach its rare points.
_GATHERINGS, _GATHERINGS_IF_LARGE = 64, 96
FEWEST_MAKERS = 3
# Beyond so many people, `COMMON_SHARE` falls with the root of their number, and points below it may be rare ones.
_LARGE = 300
# Where the fit exceeds the cost by less, the wordings of seven public files were mostly broken or beside the point.
_LEAST_MARGIN = 0.25
# A rare point is no nearer than this to any other. It is half the nearness of twins.
_DISTINCT = 0.24


def find_points(
    debate: Debate,
    parsed: Sequence[ParsedText],
    embedder: Embedder,
    most: int | None = None,
    taken: Sequence[str] = (),
    progress: Progress = SILENT,
) -> list[FoundPoint]:
    """The common points, most people first, and then the rare ones. None is a twin of a statement in `taken`."""
    places = english_sentences(debate, parsed)[:MOST_SENTENCES]
    if len({place.row for place in places}) < FEWEST_ANSWERS:
        return []
    with progress.stage("Finding the points"):
        sample = take_sample(debate, parsed, places, embedder)
        drafts = draft_points(sample, gather(sample, _GATHERINGS_IF_LARGE if sample.size > _LARGE else _GATHERINGS))
        for text, vector in zip(taken, without(sample.direction, embedder.embed(taken)), strict=True):
            drafts = [draft for draft in drafts if not is_twin(sample, draft, vector, is_negated(text))]
        common, rare = _choose(sample, drafts)
    return [FoundPoint(each.wording.text, sample.origins[each.row], each in rare) for each in common + rare][:most]


def _choose(sample: Sample, drafts: Sequence[DraftPoint]) -> tuple[list[DraftPoint], list[DraftPoint]]:
    sound = [each for each in drafts if each.fit - each.wording.cost >= _LEAST_MARGIN]
    sound = [each for each in sound if sample.count(each.makers) >= FEWEST_MAKERS]
    sound.sort(key=lambda each: -_standing(sample, each))
    sound = sorted(without_twins(sound), key=lambda each: -_standing(sample, each))
    least = COMMON_SHARE * min(1, _LARGE / sample.size) ** 0.5
    common = [each for each in sound if _share_of_side(sample, each) >= least][:_MOST_COMMON]
    rare: list[DraftPoint] = []
    for draft in sorted(sound, key=lambda each: -each.fit) if sample.size > _LARGE else ():
        distinct = all(nearness(draft, other) < _DISTINCT for other in common + rare)
        if distinct and _share_of_side(sample, draft) < COMMON_SHARE:
            rare.append(draft)
    return common, rare[:_MOST_RARE]


def _standing(sample: Sample, draft: DraftPoint) -> float:
    """Between its number of people and its share of its side, so that a small side keeps its main points."""
    return float(np.sqrt(sample.count(draft.makers) * _share_of_side(sample, draft))) * draft.fit


def _share_of_side(sample: Sample, draft: DraftPoint) -> float:
    """The largest share of a side that makes it. People with no side are a side."""
    sides = [sample.signs == sign for sign in np.unique(sample.signs[draft.makers])]
    counts = [(sample.count(draft.makers & side), sample.count(side)) for side in sides]
    everyone = sample.count(draft.makers) / sample.size
    return max([everyone, *(makers / people for makers, people in counts if makers >= FEWEST_MAKERS)])
