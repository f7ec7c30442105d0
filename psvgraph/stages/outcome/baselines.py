"""Rules that need no fitting. Each gives a number above zero for pro, and zero where it cannot tell."""

from collections.abc import Callable
from typing import Any

import numpy as np

from psvgraph.stages.outcome.inputs import Inputs


def _margin(debate: Inputs, values: Any, summary: Callable[[Any], Any]) -> float:
    pro, con = debate.sides
    return float(summary(values[pro]) - summary(values[con]))


BASELINES: dict[str, Callable[[Inputs], float]] = {
    "majority": lambda debate: 0,
    "more_words": lambda debate: _margin(debate, debate.reading.words, np.sum),
    "underdog": lambda debate: -(debate.poll or 0),
    "median": lambda debate: _margin(debate, debate.levels, np.median),
    "average": lambda debate: _margin(debate, debate.levels, np.mean),
    "sum": lambda debate: _margin(debate, debate.levels, np.sum),
}
