"""A survey's people, each once, with what they ticked."""

from dataclasses import replace

import numpy as np

from psvgraph.domain import Analysis, Argument, Grouping, Survey, Vectors, respondent
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column, pooled_below


def respondents_of(survey: Survey) -> Analysis:
    """An analysis with an empty argument for each person. They have groups if a column gave those of every question."""
    columns: dict[str, dict[str, str]] = {}
    for argument in (argument for question in survey.questions for argument in question.arguments):
        columns.setdefault(respondent(argument), {}).update(argument.columns)
    people = tuple(Argument(id, "", None, None, cells) for id, cells in columns.items())
    nothing = np.zeros((len(people), 0, 3))
    vectors = Vectors(survey.name, None, people, (), nothing, nothing.any(axis=2), {}, {}, (), {})
    first, *others = {(each.grouping.by, each.grouping.source) for each in survey.questions}
    if others or first[1] != "data" or first[0] == "side":
        return analyze_groups(vectors, Grouping("", "data", ()))
    grouping = by_column(people, first[0])
    return analyze_groups(
        vectors, replace(grouping, groups=pooled_below(survey.fewest, grouping.groups, vectors.people))
    )
