"""The outcome of an issue in the graph: predicted from its export, and stored beside it."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace

from psvgraph.domain.debate import Debate
from psvgraph.domain.vectors import Vectors
from psvgraph.graph.connection import Transaction
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.outcome import reading
from psvgraph.stages.outcome.model import OutcomeModel
from psvgraph.stages.outcome.prediction import Prediction, predict
from psvgraph.stages.outcome.sketch import Sketch
from psvgraph.support.batches import batches


def predict_export(
    export: Vectors, parsed: Sequence[ParsedText], sentences: Sequence[reading.Embeddings], model: OutcomeModel
) -> Prediction:
    """The concepts are the issue's signature, and the stances those that findings count."""
    stances = Sketch([concept.name for concept in export.concepts], export.named, export.counted_values)
    copies = {row for rows in export.merged_campaigns for row in rows[1:]}  # With no side, they play no part.
    arguments = tuple(replace(each, side=None) if row in copies else each for row, each in enumerate(export.arguments))
    debate = Debate(export.name, export.question, arguments, poll=export.poll)
    return predict(debate, parsed, sentences, stances, model)


def store_prediction(transaction: Transaction, uid: str, export: Vectors, prediction: Prediction) -> None:
    """In the place of any earlier one."""
    outcome, inputs = prediction.outcome, prediction.inputs
    verdict = {
        "likely_winner": outcome.likely_winner,
        "win_probability": outcome.probability,
        "too_close_to_call": outcome.too_close_to_call,
        "psv_outcome": json.dumps(asdict(outcome)),
    }
    transaction.run("pipeline/outcome/set_verdict", uid=uid, verdict=verdict)
    rows = [
        {
            "id": argument.id,
            "persuasiveness": int(inputs.levels[row]),
            "strength": round(float(inputs.strengths[row]), 4),
            "rebuttals": list(map(asdict, prediction.rebuttals.get(row, []))),
        }
        for row, argument in enumerate(export.arguments)
    ]
    for batch in batches(rows):
        transaction.run("pipeline/outcome/set_standings", uid=uid, arguments=batch)
