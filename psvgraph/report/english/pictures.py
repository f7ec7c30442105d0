"""The titles, axes and keys of the pictures."""

from psvgraph.domain import Analysis, GroupPair
from psvgraph.report.english.relations import edge_counts, edge_points
from psvgraph.support import count

WHO_COUNTED = "A model did the counting, unless a point is marked otherwise."
UNKNOWN_SIGN = "unknown sign"

# The agreement graph.
WHO_AGREES = "Who agrees with whom"
AGREE_MORE = "agree more than they disagree"
DISAGREE_MORE = "disagree more than they agree"
TOO_FEW = "too few people to tell"

# The charts of scores.
AGREEMENT = "agreement score"
DISAGREEMENT = "disagreement score"
SHARE_OF_PAIRS = "share of pairs"
PAIRS_AGREEING = "pairs of people who agree"
PAIRS_DISAGREEING = "pairs of people who disagree"
COMMON_GROUND, DIVIDE, OTHER = "common ground", "divide", "other"
KINDS_OF_PAIR = {"side": ("same side", "different sides"), "group": ("same group", "different groups")}

# The title and the meaning of each.
HEAT_MAPS = {
    "net": ("Net agreement", "Taking the same stance, less taking opposite stances. Silence counts for nothing."),
    "agreement": ("Agreement", "Both are for a concept, or both against it."),
    "orthogonality": ("Orthogonality", "Neither takes a stance."),
    "disagreement": (
        "Disagreement",
        "Their stances differ. One speaking and one silent counts half, so this is no proof of a clash.",
    ),
}


def people(number: int) -> str:
    return count(number, "person", "people")


def on_pair(analysis: Analysis, pair: GroupPair) -> str:
    return " ".join([f"{pair.a} and {pair.b}: {edge_counts(pair)}.", *edge_points(analysis, pair)])
