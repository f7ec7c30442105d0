"""A survey's people, each once, with what they ticked."""

from dataclasses import replace

import numpy as np

from psvgraph.domain import Analysis, Argument, Group, Grouping, Survey, respondent
from psvgraph.stages.findings.people import People
from psvgraph.stages.findings.tables import cross_tables
from psvgraph.stages.stakeholders.groups import by_column, pooled_below


def respondents_of(survey: Survey) -> Analysis:
    """An analysis with an empty argument for each person. They have groups if a column gave those of every question."""
    columns: dict[str, dict[str, str]] = {}
    for argument in (argument for question in survey.questions for argument in question.arguments):
        columns.setdefault(respondent(argument), {}).update(argument.columns)
    people = tuple(Argument(id, "", None, None, cells) for id, cells in columns.items())
    nothing, (first, *others) = (
        np.zeros((len(people), 0, 3)),
        {(q.grouping.by, q.grouping.source) for q in survey.questions},
    )
    by, groups = "", tuple[Group, ...]()
    if not others and first[1] == "data" and first[0] != "side":
        by, groups = first[0], pooled_below(survey.fewest, by_column(people, first[0]).groups, np.arange(len(people)))
    grouping = Grouping(by, "data", groups)
    everyone = Analysis(
        survey.name, None, people, (), nothing, nothing[:, :, 0] > 0, {}, {}, (), {}, grouping, (), "", (), ()
    )
    tables, differences = cross_tables(everyone, grouping, People(everyone))
    return replace(everyone, tables=tuple(tables), differences=tuple(differences))
