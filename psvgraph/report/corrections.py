"""What the user has corrected, and what that says about the model's accuracy on this debate."""

from dataclasses import dataclass, replace

from psvgraph.domain import Analysis, Finder, Overrides, StanceTable
from psvgraph.support import count, listed
from psvgraph.support.statistics import wilson_interval


@dataclass(frozen=True)
class Checked:
    """Of the stances that the user `checked`, the model had so many `right`. The interval is 95%."""

    checked: int
    right: int
    accuracy: float
    low: float
    high: float


@dataclass(frozen=True)
class CheckedStance:
    argument: str
    concept: str
    stance: str
    model_stance: str


@dataclass(frozen=True)
class CorrectionSummary:
    """`accuracy` is over all `stances`, and `sample_accuracy` over those that a review sheet drew at random.

    `renamed` maps the original concepts to their names, and `unapplied` counts corrections that no longer fit.
    `points` says the same of the points.
    """

    added: list[str]
    dropped: list[str]
    renamed: dict[str, str]
    stances: list[CheckedStance]
    groups: dict[str, list[str]]
    unapplied: int
    accuracy: Checked | None
    sample_accuracy: Checked | None
    points: "CorrectionSummary | None" = None


def summarize(analysis: Analysis) -> CorrectionSummary:
    corrections, moved, groups = analysis.corrections, analysis.grouping.corrected, analysis.memberships()
    summary = _summary(analysis.table, corrections)
    return replace(
        summary,
        groups={analysis.arguments[row].id: groups[row] for row in moved},
        unapplied=summary.unapplied + sum(each.by == analysis.grouping.by for each in corrections.groups) - len(moved),
        points=_summary(analysis.point_table, corrections.points),
    )


def _summary(table: StanceTable, overrides: Overrides) -> CorrectionSummary:
    finder = Finder(table.arguments if overrides.stances else ())
    stances, sampled, unapplied = [], [], 0
    for each in overrides.stances:
        # One that was made before a merge is on a part of what is shown now.
        name = overrides.names.get(each.concept, each.concept) if each.part else each.concept
        row, c = finder.find(each.target), table.column.get(name)
        if row is None or c is None or not (each.part or (row, c) in table.model_values):
            unapplied += 1
        else:
            said = table.model_values.get((row, c), int(table.values[row, c]))
            said = each.model_value if each.part and each.model_value is not None else said
            words = [table.perspectives[c].kind.stances[value + 1] for value in (each.value, said)]
            stances.append(CheckedStance(table.arguments[row].id, each.concept, *words))
            sampled += stances[-1:] * each.sampled
    added = [name for name in overrides.added if name not in overrides.dropped]
    renamed = {wording: name for wording, name in overrides.names.items() if wording != name}
    return CorrectionSummary(
        added, overrides.dropped, renamed, stances, {}, unapplied, _checked(stances), _checked(sampled)
    )


def in_words(summary: CorrectionSummary, on: str = "") -> list[str]:
    sentences = [
        f"The user {did} {listed([f'“{name}”' for name in names])}."
        for did, names in (("added", summary.added), ("dropped", summary.dropped))
        if names
    ]
    if summary.renamed:
        sentences.append(
            f"By the user's choice, {listed([f'“{a}” counts as “{b}”' for a, b in summary.renamed.items()])}."
        )
    if every := summary.accuracy:
        sentences.append(
            f"The user checked {count(every.checked, 'stance')}{on}, and changed {every.checked - every.right}."
        )
        if sample := summary.sample_accuracy:
            sentences.append(
                f"Of the {sample.checked:,} drawn at random for review, the model had {sample.accuracy:.0%} right "
                f"(likely {100 * sample.low:.0f}\N{EN DASH}{sample.high:.0%})."
            )
        else:
            sentences.append(
                f"The model had {every.accuracy:.0%} of them right, but they were picked out and are no fair test: "
                "`psvgraph review` draws one."
            )
    if summary.groups:
        sentences.append(f"The user set the groups of {count(len(summary.groups), 'argument')}.")
    if summary.unapplied:
        sentences.append(
            f"Not applied, as the argument or the group changed: {count(summary.unapplied, 'correction')}."
        )
    return sentences + (in_words(summary.points, " on points") if summary.points else [])


def _checked(stances: list[CheckedStance]) -> Checked | None:
    if not stances:
        return None
    right = sum(each.stance == each.model_stance for each in stances)
    figures = (right / len(stances), *wilson_interval(right, len(stances)))
    return Checked(len(stances), right, *(round(figure, 4) for figure in figures))
