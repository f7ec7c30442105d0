"""What the user has corrected, and what that says about the model's accuracy on this debate."""

from dataclasses import dataclass

from psvgraph.domain import STANCE_WORDS, Analysis, Finder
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
    """

    added: list[str]
    dropped: list[str]
    renamed: dict[str, str]
    stances: list[CheckedStance]
    groups: dict[str, list[str]]
    unapplied: int
    accuracy: Checked | None
    sample_accuracy: Checked | None


def summarize(analysis: Analysis) -> CorrectionSummary:
    corrections, column = analysis.corrections, {concept.name: c for c, concept in enumerate(analysis.concepts)}
    finder = Finder(analysis.arguments if corrections.stances else ())
    stances, sampled = [], []
    whole = [each for each in corrections.stances if not each.part]
    for each in whole:
        row = finder.find(each.target)
        if row is not None and (model := analysis.model_values.get((row, column.get(each.concept, -1)))) is not None:
            id = analysis.arguments[row].id
            stances.append(CheckedStance(id, each.concept, STANCE_WORDS[each.value], STANCE_WORDS[model]))
            sampled += stances[-1:] * each.sampled
    groups, regrouped = analysis.memberships(), sum(each.by == analysis.grouping.by for each in corrections.groups)
    return CorrectionSummary(
        [name for name in corrections.added if name not in corrections.dropped],
        corrections.dropped,
        {wording: name for wording, name in corrections.names.items() if wording != name},
        stances,
        {analysis.arguments[row].id: groups[row] for row in analysis.grouping.corrected},
        len(whole)
        - len(stances)
        + sum(each.part and finder.find(each.target) is None for each in corrections.stances)
        + regrouped
        - len(analysis.grouping.corrected),
        _checked(stances),
        _checked(sampled),
    )


def in_words(summary: CorrectionSummary) -> list[str]:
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
            f"The user checked {count(every.checked, 'stance')}, and changed {every.checked - every.right}."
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
    return sentences


def _checked(stances: list[CheckedStance]) -> Checked | None:
    if not stances:
        return None
    right = sum(each.stance == each.model_stance for each in stances)
    figures = (right / len(stances), *wilson_interval(right, len(stances)))
    return Checked(len(stances), right, *(round(figure, 4) for figure in figures))
