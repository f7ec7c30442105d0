"""Vectors with stances laid down by hand, for tests of what follows from them."""

import numpy as np

from psvgraph import Argument
from psvgraph.domain.perspectives import Concept
from psvgraph.domain.vectors import Vectors
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column

_VALUES = {"-": -1, ".": 0, "+": 1}
RECORD = {
    "stance_model": "made up",
    "embedding_model": "none",
    "concepts": 30,
    "own_concepts": [],
    "signature": "balanced",
    "psvgraph": "0",
    "analyzed_at": "2026-01-01",
}


def vectors(rows, concepts=None, text="Argument {row}."):
    """Each row is (group, stances) or (group, stances, author), with stances such as "+.-"."""
    values = np.array([[_VALUES[mark] for mark in row[1]] for row in rows])
    concepts = concepts or [f"concept {c}" for c in range(values.shape[1])]
    arguments = tuple(
        Argument(str(i), text.replace("{row}", str(i)), None, row[2] if row[2:] else None, {"group": row[0]})
        for i, row in enumerate(rows)
    )
    return Vectors(
        name="made up",
        question="Is this made up?",
        arguments=arguments,
        concepts=tuple(c if isinstance(c, Concept) else Concept(c, "shared", False, 0.5) for c in concepts),
        psv=np.eye(3)[values + 1] * 0.85 + 0.05,
        counted=values != 0,
        quotes={(int(row), int(c)): arguments[row].text for row, c in np.argwhere(values)},
        links={},
        notes=(),
        record=RECORD,
    )


def analysis(rows, concepts=None, **options):
    made = vectors(rows, concepts, **options)
    return analyze_groups(made, by_column(made.arguments, "group"))
