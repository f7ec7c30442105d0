"""The arguments behind the bars, as data for the page's script. Authors and other columns stay out of it."""

from typing import Any

import numpy as np

from psvgraph.domain import Analysis, Link


def evidence(analysis: Analysis) -> dict[str, Any]:
    """`stances[concept]` lists [argument, value, percent, quote, link, counted], the surest first.

    A quote that is the whole text is left out.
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
    }


def _link(link: Link | None) -> str | None:
    if link is None:
        return None
    if link.triples:
        return f"ConceptNet path: {' → '.join(link.triples)}"
    return f"{'Named' if link.via == 'mention' else 'Close to the words'}: “{link.written}”"
