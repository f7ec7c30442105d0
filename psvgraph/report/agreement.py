"""Scores between and within groups, with the top concepts for each: the paper's Figure 4 and Tables 9 to 14."""

from typing import Any

import numpy as np

from psvgraph.domain import Analysis, GroupPair, Overall
from psvgraph.report.result import pair_summary, stakeholders
from psvgraph.support import InputError

_TOP = 5


def agreement_table(analysis: Analysis, between: tuple[str, str] | None = None) -> dict[str, Any]:
    """What `psvgraph agreement` prints, for all pairs of groups or for one."""
    wanted = {_group_named(analysis, name) for name in between or ()}
    names = [each.name for each in analysis.table_of(analysis.compared).perspectives]
    return {
        "name": analysis.name,
        "on": analysis.compared,
        "method": analysis.method,
        "grouped_by": analysis.grouping.by,
        "stakeholders": stakeholders(analysis),
        "pairs": [
            {**pair_summary(pair), "top": _top_concepts(names, pair)}
            for pair in analysis.pairs
            if not wanted or wanted == {pair.a, pair.b}
        ],
    }


def _top_concepts(names: list[str], pair: GroupPair) -> dict[str, list[dict[str, Any]]]:
    top = {}
    for kind in Overall._fields:
        scores: Any = getattr(pair.scores, kind, None)
        order: Any = [] if scores is None else np.argsort(-scores, kind="stable")[:_TOP]
        top[kind] = [{"concept": names[c], "score": float(scores[c])} for c in order if scores[c] > 0]
    return top


def _group_named(analysis: Analysis, name: str) -> str:
    names = {group.name.casefold(): group.name for group in analysis.grouping.groups}
    if name.casefold() not in names:
        raise InputError(
            f"{analysis.name!r} has no group {name!r}. Its groups are {', '.join(map(repr, names.values()))}.",
            "{group_by} makes others.",
        )
    return names[name.casefold()]
