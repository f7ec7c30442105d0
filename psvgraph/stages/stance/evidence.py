"""Finds the sentence of an argument that best shows a stance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from psvgraph.domain import Probabilities
from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import stems
from psvgraph.stages.stance.model import Case, cases_of

_SHORTLIST = 3

Judge = Callable[[Sequence[Case]], list[Probabilities]]


@dataclass(frozen=True)
class Claim:
    """That the author of these sentences takes the stance `value`, -1 or 1, toward a concept."""

    sentences: tuple[str, ...]
    concept: str
    value: int


def best_sentences(claims: Sequence[Claim], embedder: Embedder, judge: Judge | None) -> list[str]:
    """The sentences that name the concept are the candidates or, if none does, those nearest to it in meaning.

    Where that leaves a choice, `judge` reads each candidate alone, and the one that shows the stance most
    clearly wins. With no judge, the nearest in meaning does.
    """
    shortlists = _shortlists(claims, embedder)
    if judge is None:
        return [shortlist[0] for shortlist in shortlists]
    cases = cases_of(
        (sentence, claim.concept)
        for claim, shortlist in zip(claims, shortlists, strict=True)
        if len(shortlist) > 1
        for sentence in shortlist
    )
    chances = {
        (case.text, concept, value): row[value + 1]
        for case, rows in zip(cases, judge(cases), strict=True)
        for concept, row in zip(case.concepts, rows, strict=True)
        for value in (-1, 1)
    }
    return [
        max(shortlist, key=lambda sentence: chances.get((sentence, claim.concept, claim.value), 0))
        for claim, shortlist in zip(claims, shortlists, strict=True)
    ]


def _shortlists(claims: Sequence[Claim], embedder: Embedder) -> list[list[str]]:
    candidates = []
    for claim in claims:
        wanted = set(stems(claim.concept))
        naming = [sentence for sentence in claim.sentences if wanted <= set(stems(sentence))]
        candidates.append(naming or list(claim.sentences))
    choices = [(claim.concept, *each) for claim, each in zip(claims, candidates, strict=True) if len(each) > 1]
    texts = list(dict.fromkeys(text for choice in choices for text in choice))
    vectors = dict(zip(texts, embedder.embed(texts), strict=True))
    for claim, each in zip(claims, candidates, strict=True):
        if len(each) > 1:
            each.sort(key=lambda sentence: -np.dot(vectors[sentence], vectors[claim.concept]))
    return [each[:_SHORTLIST] for each in candidates]
