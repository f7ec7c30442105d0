"""Differences between groups in plain words, the same in the terminal and in the report."""

from collections import Counter

import numpy as np

from psvgraph.domain import Analysis, Difference, Finding, Share
from psvgraph.report.wording import group_label
from psvgraph.support import abridged, listed
from psvgraph.support.shares import chance_of_gap

# Beside common ground, a gap in who raises it is named on this much evidence, though it is no finding by itself.
_WORTH_NAMING = 0.01
_TELLING = 5  # people: a smaller group is not held up as the contrast


def sentence(analysis: Analysis, difference: Difference) -> str:
    """The group that stands out and the one that is least like it, the higher first."""
    own = next(share for share in difference.groups if share.name == difference.stands_out)
    rest = [share for share in difference.groups if share is not own and share.people]
    rest = [share for share in rest if share.people >= _TELLING] or rest
    # The plainest contrast is with a group that is both far from it and large.
    other = max(rest, key=lambda s: (own.share - s.share) * (1 if difference.higher else -1) * s.people**0.25)
    high, low = (own, other) if difference.higher else (other, own)
    does = {
        "point": f"say “{difference.about}”",
        "concept": f"speak of “{difference.about}”{_as_written(analysis, difference.about)}",
        "side": "are on the pro side",
        "column": f"answered “{abridged(difference.answer or '')}”",
    }
    asked = f"“{abridged(difference.about)}”: " * (difference.kind == "column")
    return f"{asked}{_of(analysis, high)} {does[difference.kind]}, and {_of(analysis, low)}."


def ticked(analysis: Analysis) -> list[Difference]:
    return [each for each in analysis.differences if each.kind in ("side", "column")]


def written(analysis: Analysis) -> list[Difference]:
    return [each for each in analysis.differences if each.kind in ("point", "concept")]


def untested(analysis: Analysis) -> str | None:
    """What a reader must not conclude from a lack of differences."""
    if len(analysis.grouping.groups) < 2 or written(analysis):
        return None
    if analysis.grouping.inferred:
        return "These groups were formed from the texts, so who raises what is not tested."
    return "No group clearly raises anything more than the others. That does not show that they are alike."


def caveats(analysis: Analysis, finding: Finding) -> list[str]:
    """What must be said beside common ground, or it would mislead."""
    if finding.kind != "common_ground":
        return []
    notes = [
        f"A few differ: in {group_label(analysis.grouping, t.group)}, {t.favor:,} are for it and {t.against:,} against."
        for t in finding.dissent
    ]
    about = [each for each in written(analysis) if each.kind == "concept" and each.about == finding.concept]
    if about:
        notes.append(f"But it is raised unevenly: {sentence(analysis, about[0])}")
    else:
        shares = sorted((Share(t.group, t.people, t.speakers) for t in finding.backing), key=lambda share: share.share)
        if chance_of_gap(*((share.count, share.people) for share in (shares[0], shares[-1]))) <= _WORTH_NAMING:
            high, low = _of(analysis, shares[-1]), _of(analysis, shares[0])
            notes.append(f"But it is raised unevenly: {high} take a stance on it, and {low}.")
    if analysis.concepts[analysis.table.column[finding.concept]].subject:
        asked = [each for each in ticked(analysis) if each.kind == "side" or each.about == analysis.follows]
        notes += [f"But what they ticked differs, and is better evidence: {sentence(analysis, each)}" for each in asked]
        if analysis.grouping.by == "side" or analysis.grouping.by == analysis.follows:
            notes.append("But they gave different answers to the question itself, which is better evidence.")
    return notes


def separators(analysis: Analysis) -> list[str]:
    """A sentence on the other columns that are worth grouping by."""
    found = analysis.separators
    if not found or found[0].column == analysis.grouping.by:
        return []
    others = [f"“{abridged(each.column)}”" for each in found[1:3]]
    return [
        f"Of the file's columns, “{abridged(found[0].column)}” separates people most in what they write, above all on "
        f"“{found[0].about}”.{f' Next: {listed(others)}.' if others else ''}"
    ]


def sides(analysis: Analysis) -> list[str]:
    """How people split on the question itself, if the file says."""
    people = [len(np.unique(analysis.people[[a.side == side for a in analysis.arguments]])) for side in ("pro", "con")]
    return [f"{people[0]:,} people are on the pro side, and {people[1]:,} on the con side."] if all(people) else []


def _as_written(analysis: Analysis, concept: str) -> str:
    """People's usual words for a concept, if those are others: "civil society" is no talk of civility."""
    column = analysis.table.column.get(concept)
    written = Counter(link.written.lower() for (_, c), link in analysis.links.items() if c == column and link.written)
    usual = next((words for words, _ in written.most_common(1)), concept)
    return "" if usual.startswith(concept[:-1]) else f" (mostly as “{usual}”)"


def _of(analysis: Analysis, share: Share) -> str:
    label = abridged(group_label(analysis.grouping, share.name))
    where = f"on the {label.lower()}" if analysis.grouping.by == "side" else f"in “{label}”"
    return f"{share.count:,} of {share.people:,} {where} ({share.share:.0%})"
