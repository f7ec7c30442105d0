"""Who makes each point of a debate and who contests it, from the graph's export or for a debate that is not stored."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Argument, Debate, Vectors, stance_values
from psvgraph.language.embedding import Remembering, point_embedder
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.points.finder import find_points
from psvgraph.stages.points.matcher import Matcher, load_matcher, said_on
from psvgraph.stages.points.rebuttals import find_rebuttals
from psvgraph.stages.points.sample import Sample
from psvgraph.support import Progress

MOST_POINTS = 12


class Exchange(NamedTuple):
    """A row for each argument, and a column for each point. One `contests` a point by denying or rebutting it."""

    makes: NDArray[np.bool_]
    contests: NDArray[np.bool_]


def no_exchange(arguments: int) -> Exchange:
    return _exchange(np.zeros((arguments, 0), dtype=np.int8), [], [])


def stored_exchange(export: Vectors) -> Exchange:
    points = [point for point in export.statements if not point.is_topic]
    rebuttals = [(point.text, other) for point in points for other in point.rebuts]
    return _exchange(export.claim_table.counted_values, [point.text for point in points], rebuttals)


def read_exchange(arguments: Sequence[Argument], parsed: Sequence[ParsedText], progress: Progress) -> Exchange:
    """A formal debate has few speakers, so a point is what several of its sentences say."""
    load_matcher(progress)
    embedder = Remembering(point_embedder())
    said = [(each.side, s) for each, text in zip(arguments, parsed, strict=True) for s in text.sentences]
    voices = Debate("", None, tuple(Argument(str(n), s.text, side) for n, (side, s) in enumerate(said)))
    matcher = Matcher(Sample(voices, [ParsedText((s,)) for _, s in said], (), embedder))
    if not (claims := find_points(matcher, MOST_POINTS, kinds=["claim"])):
        return no_exchange(len(arguments))
    rebuttals = [(one.text, other.text) for one, other in find_rebuttals(claims, embedder, matcher.read)]
    texts = matcher.texts_of(parsed, [each.language for each in arguments])
    psv = np.stack([each.psv for each in said_on(list(map(matcher.query, claims)), texts, matcher.read)], axis=1)
    return _exchange(stance_values(psv), [each.text for each in claims], rebuttals)


def _exchange(values: NDArray[np.int8], points: Sequence[str], rebuttals: Sequence[tuple[str, str]]) -> Exchange:
    makes, contests = values > 0, values < 0
    for point, other in rebuttals:
        contests[:, points.index(other)] |= makes[:, points.index(point)]
    return Exchange(makes, contests)
