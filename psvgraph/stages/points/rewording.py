"""Finds other people's words for a point."""

from collections.abc import Collection, Sequence

import numpy as np

from psvgraph.domain import Debate, digest
from psvgraph.domain.found import FoundPoint
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.language.words import words
from psvgraph.stages.points.drafts import TWIN
from psvgraph.stages.points.reasons import is_negated
from psvgraph.stages.points.sample import MOST_SENTENCES, english_sentences, phrasebook, unit
from psvgraph.stages.points.vectors import without

_NEAREST = 100  # sentences whose wordings are tried


def reword_point(
    old: str,
    debate: Debate,
    parsed: Sequence[ParsedText],
    embedder: Embedder,
    taken: Sequence[str] = (),
    quotes: Collection[str] = (),
) -> FoundPoint | None:
    """The best wording in other words than those of `old`, and nearer to it than to any point of `taken`.

    It must be a twin of `old`, or come from one of the `quotes`: the sentences by which others were counted for it.
    """
    places = english_sentences(debate, parsed)[:MOST_SENTENCES]
    if not places:
        return None
    said = embedder.embed([place.text for place in places])
    direction = unit(said.sum(axis=0))
    points = without(direction, embedder.embed([old, *taken]))
    book = phrasebook(debate, parsed, places)
    nearest = [places[row] for row in np.argsort(-without(direction, said) @ points[0], kind="stable")[:_NEAREST]]
    used = [words(point) for point in (old, *taken)]
    offered = [
        (wording, place)
        for place in nearest
        for wording in book.wordings(parsed[place.row], place.number)
        if wording.reasons and wording.negated == is_negated(old) and words(wording.text) not in used
    ]
    cosines = without(direction, embedder.embed([wording.text for wording, _ in offered])) @ points.T
    fits = [
        (row[0] - wording.cost, FoundPoint(wording.text, digest(debate.arguments[place.row].text)))
        for (wording, place), row in zip(offered, cosines, strict=True)
        if row[0] >= row.max() - 1e-4 and (row[0] >= TWIN or place.text in quotes)
    ]
    if fits:
        return max(fits, key=lambda each: each[0])[1]
    whole = next((place for place in nearest if place.text in quotes and words(place.text) not in used), None)
    return whole and FoundPoint(whole.text.removesuffix("."), digest(debate.arguments[whole.row].text))
