"""Findings in plain words, the same in the terminal and in the report."""

from psvgraph.domain import Analysis, Concept, Finding, Grouping, GroupPair, Tally
from psvgraph.support import abridged, count, listed

NO_COMMON_GROUND = "There is too little evidence of anything that the groups share."
NO_DIVIDES = "The texts give too little evidence that the groups take opposite stances on any concept."
NEEDS_GROUPS = "With fewer than two groups, there is nothing to compare. Choose others with --group-by."


def group_label(grouping: Grouping, name: str) -> str:
    """A group's name as a reader sees it. One that psvgraph made up always says so."""
    if grouping.inferred:
        return f"{name} (inferred)"
    return f"{name.capitalize()} side" if grouping.by == "side" else name


def overview(analysis: Analysis) -> str:
    grouping = analysis.grouping
    arguments, people = len(analysis.arguments), len({a.author or row for row, a in enumerate(analysis.arguments)})
    made = _texts(analysis, arguments)
    if any(argument.author for argument in analysis.arguments):
        made += f" from {count(people, 'person', 'people')}"
    groups = count(len(grouping.groups), "group")
    if grouping.source == "opinion":
        return f"{made}, in {groups} inferred from the views that they express."
    if grouping.source == "inferred":
        return f"{made}, in {groups} inferred from their wording. Nobody said that they belong to these groups."
    if grouping.by == "side":
        return f"{made}. The pro side says yes to the question, and the con side says no."
    return (
        f"{made}, in {groups} by {grouping.by}."
        if "?" not in grouping.by
        else f"{made}, in {groups} by “{abridged(grouping.by)}”."
    )


def ungrouped(analysis: Analysis) -> list[str]:
    """A sentence about the arguments that no finding counts, if there are any."""
    outside = sum(not groups for groups in analysis.memberships())
    if not outside:
        return []
    why = {
        "data": f"no {analysis.grouping.by} given",
        "opinion": "no stance on anything contested",
        "inferred": "no clear sign of any",
    }
    return [f"In no group, and so in no group's count: {_texts(analysis, outside)} ({why[analysis.grouping.source]})."]


def not_english(analysis: Analysis) -> list[str]:
    """A sentence on the answers that no model read, if there are any, with their groups."""
    if not (rows := set(analysis.not_english)):
        return []
    sizes = [(len(rows.intersection(group.members)), group.name) for group in analysis.grouping.groups]
    groups = [f"{group_label(analysis.grouping, name)} {size:,}" for size, name in sorted(sizes, reverse=True) if size]
    said = f"Not in English, and so left out of the points and stances: {count(len(rows), 'answer')}"
    return [f"{said} ({'; '.join(groups)})." if groups else f"{said}."]


def campaigns(analysis: Analysis) -> list[str]:
    """A sentence or two about copies, if there are any."""
    if not analysis.campaigns:
        return []
    copies, texts = sum(map(len, analysis.campaigns)), count(len(analysis.campaigns), "text")
    found = f"{_texts(analysis, copies)} are copies or near-copies of {texts}."
    if analysis.merged_campaigns:
        return [found, "Each such campaign counts as one person in a group, however many sent it."]
    return [found, "By request, every copy counts."]


def headline(finding: Finding, grouping: Grouping) -> str:
    concept = f"“{finding.concept}”"
    speaking = [group_label(grouping, tally.group) for tally in finding.tallies if tally.lean]
    noun = "sides" if grouping.by == "side" else "groups"
    match finding.kind:
        case "common_ground":
            backing = [group_label(grouping, tally.group) for tally in finding.backing]
            whole = f"Both {noun}" if len(backing) == 2 else f"All {len(backing)} {noun}"
            return (
                f"{whole if len(backing) == len(finding.tallies) else listed(backing)} are {finding.stance} {concept}."
            )
        case "divide":
            return f"The {noun} are divided over {concept}."
        case "defines_groups":
            return f"Views on {concept} are what sorted people into these groups."
        case "possible_divide":
            return f"The {noun} may differ on {concept}, but there is too little evidence to say."
        case "split":
            split = [group_label(grouping, tally.group) for tally in finding.splits]
            return f"Opinion on {concept} is split within {listed(split)}."
        case "one_group":
            lean = next(tally.lean for tally in finding.tallies if tally.lean)
            if len(finding.tallies) == 1:
                return f"Most who speak of {concept} are {lean} it."
            return f"Only one group speaks of {concept}: {speaking[0]}, {lean}."
        case "too_little":
            return f"There is too little evidence on {concept}."


def tally_counts(tally: Tally) -> str:
    """For example: "9 against, 1 for, 19 silent"."""
    stances = [f"{tally.favor:,} for", f"{tally.against:,} against"]
    return f"{', '.join(stances[::-1] if tally.against > tally.favor else stances)}, {tally.neutral:,} silent"


def tally_share(tally: Tally) -> str:
    """The interval of the majority's share, among those who take a stance."""
    if tally.lean is None:
        return "too few to tell"
    low, high = tally.interval
    stance, low, high = ("against", 1 - high, 1 - low) if tally.against > tally.favor else ("for", low, high)
    return f"of the {tally.speakers:,} who speak, likely {100 * low:.0f}\N{EN DASH}{high:.0%} {stance}"


def pair_sizes(pair: GroupPair) -> dict[str, int]:
    sizes = {"shared": pair.shared, "disputed": pair.disputed, "raised or ticked differently": pair.differences}
    votes = {"accepted by vote": pair.accepted, "divided by vote": pair.contested}
    return {kind: len(some) for kind, some in (sizes | votes).items()}


def _texts(analysis: Analysis, number: int) -> str:
    return count(number, "answer" if analysis.survey else "argument")


def with_other_words(concept: Concept) -> str:
    """Its name, and the commonest of the words that are counted as it."""
    return f"{concept.name} (also {', '.join(concept.also[:4])})" if concept.also else concept.name
