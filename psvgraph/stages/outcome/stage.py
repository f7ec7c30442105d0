"""The outcome of an issue in the graph, predicted from its export."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from psvgraph.domain import EN, Debate, Prediction, Vectors
from psvgraph.language.embedding import Embedder
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.outcome.exchange import Exchange, stored_exchange
from psvgraph.stages.outcome.model import OutcomeModel
from psvgraph.stages.outcome.prediction import predict
from psvgraph.stages.outcome.sketch import Sketch


def predict_export(
    export: Vectors, parsed: Sequence[ParsedText], embedder: Embedder, model: OutcomeModel
) -> Prediction:
    """Only English arguments take part. The concepts are the issue's signature, and the stances the counted ones."""
    rows = [row for row, each in enumerate(export.arguments) if each.language == EN]
    names, sides = [concept.name for concept in export.concepts], export.sides_in_play()
    arguments = tuple(replace(export.arguments[row], side=sides[row]) for row in rows)
    texts = [parsed[row] for row in rows]
    return predict(
        Debate(export.name, export.question, arguments, poll=export.debate.poll),
        texts,
        embedder.embed_sentences(texts),
        Sketch(names, export.named[rows], export.table.counted_values[rows]),
        Exchange(*(each[rows] for each in stored_exchange(export))),
        model,
        lambda first, second: on_one_point(export, rows[first], rows[second]),
    )


def on_one_point(export: Vectors, first: int, second: int) -> bool:
    """False if both arguments speak to points, and none of those are the same, opposed, or about one concept."""
    subjects = {concept.name for concept in export.concepts if concept.subject}

    def matters(row: int) -> set[str]:
        points = compress(export.statements, export.point_table.counted[row])
        return {name for point in points for name in (point.text, *point.rebuts, *point.concepts)} - subjects

    return not (matters(first) and matters(second) and matters(first).isdisjoint(matters(second)))
