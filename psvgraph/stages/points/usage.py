"""Holds a found point in another language than English to the people who use its words.

The multilingual models rank answers well, but would give "parking strip" the count of parking.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit

from psvgraph.domain import EN, FoundPoint
from psvgraph.language.english.words import words
from psvgraph.stages.points.texts import Texts

_ROOT = 0.75  # A word is used if this share of it is, from its start.
# The share of those counted who should use each word of a label, and the least with which a point is kept.
_USERS, _LEAST_USERS = 0.4, {"topic": 0.3, "claim": 0.1}
_SUREST = 0.999
_OF_A_CLAIM = 2.2  # It raises the threshold to 0.9. Below that, half only spoke of its subject.


def is_held(point: FoundPoint) -> bool:
    """The user's own points and a chat model's are in words that nobody need have used."""
    return point.language != EN and point.source == FoundPoint.source


def strictness(point: FoundPoint, guesses: NDArray[np.float64], texts: Texts) -> float:
    """What to take from the logits of all texts. For a label, about so many stay counted as its words bear out."""
    if point.kind == "claim":
        return _OF_A_CLAIM
    rows = np.flatnonzero((guesses > 0.5) & (texts.languages == point.language))
    most = round(_users(point, rows, texts) / _USERS)
    if not 0 < most < len(rows):
        return 0.0
    return float(logit(min(np.sort(guesses[rows])[::-1][most - 1 : most + 1].mean(), _SUREST)))


def has_their_words(point: FoundPoint, makers: NDArray[np.bool_], texts: Texts, leeway: float = 1) -> bool:
    rows = np.flatnonzero(makers & (texts.languages == point.language))
    return point.language == EN or leeway * _users(point, rows, texts) >= _LEAST_USERS[point.kind] * len(rows)


def _users(point: FoundPoint, rows: NDArray[np.intp], texts: Texts) -> int:
    """How many of these texts have the point's rarest word."""
    starts = (word[: max(5, round(_ROOT * len(word)))] for word in words(point.text))
    users = (texts.text_of[texts.is_sentence][texts.holding(start)] for start in starts)
    return min((int(np.isin(rows, some).sum()) for some in users), default=len(rows))
