"""The answers behind the numbers, as data for the page's script. Authors and open columns stay out of it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from psvgraph.domain import Analysis, Grouping, Link, StanceTable, language_name
from psvgraph.report.english.coverage import REASONS
from psvgraph.report.english.page import SET_BY_ANALYST, on_link
from psvgraph.stages.findings.tables import closed_columns
from psvgraph.support import opening, xml_text


def closed_questions(analysis: Analysis) -> list[Grouping]:
    """All but the side and the groups' own column, which have filters of their own."""
    own = ("side", None if analysis.grouping.inferred else analysis.grouping.by)
    return [each for each in closed_columns(analysis.arguments, analysis.roster.respondents) if each.by not in own]


def evidence(analysis: Analysis, questions: list[Grouping]) -> dict[str, Any]:
    """Answers are referred to by their rows. Each point and concept has a name and its `_stances`."""
    grouping, debate, without_view = analysis.grouping, analysis.debate, analysis.coverage.without_view
    return {
        "answers": [[each.id, each.text, each.side, each.language] for each in analysis.arguments],
        "languages": {code: language_name(code) for code in debate.languages if code != debate.language},
        "groups": [[xml_text(grouping.label(group.name)), group.members] for group in grouping.groups],
        "ticked": [[answer.members for answer in question.groups] for question in questions],
        "confidential": [row for row, argument in enumerate(analysis.arguments) if argument.confidential],
        "sides": {side: xml_text(opening(name)) for side, name in grouping.sides.items()},
        "campaigns": analysis.campaigns,
        "unread": {
            "other": [debate.rows[id] for id in debate.not_english],
            "aside": [debate.rows[id] for id in debate.set_aside],
        },
        "uncovered": [debate.rows[id] for id in analysis.coverage.uncovered],
        "empty": [[row, REASONS[analysis.empty[row]]] for row in map(debate.rows.__getitem__, without_view)],
        "raised": [_naming(analysis, c) for c in range(len(analysis.concepts))],
        "points": [
            [xml_text(each.text), _stances(analysis.point_table, c, {}), each.kind]
            for c, each in enumerate(analysis.points)
        ],
        "concepts": [
            [each.name, _stances(analysis.table, c, analysis.links)] for c, each in enumerate(analysis.concepts)
        ],
    }


def _naming(analysis: Analysis, c: int) -> list[tuple[int, str | None]]:
    """The rows that speak of a concept, each with its word for it."""
    rows = np.flatnonzero(analysis.named[:, c]).tolist()
    return [(row, link.written if (link := analysis.links.get((row, c))) else None) for row in rows]


def _stances(table: StanceTable, c: int, links: Mapping[tuple[int, int], Link]) -> list[list[Any]]:
    """[row, value, counted, percent, quote, reason], the surest first. A quote that is the whole text is left out.

    A stance is not counted if its author takes the opposite one as often.
    """
    counted = {row for value in (1, -1) for row in table.voices.count(table.counted_values[:, c], value=value).rows}
    rows = np.flatnonzero(table.values[:, c])
    chances = table.psv[rows, c].max(axis=1)
    found = []
    for i in np.argsort(-chances, kind="stable").tolist():
        row = int(rows[i])
        quote = table.quotes.get((row, c))
        found.append(
            [
                row,
                int(table.values[row, c]),
                int(row in counted),
                round(100 * chances[i]),
                None if quote == table.arguments[row].text else quote,
                SET_BY_ANALYST if row in table.columns[c].model_values else on_link(links.get((row, c))),
            ]
        )
    return found
