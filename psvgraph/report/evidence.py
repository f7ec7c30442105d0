"""The arguments behind the bars, as data for the page's script. Authors and other columns stay out of it."""

from typing import Any

import numpy as np

from psvgraph.domain import Analysis, Link


def evidence(analysis: Analysis) -> dict[str, Any]:
    """`stances[concept]` lists [argument, value, percent, quote, link, counted], the surest first.

    A quote that is the whole text is left out. `points` are alike, and `pointless` has the arguments that make none.
    """
    stances = []
    for c in range(len(analysis.concepts)):
        rows = np.flatnonzero(analysis.values[:, c])
        chances = analysis.psv[rows, c].max(axis=1)
        entries = []
        for i in np.argsort(-chances, kind="stable").tolist():
            row = int(rows[i])
            quote = analysis.quotes[row, c]
            entries.append(
                [
                    row,
                    int(analysis.values[row, c]),
                    round(100 * chances[i]),
                    None if quote == analysis.arguments[row].text else quote,
                    "Set by the user" if (row, c) in analysis.model_values else _link(analysis.links.get((row, c))),
                    int(analysis.counted[row, c]),
                ]
            )
        stances.append(entries)
    return {
        "arguments": [[argument.id, argument.text] for argument in analysis.arguments],
        "groups": [group.members for group in analysis.grouping.groups],
        "stances": stances,
        "points": [_point(analysis, c) for c in range(len(analysis.points))],
        "pointless": np.flatnonzero(~(analysis.point_table.counted_values > 0).any(axis=1)).tolist(),
    }


def _point(analysis: Analysis, c: int) -> list[list[Any]]:
    table = analysis.point_table
    rows = sorted(np.flatnonzero(table.counted[:, c]).tolist(), key=lambda row: -table.psv[row, c].max())
    return [
        [
            row,
            int(table.values[row, c]),
            round(100 * table.psv[row, c].max()),
            None if table.quotes[row, c] == table.arguments[row].text else table.quotes[row, c],
            "Set by the user" if (row, c) in table.model_values else "",
        ]
        for row in rows
    ]


def _link(link: Link | None) -> str | None:
    if link is None:
        return None
    if link.triples:
        return f"ConceptNet path: {' → '.join(link.triples)}"
    return f"{'Named' if link.via == 'mention' else 'Close to the words'}: “{link.written}”"
