"""Concepts for the phrases of other languages than English. There is no grammar for those, and vectors decide."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from psvgraph.language.sentences import ParsedText
from psvgraph.stages.align.vectors import NameVectors
from psvgraph.stages.align.vocabulary import Term, Vocabulary, phrases_in, recurs_from
from psvgraph.support import batches

_MOST_TERMS = 1500
_SAME_THING = 0.85  # the cosine of two forms of one word, and of a phrase and its translation
_ENDING = 2  # Two forms of one word differ in so many last letters at most.


def own_vocabulary(parsed: Sequence[ParsedText], vectors: NameVectors) -> Vocabulary:
    """Each phrase that recurs is a concept, named by the form that most people wrote."""
    uses = Counter(name for text in parsed for name in _names(text))
    names = [name for name in _commonest(uses) if uses[name] >= recurs_from(len(parsed))][:_MOST_TERMS]
    embedded = vectors.embed(names)
    lemmas: dict[str, str] = {}
    for name, near in zip(names, (embedded @ embedded.T).round(4), strict=True):
        forms = (names[other] for other in np.flatnonzero(near >= _SAME_THING) if _is_form_of(name, names[other]))
        lemmas[name] = next((lemmas[each] for each in forms if each in lemmas), name)
    return Vocabulary(lemmas, {lemma: Term(lemma, lemma, None) for lemma in lemmas.values()})


def with_translations(
    vocabulary: Vocabulary, own: Sequence[ParsedText], others: Sequence[ParsedText], vectors: NameVectors
) -> Vocabulary:
    """A phrase of the `others` stands for the concept of the debate's `own` language that means the same, if any."""
    found = ([vocabulary.term(p) for p in phrases_in(text) if p.is_nominal] for text in own)
    bare = ({Term(t.concept, t.lemma, t.anchor, literal=False) for t in terms if t and t.literal} for terms in found)
    uses = Counter(term for terms in bare for term in terms)
    targets = sorted((term for term in uses if uses[term] > 1), key=lambda term: (-uses[term], term.lemma))
    if not (targets := targets[:_MOST_TERMS]):
        return vocabulary
    embedded = vectors.embed([term.concept for term in targets])
    lemmas, terms = dict(vocabulary.lemmas), dict(vocabulary.terms)
    for names in batches(sorted({name for text in others for name in _names(text)} - lemmas.keys() - terms.keys())):
        for name, near in zip(names, (vectors.embed(names) @ embedded.T).round(4), strict=True):
            if near.max() >= _SAME_THING:
                lemmas[name], terms[name] = name, targets[near.argmax()]
    return Vocabulary(lemmas, terms)


def _names(text: ParsedText) -> set[str]:
    return {phrase.name for phrase in phrases_in(text)}


def _commonest(uses: Counter[str]) -> list[str]:
    return sorted(uses, key=lambda name: (-uses[name], len(name), name))


def _is_form_of(name: str, other: str) -> bool:
    start = max(len(name), len(other)) - _ENDING
    return start > _ENDING and name[:start] == other[:start]
