"""How well a concept would serve in a signature, whichever others are chosen."""

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.coefficients import chance
from psvgraph.language.english.words import LIGHT_NOUNS, terms
from psvgraph.language.kits import Kit
from psvgraph.stages.align.vocabulary import FEW_ARGUMENTS
from psvgraph.stages.signature.candidates import Candidate
from psvgraph.stages.signature.subject import Subject

# From this cosine on, a concept is fully what its sentences are about.
ON_TOPIC = 0.45
# The rest are factors on the merit. A phrase is always rarer than its words, and says more,
PHRASE = 2.4
# once this many arguments show that it is a set one.
SET_PHRASE_ARGUMENTS = 3
# For what only one side evokes, and in proportion for a smaller contrast.
ONE_SIDED = 1.3
# For a phrase that ends in a light noun: "innocent people".
LIGHT_HEAD = 0.6
# For what people only wrote in other words: "inhumanity" for "inhumane".
UNWRITTEN = 0.4
# A name is never chosen if it is this likely to be one like "development" or "response".
TOO_VAGUE = 0.5


def is_fit(candidate: Candidate, subject: Subject, arguments: int) -> bool:
    """Whether it is a noun phrase in its own right that says more than the subject."""
    if terms(candidate.name) <= subject.terms or subject.rest_of(candidate.lemma) in LIGHT_NOUNS:
        return False
    if not candidate.written_in or (candidate.arguments < 2 and arguments >= FEW_ARGUMENTS):
        return False
    if not candidate.whole:
        return not candidate.part and not candidate.predicate
    is_gerund = candidate.name.endswith("ing") and candidate.whole >= 2
    return is_gerund or candidate.whole > candidate.predicate


def merit(candidate: Candidate, sided: bool) -> float:
    value = min(max(candidate.similarity / ON_TOPIC, 0), 1)
    value *= candidate.whole / (candidate.whole + candidate.part) if candidate.whole else UNWRITTEN
    if candidate.lemma.rpartition(" ")[2] in LIGHT_NOUNS:
        value *= LIGHT_HEAD
    if len(terms(candidate.name)) > 1 and candidate.whole >= SET_PHRASE_ARGUMENTS:
        value *= PHRASE
    if sided and candidate.contrast:
        value *= 1 + (ONE_SIDED - 1) * abs(candidate.contrast) / (candidate.pro + candidate.con)
    return value


def merit_of_names(vectors: NDArray[np.float32], kit: Kit) -> NDArray[np.float64]:
    """By what a name means: whether it is definite, and whether those who name such a thing take a side on it."""
    vague = chance("vague", vectors, kit)
    return np.asarray((vague < TOO_VAGUE) * (1 - vague) * chance("taken", vectors, kit) ** 0.5)
