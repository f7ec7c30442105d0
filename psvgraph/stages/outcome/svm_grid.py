"""Cross-validates the paper's SVM on thousands of settings, which scikit-learn would fit one by one.

As in libsvm, each step moves the two weights that are furthest from optimal. Here many problems move together, all
sets of winners share a kernel, and each setting starts from the solution of the one before.
"""

import numpy as np
from numpy.typing import NDArray

from psvgraph.stages.outcome.methods import Wins, kernel_gamma
from psvgraph.stages.outcome.persuasiveness import Floats

Singles = NDArray[np.float32]
_TOLERANCE = 1e-3  # as in scikit-learn
_LEAST_CURVATURE = 1e-6  # Two debates may have the same vector.
_RUNS = 8  # stretches of the settings that are solved side by side
_MOST_CELLS = 2**25  # in their kernels together


def held_out_scores(vectors: Floats, folds: NDArray[np.intp], wins: Wins) -> Singles:
    """By setting, set of winners and debate: the score of the SVM that was fitted without that debate's fold.

    `vectors` is by setting, debate and slot, and is solved soonest if each setting is like the one before. `folds` has
    each debate's fold, and `wins` a row for each set of winners.
    """
    held = folds == np.unique(folds)[:, None]
    runs = max(1, min(_RUNS, len(vectors), _MOST_CELLS // (held.size * len(folds))))
    signs = np.where(wins, 1, -1).astype(np.float32)
    # From here on, arrays are by run, fold, set of winners and debate. A weight lies between zero and its limit.
    limits = np.tile(signs * ~held[:, None], (runs, 1, 1, 1))
    weights, scores = np.zeros_like(limits), np.empty((len(vectors), *wins.shape), dtype=np.float32)
    steps = -(-len(vectors) // runs)
    for step in range(steps):
        settings = np.minimum(np.arange(runs) * steps + step, len(vectors) - 1)
        kernels = np.array([_kernels(vectors[setting], held) for setting in settings])
        intercepts = _solve(kernels, weights, signs - weights @ kernels, limits)
        scores[settings] = ((weights @ kernels + intercepts[..., None]) * held[:, None]).sum(axis=1)
    return scores


def _kernels(vectors: Floats, held: NDArray[np.bool_]) -> Singles:
    """One for each fold, since gamma depends on the training part."""
    squares = (vectors**2).sum(axis=1)
    distances = (squares + squares[:, None] - 2 * vectors @ vectors.T).astype(np.float32)
    gammas = np.array([kernel_gamma(vectors[~rows]) for rows in held], dtype=np.float32)
    return np.asarray(np.exp(-gammas[:, None, None] * distances))


def _solve(kernels: Singles, weights: Singles, errors: Singles, limits: Singles) -> Singles:
    """Makes the `weights` optimal in place, and returns the intercepts. An error is a debate's sign less its score."""
    *shape, debates = weights.shape
    kernels, weights, errors, limits = (each.reshape(-1, debates) for each in (kernels, weights, errors, limits))
    low, high = np.minimum(limits, 0), np.maximum(limits, 0)
    no_rise, no_fall = _barred(weights >= high), _barred(weights <= low)
    intercepts, unsolved = np.empty(len(weights), dtype=np.float32), np.arange(len(weights))
    while len(unsolved):
        rows = np.arange(len(unsolved))
        up, down = (errors - no_rise).argmax(axis=1), (errors + no_fall).argmin(axis=1)
        most, least = errors[rows, up], errors[rows, down]
        intercepts[unsolved] = (most + least) / 2
        going = most - least > _TOLERANCE
        first = unsolved // shape[-1] * debates  # the first row of each problem's kernel
        change = kernels[first + up] - kernels[first + down]
        curvature = np.maximum(change[rows, up] - change[rows, down], _LEAST_CURVATURE)
        room = np.minimum(high[unsolved, up] - weights[unsolved, up], weights[unsolved, down] - low[unsolved, down])
        step = np.minimum((most - least) / curvature, room) * going
        change *= step[:, None]
        errors -= change
        for moved, by in ((up, step), (down, -step)):
            weights[unsolved, moved] = now = weights[unsolved, moved] + by
            no_rise[rows, moved] = _barred(now >= high[unsolved, moved])
            no_fall[rows, moved] = _barred(now <= low[unsolved, moved])
        if going.mean() < 0.75:  # To drop the solved ones at every step would cost more than it saves.
            unsolved, errors, no_rise, no_fall = (each[going] for each in (unsolved, errors, no_rise, no_fall))
    return intercepts.reshape(shape)


def _barred(where: NDArray[np.bool_]) -> Singles:
    """Far more than any error, so that such a weight is never picked."""
    return where * np.float32(1e9)
