"""Who answered, and the findings on concepts, in plain words."""

from collections import Counter

from psvgraph.domain import EN, Analysis, Concept, Debate, Finding, Grouping, Tally, language_name
from psvgraph.report.blocks import Linked, Text, joined, say
from psvgraph.report.summary import Remark
from psvgraph.support import abridged, count, listed
from psvgraph.support.shares import effective_size

NO_DIVIDES = "The texts give too little evidence that the groups take opposite stances on any concept."
_LANGUAGES = 4
_NO_COINCIDENCE = 10  # people
LEANS = {"for": "mostly for", "against": "mostly against", "split": "split"}


def overview(analysis: Analysis) -> str:
    people, made = analysis.turnout.people, count(len(analysis.arguments), "answer")
    if people < len(analysis.arguments) or any(argument.author for argument in analysis.arguments):
        made += f" from {count(people, 'person', 'people')}"
    return made + how_grouped(analysis.grouping)


def how_grouped(grouping: Grouping) -> str:
    """It follows the words for who answered."""
    groups = count(len(grouping.groups), "group")
    if grouping.inferred and len(grouping.groups) == 1:
        return "."
    if grouping.source == "opinion":
        return f", in {groups} inferred from the views that they express."
    if grouping.source == "inferred":
        return f", in {groups} inferred from their wording. Nobody said that they belong to these groups."
    if grouping.by == "polis_group":
        return f", in the {groups} that Polis formed from their votes."
    if grouping.by == "side":
        return "." if grouping.ticked else ". The pro side says yes to the question, and the con side says no."
    return f", in {groups} by {f'“{abridged(grouping.by)}”' if '?' in grouping.by else grouping.by}."


def left_out(analysis: Analysis) -> list[Remark]:
    """On the answers that no model read, those in no group, and copies.

    A publication gives none of their numbers: with the turnout and the bases, a small one would follow from the others.
    """
    debate, grouping, remarks = analysis.debate, analysis.grouping, []

    def remark(why: str, view: dict[str, str | None], so: str, number: int, detail: str) -> None:
        exact = Text((Linked(why, view), f", and so {so}: {count(number, 'answer')}{detail}."))
        remarks.append(Remark(exact, f"{why}, and so {so}: some answers."))

    for why, language, ids in (
        ("In a language that was not read", "other", debate.not_english),
        ("Set aside as unreadable", "aside", debate.set_aside),
    ):
        if rows := {debate.rows[id] for id in ids}:
            sizes = Counter(each.name for each in grouping.groups for _ in rows.intersection(each.members))
            groups = "; ".join(f"{grouping.label(name)} {size:,}" for name, size in sizes.most_common())
            so = "left out of the points and stances"
            remark(why, {"language": language}, so, len(rows), groups and f" ({groups})")
    if outside := sum(not groups for groups in analysis.memberships()):
        reasons = {"opinion": "no stance on anything contested", "inferred": "no clear sign of any"}
        reason = reasons.get(
            grouping.source, "no side given" if grouping.by == "side" else f"“{abridged(grouping.by)}” was left blank"
        )
        remark("In no group", {"group": None}, "in no group's count", outside, f" ({reason})")
    for each in (note for note in debate.notes if note.kind == "unread_files"):
        remarks.append(Remark(each.for_readers(), "Some files could not be read, and what they say is left out."))
    return remarks + _only_after(analysis) + campaigns(analysis)


def _only_after(analysis: Analysis) -> list[Remark]:
    """A question may have been put only to those who gave one answer to the closed question before it."""
    before = analysis.debate.asked_after or ""
    ticked = {argument.columns.get(before) for argument in analysis.arguments}
    if len(ticked) > 1 or not (answer := ticked.pop()) or analysis.turnout.people < _NO_COINCIDENCE:
        return []
    exact = f"All who wrote here had answered “{abridged(answer)}” to “{abridged(before)}”."
    return [Remark(exact, "This question may not have been put to everyone.")]


def languages(debate: Debate) -> Remark | None:
    """Unless all answers are in English. A publication names only the main language, since few may write another."""
    if debate.languages.keys() <= {EN}:
        return None
    main, most = language_name(debate.language), debate.languages.most_common(_LANGUAGES)
    rough = f"The answers are mostly or all in {main}."
    if not most[1:]:
        return Remark(f"The answers are in {main}.", rough)
    names = [Linked(f"{language_name(code)} {number:,}", {"language": code}) for code, number in most]
    rest = debate.languages.total() - sum(number for _, number in most)
    exact = say("Answers by language: {names}.", names=joined(", ", [*names, *([f"others {rest:,}"] if rest else [])]))
    return Remark(exact, rough)


def weighting(analysis: Analysis) -> Remark | None:
    if (weights := analysis.roster.respondents.weights) is None:
        return None
    by = f" by “{abridged(column)}”" if (column := analysis.debate.weighted_by) else ""
    rule = f"Shares and tests are weighted{by}, and numbers of people are not."
    return Remark(f"{rule} The effective sample is {effective_size(weights):,.0f} of {len(weights):,}.", rule)


def campaigns(analysis: Analysis) -> list[Remark]:
    if not analysis.campaigns:
        return []
    copies, texts = sum(map(len, analysis.campaigns)), count(len(analysis.campaigns), "text")
    if analysis.record.get("count_copies"):
        rule = "By request, every copy counts."
    else:
        rule = "Each such campaign is one voice in the points and stances, and all its senders count in the rest."
    exact = f"{count(copies, 'answer')} are copies or near-copies of {texts}. {rule}"
    return [Remark(exact, f"Some answers are copies or near-copies of each other. {rule}")]


def headline(finding: Finding, grouping: Grouping) -> str:
    concept = f"“{finding.concept}”"
    speaking = [grouping.label(tally.group) for tally in finding.tallies if tally.lean]
    noun = "sides" if grouping.by == "side" else "groups"
    match finding.kind:
        case "common_ground":
            backing = [grouping.label(tally.group) for tally in finding.backing]
            whole = f"Both {noun}" if len(backing) == 2 else f"All {len(backing)} {noun}"
            who = whole if len(backing) == len(finding.tallies) else listed(backing)
            return f"{who} are {finding.stance} {concept}."
        case "divide":
            return f"The {noun} are divided over {concept}."
        case "defines_groups":
            return f"Views on {concept} are what sorted people into these groups."
        case "possible_divide":
            return f"The {noun} may differ on {concept}, but there is too little evidence to say."
        case "split":
            split = [grouping.label(tally.group) for tally in finding.splits]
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
    return ", ".join(tally_parts(tally).values())


def tally_parts(tally: Tally) -> dict[str, str]:
    """Each count in words, by its stance. The larger of for and against comes first."""
    stances = [("for", tally.favor), ("against", tally.against)]
    counts = [*(stances[::-1] if tally.against > tally.favor else stances), ("silent", tally.neutral)]
    return {stance: f"{number:,} {stance}" for stance, number in counts}


def tally_share(tally: Tally) -> str:
    """The interval of the majority's share, among those who take a stance."""
    if tally.lean is None:
        return "too few to tell"
    low, high = tally.interval
    stance, low, high = ("against", 1 - high, 1 - low) if tally.sample[1] > tally.sample[0] else ("for", low, high)
    return f"of the {tally.speakers:,} who speak, likely {100 * low:.0f}\N{EN DASH}{high:.0%} {stance}"


def with_other_words(concept: Concept) -> str:
    """Its name, and the commonest of the words that are counted as it."""
    return f"{concept.name} (also {', '.join(concept.also[:4])})" if concept.also else concept.name
