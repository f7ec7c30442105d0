"""When a run keeps the concepts of the one before. Each new concept means that every argument is read again."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from psvgraph.domain.debate import Debate
from psvgraph.graph.connection import Graph
from psvgraph.stages.signature.candidates import ChosenConcept

DUE = 0.25  # Concepts are chosen again once this share of the arguments has come or gone.
_DEPENDS_ON = ("concepts", "signature", "filters", "relevance_model", "count_copies")


@dataclass(frozen=True)
class Chosen:
    """The concepts as they were chosen, from so many `arguments`, and the number of `changes` to those since."""

    perspectives: list[ChosenConcept]
    arguments: int
    changes: int = 0

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = json.loads(text)
        return cls(**{**data, "perspectives": [ChosenConcept(**each) for each in data["perspectives"]]})


def earlier_choice(graph: Graph, issue: Mapping[str, Any], debate: Debate) -> Chosen:
    """That of a published issue, with the changes that this debate brings."""
    (row,) = graph.read("pipeline/signature/earlier", uid=issue["uid"])
    if "psv_chosen" in issue:
        chosen = Chosen.from_json(issue["psv_chosen"])
    else:
        chosen = Chosen([ChosenConcept(**each) for each in row["perspectives"]], len(row["texts"]))
    before, now = set(row["texts"]), {argument.text for argument in debate.arguments}
    return replace(chosen, changes=chosen.changes + max(len(now - before), len(before - now)))


def still_fits(chosen: Chosen, issue: Mapping[str, Any], debate: Debate, record: Mapping[str, Any]) -> bool:
    earlier = json.loads(issue["method"])
    same = issue.get("question") == debate.question and all(earlier.get(k) == record.get(k) for k in _DEPENDS_ON)
    return same and chosen.changes <= DUE * chosen.arguments
