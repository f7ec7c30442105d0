"""How well a concept would serve in a signature, whichever others are chosen."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.align.vocabulary import FEW_ARGUMENTS
from psvgraph.language.embedding import Embedder
from psvgraph.language.words import LIGHT_NOUNS, words
from psvgraph.signature.candidates import Candidate
from psvgraph.signature.subject import Subject

ON_TOPIC = 0.45
TOPIC_POWER = 1.0
PHRASE_BONUS = 1.4
CONTRAST_BONUS = 0.3
LIGHT_HEAD = 0.6
ACTS_ON_SUBJECT = 0.4
UNWRITTEN = 0.6
CONCRETE = 0.35
ROUTES = 4

# Too broad alone, though they make good phrases: "saving lives", "quality of life".
_VAGUE = LIGHT_NOUNS | {
    "behavior",
    "behaviour",
    "decision",
    "experience",
    "life",
    "response",
    "right",
    "self",
}

# Examples that mark the two ends of a scale: one takes sides on ideas more readily than on people or objects.
_PEOPLE = (
    "people men women adults children workers members citizens customers officials countries organizations"
)
_OBJECTS = "object tool furniture garment vehicle building animal plant material device town room"
_IDEAS = (
    "principle harm cost rights behavior value policy risk quality freedom activity fairness emotion abuse"
)


def is_fit(candidate: Candidate, arguments: int) -> bool:
    """Whether it is a noun phrase in its own right, and more than one argument's."""
    if candidate.lemma in _VAGUE or not candidate.stems:
        return False
    if candidate.arguments < 2 and arguments >= FEW_ARGUMENTS:
        return False
    if not candidate.written_in:
        return candidate.routes >= ROUTES and _looks_like_noun(candidate.name)
    if not candidate.whole:
        return not candidate.part and not candidate.predicate and len(candidate.written_in) >= 3
    gerund = candidate.name.endswith("ing") and candidate.whole >= 2
    return candidate.whole * 3 >= candidate.part and (gerund or candidate.whole > candidate.predicate)


def merits(
    candidates: Sequence[Candidate],
    vectors: NDArray[np.float32],
    sided: bool,
    subject: Subject,
    embedder: Embedder,
) -> NDArray[np.float64]:
    plain = np.array([_merit(candidate, sided, subject) for candidate in candidates])
    return plain * (1 - (1 - CONCRETE) * _concreteness(vectors, embedder))


def _merit(candidate: Candidate, sided: bool, subject: Subject) -> float:
    merit = float(np.clip(candidate.similarity / ON_TOPIC, 0.01, 1)) ** TOPIC_POWER
    merit *= candidate.whole / (candidate.whole + candidate.part) if candidate.whole else UNWRITTEN
    first, *rest = words(candidate.lemma)
    if rest and rest[-1] in LIGHT_NOUNS:
        merit *= LIGHT_HEAD
    if rest and subject.is_named_by(" ".join(rest)) and words(candidate.name)[0] != first:
        merit *= ACTS_ON_SUBJECT
    if len(candidate.stems) > 1 and candidate.whole > 2:
        merit *= PHRASE_BONUS
    if sided and candidate.contrast:
        merit *= 1 + CONTRAST_BONUS * abs(candidate.contrast) / (candidate.pro + candidate.con)
    return merit


def _concreteness(vectors: NDArray[np.float32], embedder: Embedder) -> NDArray[np.float32]:
    """From 0 for an idea to 1 for a kind of person or object."""
    people, objects, ideas = (
        np.sort(vectors @ embedder.embed(examples.split()).T)[:, -3:].mean(axis=1)
        for examples in (_PEOPLE, _OBJECTS, _IDEAS)
    )
    scale: NDArray[np.float32] = np.clip((np.maximum(people, objects) - ideas + 0.02) / 0.1, 0, 1)
    return scale


def _looks_like_noun(name: str) -> bool:
    """Nobody wrote it, so the parser never saw it, and ConceptNet is full of verbs and clauses."""
    return len(words(name)) == 1 and name.endswith(("ion", "ment", "ity", "ness", "nce", "ism", "dom", "cy"))
