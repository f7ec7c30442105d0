"""A Bayesian logistic regression on top of given logits. It is NumPy alone, since a check must not wait for imports."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_SUREST, _STEPS, _LONGEST_STEP = 0.998, 30, 2.0


def fit(features: Floats, offsets: Floats, said: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """The likeliest weights, and the precision of a normal distribution around them.

    Every weight has a standard normal prior, so the scale of a feature says how far it may move a logit.
    """
    weights, prior = np.zeros(features.shape[1]), np.eye(features.shape[1])
    for _ in range(_STEPS):
        chances = chance(offsets + features @ weights)
        precision = prior + features.T * (chances * (1 - chances)) @ features
        step = np.linalg.solve(precision, features.T @ (said - chances) - weights)
        move = np.abs(features @ step).max(initial=0)
        weights += step * _LONGEST_STEP / max(move, _LONGEST_STEP)  # Newton's full step can overshoot for ever.
        if move < 1e-6:
            break
    return weights, precision


def likely_weights(
    features: Floats, offsets: Floats, said: NDArray[np.bool_], number: int, random: np.random.Generator
) -> Floats:
    """A column for each of a `number` of draws from the posterior.

    A normal distribution offers them, and the true one chooses: a run of noes rules out far more above than below.
    """
    likeliest, precision = fit(features, offsets, said)
    normal = random.standard_normal((len(likeliest), number))
    offered = likeliest[:, None] + np.linalg.solve(np.linalg.cholesky(precision).T, normal)
    against = np.where(said, -1, 1)[:, None] * (offsets[:, None] + features @ offered)
    merits = ((normal**2).sum(axis=0) - (offered**2).sum(axis=0)) / 2 - np.logaddexp(0, against).sum(axis=0)
    shares = np.exp(merits - merits.max())
    return np.asarray(offered[:, random.choice(number, number, p=shares / shares.sum())])


def logit(chances: Floats) -> Floats:
    chances = chances.clip(1 - _SUREST, _SUREST)
    return np.log(chances / (1 - chances))


def chance(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)
