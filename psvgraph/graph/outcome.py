"""Stores an issue's predicted outcome."""

import json
from dataclasses import asdict

from psvgraph.domain import Prediction
from psvgraph.graph.database import Transaction
from psvgraph.support import batches


def store_prediction(transaction: Transaction, uid: str, prediction: Prediction, own_model: str | None) -> None:
    """In the place of any earlier one. The user's `own_model` stays with the issue, as JSON, for later runs."""
    outcome = prediction.outcome
    verdict = {
        "likely_winner": outcome.likely_winner,
        "win_probability": outcome.probability,
        "too_close_to_call": outcome.too_close_to_call,
        "psv_outcome": json.dumps(asdict(outcome)),
        "psv_outcome_model": own_model,
    }
    transaction.run("pipeline/outcome/set_verdict", uid=uid, verdict=verdict)
    for batch in batches(prediction.ratings):
        transaction.run("pipeline/outcome/set_standings", uid=uid, arguments=list(map(asdict, batch)))
