"""Keeps a language from passing for a difference: the matcher finds a point more readily in some than in others."""

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Vectors
from psvgraph.support.shares import Flags, Weights, chance_of_gap, effective_size

# Of the same answers in two languages, one may be counted this many times as often for a point. docs/languages.md
# has the measurement.
MOST_BIAS = 2.0


def languages_by_voice(vectors: Vectors) -> NDArray[np.intp]:
    """A number for the language of each voice's first answer."""
    voices = vectors.roster.voices
    rows = voices.rows()
    firsts = rows[np.unique(voices.of_row[rows], return_index=True)[1]]
    return np.unique([vectors.arguments[row].language for row in firsts], return_inverse=True)[1]


def chance_despite_languages(higher: Flags, has: Flags, languages: NDArray[np.intp], weights: Weights | None) -> float:
    """That of the gap between the `higher` people and the rest, if their languages favour them as far as any can."""
    weights = np.ones(len(has)) if weights is None else weights
    sides = higher, ~higher
    mixes = [np.bincount(languages[who], weights[who], languages.max() + 1) / weights[who].sum() for who in sides]
    # The worst case is that each language which the higher people use more is favoured, and no other is.
    favour = np.where(mixes[0] > mixes[1], MOST_BIAS, 1)
    high, low = (float(np.average(has[who], weights=weights[who])) for who in sides)
    high *= float(mixes[1] @ favour / (mixes[0] @ favour))
    m, n = (round(effective_size(weights[who])) for who in sides)
    return chance_of_gap((round(high * m), m), (round(low * n), n)) if high > low else 1.0
