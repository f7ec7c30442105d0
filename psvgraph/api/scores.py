"""Agreement scores for vectors of one's own."""

import numpy as np
from numpy.typing import ArrayLike

from psvgraph.domain import Acceptability, Scores
from psvgraph.stages.aggregate.acceptability import mean_of_pairs, pairwise
from psvgraph.support import InputError


def acceptability(a: ArrayLike, b: ArrayLike, method: str = "P0") -> Acceptability:
    """Compare two arguments, each an (n, 3) array of probabilities ordered against, neutral, for."""
    first, second = _checked(a, 2), _checked(b, 2)
    _require_same_concepts(first, second)
    return pairwise(first, second, method)


def set_acceptability(a: ArrayLike, b: ArrayLike | None = None, method: str = "P0") -> Acceptability:
    """The mean acceptability of all pairs with one argument from `a` and one from `b`, each (arguments, n, 3).

    Without `b`, the mean of all pairs of different arguments in `a`. No table of pairs is made.
    """
    first = _checked(a, 3)
    second = first if b is None else _checked(b, 3)
    _require_same_concepts(first, second)
    themselves = np.arange(len(first) if b is None else 0)
    result = mean_of_pairs(first, second, method, (themselves, themselves))
    if result is None:
        raise InputError("There is no pair of arguments to compare: give two or more.")
    return result


def _checked(values: ArrayLike, dimensions: int) -> Scores:
    shape = "(concepts, 3)" if dimensions == 2 else "(arguments, concepts, 3)"
    wanted = f"Give an array of shape {shape} with the probabilities of against, neutral and for"
    try:
        psv = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"{wanted}: {error}") from error
    if psv.ndim != dimensions or psv.shape[-1] != 3 or not psv.size:
        raise InputError(f"{wanted}, not one of shape {psv.shape}.")
    if not (psv.min() >= 0 and np.abs(psv.sum(axis=-1) - 1).max() <= 0.02):
        raise InputError(f"{wanted}. In this one, they are not all positive with a sum of 1.")
    return psv


def _require_same_concepts(a: Scores, b: Scores) -> None:
    if a.shape[-2] != b.shape[-2]:
        raise InputError(f"Both need the same concepts, but one has {a.shape[-2]} and the other {b.shape[-2]}.")
