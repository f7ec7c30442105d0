"""A survey's weights."""

import math
import re
from collections.abc import Sequence
from statistics import fmean

from psvgraph.stages.read.names import LIKELY, looks


def weight_of(cell: str) -> float | None:
    """None if it is no number above zero. A comma is a decimal point."""
    try:
        weight = float(cell.replace(",", "."))
    except ValueError:
        return None
    return weight if 0 < weight < math.inf else None


def with_thousands(cells: Sequence[str]) -> str | None:
    """One such as "1,250" beside others such as "980", in which the comma is hardly a decimal point."""
    has_hundreds = any(re.fullmatch(r"\d{3}", cell) for cell in cells)
    return next((cell for cell in cells if has_hundreds and re.fullmatch(r"[1-9]\d{0,2},\d{3}", cell)), None)


def looks_like_weights(header: str, values: Sequence[str]) -> bool:
    """Fractions around 1, or any numbers under such a header. A few of them may be bad."""
    weights = [weight for value in values[:1000] if (weight := weight_of(value))]
    if not weights or len(weights) < 0.8 * len(values[:1000]):
        return False
    fractions = 2 * sum(not (2 * each).is_integer() for each in weights) > len(weights)
    return (fractions and min(weights) < 1 < max(weights) and 0.8 < fmean(weights) < 1.25) or looks(
        header, "weight"
    ) > LIKELY
