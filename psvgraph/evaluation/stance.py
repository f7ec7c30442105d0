"""A stance model against labelled (text, concept) pairs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psvgraph.chat.model import ChatModel
from psvgraph.domain import Argument, Debate, Probabilities, Side
from psvgraph.evaluation import tables
from psvgraph.evaluation.drafts import stances_of
from psvgraph.evaluation.metrics import StanceScores, stance_scores
from psvgraph.stages.read.sides import read_side
from psvgraph.stages.read.table import Row, Table
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.choice import open_model
from psvgraph.stages.stance.pairs import predict_pairs
from psvgraph.support import SILENT, File, InputError, Progress


@dataclass(frozen=True)
class StanceEvaluation(StanceScores):
    stance_model: str


class _Pair(NamedTuple):
    row: Row
    issue: str
    text: str
    concept: str
    label: int


def evaluate_stance(
    file: File,
    *,
    issues: Iterable[str] = (),
    stance_model: str | ChatModel = "local",
    progress: Progress = SILENT,
) -> StanceEvaluation:
    """Score a stance model on a file with text, concept and label. Only the baseline needs the database."""
    model = open_model(stance_model)
    table = tables.open_table(file, ("text", "concept", "label"), progress)
    pairs = [
        _Pair(row, table.cell(row, "issue"), *tables.pair(table, row), tables.stance(table, row)) for row in table.rows
    ]
    chosen = tables.chosen_issues(file, list(dict.fromkeys(pair.issue for pair in pairs)), issues)
    pairs = [pair for pair in pairs if pair.issue in chosen]
    if model:
        predicted = predict_pairs(
            [(pair.text, pair.concept) for pair in pairs], model, progress, [pair.issue or None for pair in pairs]
        )
    else:
        predicted = _baseline(table, pairs, progress)
    scores = stance_scores([pair.label for pair in pairs], predicted)
    return StanceEvaluation(**vars(scores), stance_model=model.name if model else baseline.NAME)


def _baseline(table: Table, pairs: Sequence[_Pair], progress: Progress) -> Probabilities:
    by_issue: dict[str, dict[int, tuple[str, Side]]] = defaultdict(dict)
    for number, pair in enumerate(pairs):
        by_issue[pair.issue][number] = pair.text, _side(table, pair.row)
    predicted = np.empty((len(pairs), 3))
    with progress.stage("Evaluating issues", len(by_issue)) as advance:
        for issue, said in by_issue.items():
            position = {argument: a for a, argument in enumerate(dict.fromkeys(said.values()))}
            arguments = tuple(Argument(str(a), text, side) for (text, side), a in position.items())
            wanted = [(position[argument], pairs[number].concept) for number, argument in said.items()]
            debate = Debate(table.path.stem, issue or None, arguments)
            predicted[list(said)] = stances_of(debate, wanted, None, progress)
            advance(1)
    return predicted


def _side(table: Table, row: Row) -> Side:
    side = read_side(table.cell(row, "side"), tables.place(table, row))
    if side is None:
        raise InputError(f"{tables.place(table, row)} has no side, which the baseline copies.", baseline.NEEDS_SIDES)
    return side
