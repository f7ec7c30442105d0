"""Two arguments side by side, concept by concept, as in Figure 1 of the paper."""

from dataclasses import dataclass
from typing import Literal

from psvgraph.domain import WORDS, Argument, Overall, StanceTable, Vectors
from psvgraph.stages.aggregate.acceptability import pairwise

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
    """`overall` is over the concepts. In each of the `points`, `concept` is a claim's text.

    Both write about the `topics`, whether or not they agree on them.
    """

    arguments: tuple[Argument, Argument]
    method: str
    concepts: tuple[ConceptComparison, ...]
    overall: Overall
    points: tuple[ConceptComparison, ...] = ()
    topics: tuple[str, ...] = ()


def compare_arguments(vectors: Vectors, first: str, second: str, method: str) -> Comparison:
    a, b = vectors.debate.row_of(first), vectors.debate.row_of(second)
    concepts, overall = _compared(vectors.table, a, b, method)
    points = _compared(vectors.claim_table, a, b, method)[0] if vectors.claim_table.columns else ()
    both = vectors.point_table.counted_values[a] * vectors.point_table.counted_values[b]
    topics = tuple(each.text for c, each in enumerate(vectors.statements) if each.is_topic and both[c])
    return Comparison((vectors.arguments[a], vectors.arguments[b]), method, concepts, overall, points, topics)


def _compared(table: StanceTable, a: int, b: int, method: str) -> tuple[tuple[ConceptComparison, ...], Overall]:
    scores = pairwise(table.psv[a], table.psv[b], method)
    return tuple(
        ConceptComparison(
            each.name,
            (WORDS[each.kind][table.values[a, c] + 1], WORDS[each.kind][table.values[b, c] + 1]),
            (table.quotes.get((a, c)), table.quotes.get((b, c))),
            _RELATIONS[table.values[a, c] * table.values[b, c]],
            float(scores.agreement[c]),
            None if scores.orthogonality is None else float(scores.orthogonality[c]),
            float(scores.disagreement[c]),
        )
        for c, each in enumerate(table.perspectives)
    ), scores.overall
