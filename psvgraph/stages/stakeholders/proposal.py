"""Proposes the groups that an issue affects: the kinds of people that its arguments speak of."""

import re
from collections import Counter

import numpy as np

from psvgraph.domain import EN, Vectors
from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import LIGHT_NOUNS, stem, words

_MOST = 5
_FEWEST_MENTIONS = 2
_TWINS = 0.62
_PERSON_LIKE = 0.035
_PLURAL_FOR_PEOPLE = re.compile(r".{3,}(ers|ors|ists|ians|ants|ents|ees|als|men)")
_ROLES = words("""
    addicts adults athletes businesses children churches communities companies convicts couples families government
    inmates judges kids locals men minorities nurses police pupils schools unions victims wives women youth
""")
_PEOPLE = words("workers teachers voters farmers patients artists citizens soldiers owners")
_THINGS = words("matters errors events materials numbers papers plants goals animals arguments")


def propose(vectors: Vectors, embedder: Embedder) -> list[str]:
    """Up to five, by how many arguments name them, and none that means much the same as another."""
    texts = [set(words(argument.text)) for argument in vectors.arguments if argument.language == EN]
    written = Counter(word for text in texts for word in text)
    mentions = Counter(each for text in texts for each in {stem(word) for word in text})
    names = [
        word
        for word in sorted(written, key=lambda word: (-mentions[stem(word)] - written[word], word))
        if mentions[stem(word)] >= _FEWEST_MENTIONS
        and (word in _ROLES or _PLURAL_FOR_PEOPLE.fullmatch(word))
        and word[:-1] not in LIGHT_NOUNS
    ]
    direction = embedder.embed(_PEOPLE).mean(axis=0) - embedder.embed(_THINGS).mean(axis=0)
    chosen: dict[str, np.ndarray] = {}
    for name, vector in zip(names, embedder.embed(names), strict=True):
        is_people = name in _ROLES or vector @ direction >= _PERSON_LIKE
        if is_people and all(vector @ other < _TWINS for other in chosen.values()):
            chosen[name] = vector
    return [name.capitalize() for name in chosen][:_MOST]
