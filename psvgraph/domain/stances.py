"""A stance: three probabilities, and what follows from them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

STANCES = ("against", "neutral", "for")  # in the order of their probabilities; their values are -1, 0 and 1
STANCE_WORDS = dict(enumerate(STANCES, start=-1))
SURE = 0.65  # the least probability of a stance that is relied on

AGAINST, NEUTRAL, FOR = range(3)
Probabilities = NDArray[np.float64]


def rounded(rows: Probabilities) -> Probabilities:
    """To four places, which is more than any model knows, and still with a sum of 1."""
    result = rows.round(4)
    result[np.arange(len(rows)), rows.argmax(axis=1)] += 1 - result.sum(axis=1)
    return result.round(4)


def stance_values(psv: NDArray[np.floating]) -> NDArray[np.int8]:
    """-1, 0 or 1 for the likeliest of against, neutral and for. A tie is neutral."""
    against, neutral, favour = np.moveaxis(psv, -1, 0)
    is_for = (favour > neutral) & (favour > against)
    is_against = (against > neutral) & (against > favour)
    return np.asarray(is_for.astype(np.int8) - is_against.astype(np.int8))


def join_windows(windows: Sequence[Probabilities]) -> Probabilities:
    """A stance taken anywhere in a text counts: keep each window's strongest evidence, and the least silence."""
    joined: Probabilities = np.max(windows, axis=0)
    joined[:, NEUTRAL] = np.min(windows, axis=0)[:, NEUTRAL]
    joined /= joined.sum(axis=1, keepdims=True)
    return joined


class Stance(NamedTuple):
    """The probabilities of against, neutral and for, and the sentence that shows a stance that is not neutral.

    `bare_label` says that a chat model gave only a label, and `counted` that findings count the stance.
    """

    probabilities: tuple[float, float, float]
    quote: str | None
    bare_label: bool = False
    counted: bool = False

    @property
    def value(self) -> int:
        against, neutral, favor = self.probabilities
        return (favor > max(neutral, against)) - (against > max(neutral, favor))


Stances = dict[str, list[Stance]]  # by the name of a perspective, with one for each argument
Known = dict[tuple[str, str], Stance]  # by a text and a wording that the model was asked about
UNREAD = Stance((0.0, 1.0, 0.0), None)  # what stands for a text that no model read
