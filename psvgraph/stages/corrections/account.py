"""What the user has corrected, and what that says about the model's accuracy on this debate."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from psvgraph.domain import (
    WORDS,
    Analysis,
    Checked,
    CheckedStance,
    Corrections,
    Finder,
    Issue,
    PastStep,
    PerspectiveKind,
    Shape,
    StanceTable,
)
from psvgraph.support.statistics import wilson_interval


def account_of(issue: Issue, analysis: Analysis) -> Corrections:
    grouping, groups, judgements = analysis.grouping, analysis.memberships(), issue.judgements
    concepts = _account(issue, "concept", analysis.table)
    moves = [move for move in judgements.moves if move.by == grouping.by]
    finder = Finder(analysis.arguments if moves else ())
    unmoved = sum(finder.find(move.target) not in grouping.moved for move in moves)
    return replace(
        concepts,
        groups={analysis.arguments[row].id: groups[row] for row in grouping.moved},
        unapplied=concepts.unapplied + unmoved,
        points=_account(issue, "point", analysis.point_table),
        history=[
            PastStep(step.at, dict(Counter(type(edit).__name__.lower() for edit in step.edits)))
            for step in judgements.history
        ],
    )


def _account(issue: Issue, kind: PerspectiveKind, table: StanceTable) -> Corrections:
    """Checks on what was dropped or merged afterwards count too, or the model would seem better than it was."""
    overrides, arguments = issue.judgements.overrides(kind), issue.debate.arguments
    shapes = [*overrides.shapes.values(), *overrides.dropped.values()]
    finder = Finder(arguments if shapes else ())
    shown = {each.id: column for each, column in zip(table.perspectives, table.columns, strict=True)}
    wording = issue.readings.wordings(kind, [*overrides.pinned, *overrides.hidden]).get

    def name(shape: Shape) -> str | None:
        return shape.name or wording(shape.id)

    checked, sampled, unapplied = {}, set(), 0
    for whole, part in [(each, part) for each in shapes for part in each.all_shapes()]:
        said_now = shown[whole.id].model_values if whole.id in shown and not whole.parts else {}
        for check in part.checks.values():
            row, called = finder.find(check.target), name(part)
            if row is None or called is None:
                unapplied += 1
            elif (said := said_now.get(row, check.model_value)) is not None:
                words = WORDS[kind][check.value + 1], WORDS[kind][said + 1]
                checked[row, part.id] = CheckedStance(arguments[row].id, called, *words)
                if check.sampled:
                    sampled.add((row, part.id))
    names = {wording(id): name(shape) for shape in overrides.shapes.values() for id in shape.ids}
    return Corrections(
        added=[text for id, text in overrides.added.items() if id not in overrides.hidden],
        dropped=[text for id in overrides.hidden if (text := wording(id))],
        renamed={old: new for old, new in names.items() if old and new and old != new},
        stances=list(checked.values()),
        unapplied=unapplied,
        accuracy=_accuracy(list(checked.values())),
        sample_accuracy=_accuracy([checked[place] for place in sampled]),
    )


def _accuracy(stances: Sequence[CheckedStance]) -> Checked | None:
    if not stances:
        return None
    right = sum(each.stance == each.model_stance for each in stances)
    figures = (right / len(stances), *wilson_interval(right, len(stances)))
    return Checked(len(stances), right, *(round(figure, 4) for figure in figures))
