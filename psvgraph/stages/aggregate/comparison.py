"""Two arguments side by side, concept by concept, as in Figure 1 of the paper."""

from dataclasses import dataclass
from typing import Literal

from psvgraph.domain import STANCE_WORDS, Argument, Overall, Vectors
from psvgraph.stages.aggregate.acceptability import pairwise
from psvgraph.support import InputError

Relation = Literal["agree", "disagree", "orthogonal"]
_RELATIONS: dict[int, Relation] = {1: "agree", -1: "disagree", 0: "orthogonal"}


@dataclass(frozen=True)
class ConceptComparison:
    """`relation` follows from the two stances alone. The scores are by the method that was asked for."""

    concept: str
    stances: tuple[str, str]
    quotes: tuple[str | None, str | None]
    relation: Relation
    agreement: float
    orthogonality: float | None
    disagreement: float


@dataclass(frozen=True)
class Comparison:
    arguments: tuple[Argument, Argument]
    method: str
    concepts: tuple[ConceptComparison, ...]
    overall: Overall


def compare_arguments(vectors: Vectors, first: str, second: str, method: str) -> Comparison:
    a, b = _position(vectors, first), _position(vectors, second)
    scores = pairwise(vectors.psv[a], vectors.psv[b], method)
    concepts = tuple(
        ConceptComparison(
            concept.name,
            (STANCE_WORDS[vectors.values[a, c]], STANCE_WORDS[vectors.values[b, c]]),
            (vectors.quotes.get((a, c)), vectors.quotes.get((b, c))),
            _RELATIONS[vectors.values[a, c] * vectors.values[b, c]],
            float(scores.agreement[c]),
            None if scores.orthogonality is None else float(scores.orthogonality[c]),
            float(scores.disagreement[c]),
        )
        for c, concept in enumerate(vectors.concepts)
    )
    return Comparison((vectors.arguments[a], vectors.arguments[b]), method, concepts, scores.overall)


def _position(vectors: Vectors, id: str) -> int:
    ids = [argument.id for argument in vectors.arguments]
    if id not in ids:
        raise InputError(f"{vectors.name!r} has no argument {id!r}. Give an id such as {ids[0]!r} or {ids[-1]!r}.")
    return ids.index(id)
