"""The paper's Figure 4, as coloured tables: their numbers can be read out, copied and printed."""

from dataclasses import dataclass

from psvgraph.domain import Analysis
from psvgraph.report.english.pictures import HEAT_MAPS
from psvgraph.report.pictures.drawing import DISPUTED, MUTED, SHARED
from psvgraph.report.result import pair_summary

# The darkest shade stays light enough for dark text.
_DARKEST = 0.55
_COLORS = {"net": SHARED, "agreement": SHARED, "orthogonality": MUTED, "disagreement": DISPUTED}


@dataclass(frozen=True)
class HeatMap:
    """`rows` hold a (score, colour) for each two groups. A group of one person has no score with itself."""

    title: str
    meaning: str
    rows: list[list[tuple[float | None, str]]]


def heat_maps(analysis: Analysis) -> list[HeatMap]:
    names = [group.name for group in analysis.grouping.groups]
    pairs = {frozenset((pair.a, pair.b)): pair_summary(pair) for pair in analysis.pairs}
    maps = []
    for key, color in _COLORS.items():
        scores = [[pairs[frozenset((a, b))][key] for b in names] for a in names]
        largest = max((abs(score) for row in scores for score in row if score), default=1)
        rows = [[(score, _shade(color, (score or 0) / largest)) for score in row] for row in scores]
        maps.append(HeatMap(*HEAT_MAPS[key], rows))
    return maps


def _shade(color: str, strength: float) -> str:
    """From white at 0 to a light shade of the colour at 1. Below zero, it is the colour of disputes."""
    parts = bytes.fromhex((color if strength > 0 else DISPUTED)[1:])
    return "#" + bytes(round(255 - (255 - part) * _DARKEST * abs(strength)) for part in parts).hex()
