"""The winner from votes before and after a debate (the paper's equation 1)."""

import math
import re
from collections.abc import Mapping
from typing import Literal

from psvgraph.support import InputError

Winner = Literal["pro", "con", "tie"]

_NAMES = {
    2: "sf stronglyfor stronglypro",
    1: "mf mildlyfor mildlypro pro for",
    0: "dk dontknow undecided",
    -1: "ma mildlyagainst mildlycon con against",
    -2: "sa stronglyagainst stronglycon",
}
_WEIGHTS = {name: weight for weight, names in _NAMES.items() for name in names.split()}
_ROUNDING = 0.025


def vote_score(votes: object, where: str) -> float:
    """2·SF + MF - (2·SA + MA), from percentages or shares, as shares. Of three categories, it is pro less con."""
    if not isinstance(votes, Mapping) or not votes:
        raise InputError(f'{where} is not a set of votes. Write it as {{"pro": 40, "con": 35, "undecided": 25}}.')
    shares: dict[int, float] = {}
    for name, share in votes.items():
        weight = _WEIGHTS.get(re.sub(r"[^a-z]", "", name.lower()))
        if weight is None or weight in shares:
            raise InputError(
                f"{where} has the category {name!r}, which is unknown or there twice. Use pro, con and undecided, or "
                "strongly_for, mildly_for, dont_know, mildly_against and strongly_against."
            )
        if isinstance(share, bool) or not isinstance(share, int | float) or not 0 <= share < math.inf:
            raise InputError(f"{where} has {share!r} for {name!r}. Write a percentage, such as 40.")
        shares[weight] = share
    total = sum(shares.values())
    whole = next((whole for whole in (100, 1) if abs(total / whole - 1) <= _ROUNDING), None)
    if whole is None:
        raise InputError(
            f"{where} does not add up: its votes come to {total:g}. Give percentages that add up to 100, "
            "the undecided included."
        )
    return sum(weight * share for weight, share in shares.items()) / whole


def winner_by_votes(before: float, after: float) -> Winner:
    """The side that gained wins, even if it is still behind."""
    gain = round(after - before, 9)
    return "tie" if not gain else "pro" if gain > 0 else "con"
