"""Table 1 of the Perspectivized Stance Vectors paper, and `net`.

Every formula is a sum of two kinds of term, so it is written once, for whatever supplies the terms: two
arguments, or the mean over all pairs from two sets.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

import numpy as np

from psvgraph.domain import AGAINST, FOR, NEUTRAL, Acceptability, Scores, stance_values
from psvgraph.support import InputError

Method = Literal["S", "S0", "SD", "P", "P0", "PD", "net"]
METHODS: tuple[Method, ...] = get_args(Method)


class Terms(NamedTuple):
    """For the probabilities p and q of two arguments: `both(i, j)` is p[i]·q[j], and `gap(i)` is |p[i] - q[i]|."""

    both: Callable[[int, int], Scores]
    gap: Callable[[int], Scores]


def score(terms: Terms, method: str) -> Acceptability:
    """Apply a method to the terms of vectors that went through `prepare`."""
    both, gap = terms
    same = both(AGAINST, AGAINST) + both(FOR, FOR)
    opposite = both(AGAINST, FOR) + both(FOR, AGAINST)
    match method:
        case "S" | "P":
            return Acceptability(same + both(NEUTRAL, NEUTRAL), None, (gap(AGAINST) + gap(NEUTRAL) + gap(FOR)) / 2)
        case "S0":
            return Acceptability(same, 1 - same - opposite, opposite)
        case "SD":
            return Acceptability(same - opposite, None, opposite - same)
        case "P0":
            return Acceptability(same, both(NEUTRAL, NEUTRAL), (gap(AGAINST) + gap(FOR)) / 2)
        case "PD":
            apart = (gap(AGAINST) + gap(FOR)) / 2
            return Acceptability(same - apart, None, apart - same)
        case _:
            return Acceptability(same - opposite, 1 - same - opposite, opposite - same)


def check_method(method: str) -> None:
    if method not in METHODS:
        raise InputError(f"There is no aggregation method {method!r}. Choose from {', '.join(METHODS)}.")


def prepare(psv: Scores, method: str) -> Scores:
    """The S methods are on stance values: give them all of the probability."""
    check_method(method)
    return np.eye(3)[stance_values(psv) + 1] if method.startswith("S") else psv
