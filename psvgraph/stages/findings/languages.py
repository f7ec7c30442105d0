"""Keeps a language from passing for a difference: the matcher finds a point more readily in some than in others."""

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Vectors
from psvgraph.support.shares import Flags, Weights, standing_out

# Of the same answers in two languages, one may be counted this many times as often for a point.
# docs/method/accuracy.md has the measurement.
MOST_BIAS = 2


def languages_by_voice(vectors: Vectors) -> NDArray[np.intp]:
    """A number for the language of each voice's first answer."""
    voices = vectors.roster.voices
    rows = voices.rows()
    firsts = rows[np.unique(voices.of_row[rows], return_index=True)[1]]
    return np.unique([vectors.arguments[row].language for row in firsts], return_inverse=True)[1]


def chance_despite_languages(
    higher: Flags, has: Flags, languages: NDArray[np.intp], strata: NDArray[np.intp], weights: Weights | None
) -> float:
    """That of the gap between the `higher` people and the rest, if their languages favour them as far as any can.

    The worst case is that just the languages which they use more are favoured. So only a part of those who have it in
    such a language are kept, at even steps, and the test is made again.
    """
    mixes = [np.bincount(languages[who], minlength=languages.max() + 1) / who.sum() for who in (higher, ~higher)]
    favoured = np.flatnonzero(has & (mixes[0] > mixes[1])[languages])
    kept = has.copy()
    kept[favoured[np.lexsort([strata[favoured], higher[favoured]])]] = np.arange(len(favoured)) % MOST_BIAS == 0
    (test,) = standing_out(higher[:, None], kept[:, None], strata, weights)
    return test.chance if test.higher else 1.0
