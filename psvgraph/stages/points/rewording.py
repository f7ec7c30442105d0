"""Finds other people's words for a claim."""

from collections.abc import Collection, Sequence

import numpy as np

from psvgraph.domain import FOR, FoundPoint, digest
from psvgraph.language.english.words import words
from psvgraph.stages.points.matcher import Matcher
from psvgraph.support import opening

_TRIED = 20


def reword_point(
    old: str, matcher: Matcher, taken: Sequence[str] = (), quotes: Collection[str] = ()
) -> FoundPoint | None:
    """In other words than those of `old` or of a `taken` point. The two wordings should make each other.

    It comes from one of the `quotes`: the sentences by which others were counted for it.
    """
    sample, used = matcher.sample, [words(each) for each in (old, *taken)]
    origins = {
        opening(clause): sample.arguments[answer]
        for (answer, _), sentence in sample.quotable.items()
        if sentence.text in quotes
        for clause in (*sentence.claims, sentence.text.removesuffix("."))
        if words(clause) not in used
    }
    near = sample.embedder.embed(list(origins)) @ sample.embedder.embed([old])[0]
    if not (texts := [text for _, text in sorted(zip(-near, origins, strict=True))[:_TRIED]]):
        return None
    says = np.exp(matcher.read([(text, old) for text in texts]))[:, FOR]
    follows = np.exp(matcher.read([(old, text) for text in texts]))[:, FOR]
    best = texts[(says * follows * matcher.grades(texts, "claim")).argmax()]
    return FoundPoint(best, digest(origins[best].text), language=origins[best].language)
