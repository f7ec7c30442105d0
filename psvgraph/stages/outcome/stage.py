"""The outcome of an issue in the graph, predicted from its export."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import compress

from psvgraph.domain import Debate, Prediction, Vectors
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.outcome import reading
from psvgraph.stages.outcome.exchange import stored_exchange
from psvgraph.stages.outcome.model import OutcomeModel
from psvgraph.stages.outcome.prediction import predict
from psvgraph.stages.outcome.sketch import Sketch


def predict_export(
    export: Vectors, parsed: Sequence[ParsedText], sentences: Sequence[reading.Embeddings], model: OutcomeModel
) -> Prediction:
    """The concepts are the issue's signature, and the stances those that findings count."""
    stances = Sketch([concept.name for concept in export.concepts], export.named, export.table.counted_values)
    sides = export.sides_in_play()
    arguments = tuple(replace(each, side=side) for each, side in zip(export.arguments, sides, strict=True))
    debate = Debate(export.name, export.question, arguments, poll=export.debate.poll)
    return predict(debate, parsed, sentences, stances, stored_exchange(export), model, partial(on_one_point, export))


def on_one_point(export: Vectors, first: int, second: int) -> bool:
    """False if both arguments speak to points, and none of those are the same, opposed, or about one concept."""
    subjects = {concept.name for concept in export.concepts if concept.subject}

    def matters(row: int) -> set[str]:
        points = compress(export.statements, export.point_table.counted[row])
        return {name for point in points for name in (point.text, *point.rebuts, *point.concepts)} - subjects

    return not (matters(first) and matters(second) and matters(first).isdisjoint(matters(second)))
