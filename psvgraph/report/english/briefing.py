"""The titles and the sentences of the briefing's panels."""

from collections.abc import Sequence

from psvgraph.report.blocks import Linked, Text, joined, say
from psvgraph.report.english import differences, votes, wording
from psvgraph.report.english.numbers import Figure
from psvgraph.report.english.points import sized
from psvgraph.report.summary import Gap, Said, Statement, Summary, Ticks, Verdict
from psvgraph.support import abridged, count, listed, opening

IN_SHORT = "In short"
WHO_ANSWERED = "Who answered"
WHAT_PEOPLE_SAY = "What people say"
WHERE_THEY_DIFFER = "Where the groups differ"
WHAT_THEY_SHARE = "What they share"
HOW_FAR_TO_TRUST = "How far to trust it"

DIFFERENT_REASONS = "The sides give different reasons."
LITTLE_SHARED = "Little is clearly shared."
ONLY_THE_EXPECTED = "Beyond what one would expect, there is too little evidence of anything that the groups share."
NOTHING_SHARED = "There is too little evidence of anything that the groups share."
NO_GROUPS = "There are no groups to compare."
HIDDEN = "Any findings here are left out, since they concern too few people."
_RULE = (
    "No count of one to four people is given, nor any from which one would follow, except of those who left a "
    "closed question blank. For that, small groups are counted together with others, and some numbers and findings "
    "are withheld, large ones too."
)
_BASES = {
    "taught": "For a count that is “taught”, some answers were checked, by the analyst or a chat model, and a computer "
    "model learnt from those for the rest. It can still be too high or too low.",
    "estimated": "For a count that is “estimated”, the analyst checked answers that were drawn at random. Its range "
    "holds the number that a full check would give about 19 times in 20. Figures by group are of the answers that "
    "were found.",
    "checked": "For a count that is “checked in full”, the analyst decided on every answer.",
}


def groups_differ(summary: Summary, gap: Gap) -> Text:
    return say("The groups differ: {how}", how=differences.sentence(summary, gap))


def sides(summary: Summary, pro: int | None, con: int | None) -> Text:
    are = "1 person is" if pro == 1 else f"{Figure(pro)} people are"
    first = Linked(f"{are} on the {summary.side_names['pro']}", {"side": "pro"})
    second = Linked(f"{Figure(con)} on the {summary.side_names['con']}", {"side": "con"})
    return say("{first}, and {second}.", first=first, second=second)


def split_by(lead: Ticks) -> str:
    return "By side" if lead.kind == "side" else f"By answer to “{abridged(lead.about)}”"


def divided_by_vote(statement: Statement) -> Text:
    return say(
        "By real votes, they are divided on {it} ({votes}).",
        it=_linked(statement),
        votes=votes.in_words(statement.votes),
    )


def accepted_by_vote(title: str, statement: Statement) -> Text:
    return say(
        "{title}: {it} (real votes, {votes}).",
        title=title,
        it=_linked(statement),
        votes=votes.in_words(statement.votes),
    )


def clash(a: Said, b: Said) -> Text:
    return say("{a} stands against {b}.", a=sized(a), b=sized(b))


def formed_from(verdicts: Sequence[Verdict]) -> str:
    return f"The groups were formed from views on {_some(verdicts)}."


def divide(summary: Summary, verdict: Verdict) -> Text:
    counts = []
    for group, lean, *_ in [each for each in verdict.stands if each.telling][:5]:
        favor, against = verdict.tallies.of(group).counts
        stance = wording.LEANS[lean] if favor is None or against is None else f"{favor:,} for, {against:,} against"
        counts.append(f"{summary.label(group)} {stance}")
    it = Linked(f"“{verdict.concept}”", {"concept": verdict.concept})
    return say("They take opposite stances on {it}{counts}.", it=it, counts=_in_brackets(counts))


def also_divided(verdicts: Sequence[Verdict]) -> str:
    return f"They are also divided over {_some(verdicts)}."


def raised_alike(topics: Sequence[Said]) -> Text:
    names = joined("; ", [Linked(each.text, {"point": each.text}) for each in topics])
    return say("Raised in {where}, which does not mean that they agree: {names}.", where=_where(topics[0]), names=names)


def shared_claim(summary: Summary, point: Said) -> Text:
    counts = [
        f"{summary.label(name)} {makes:,} of {people:,}"
        for name in point.alike_in
        for people, (makes,) in [point.makers.of(name)]
        if makes is not None and people is not None
    ]
    it = Linked(f"“{point.text}”", {"point": point.text})
    said = say("{it} is said in {where}{counts}.", it=it, where=_where(point), counts=_in_brackets(counts))
    return joined("", [said, votes.against(point.doubted)])


def common_ground(summary: Summary, verdict: Verdict) -> Text:
    speaking = [number for name in verdict.backing for number in verdict.tallies.of(name).counts]
    among = "those" if None in speaking else f"the {sum(filter(None, speaking)):,}"
    headline = Linked(verdict.headline.removesuffix("."), {"concept": verdict.concept})
    first = say("{headline}, among {among} who speak of it.", headline=headline, among=among)
    return joined(" ", [first, *differences.caveats(summary, verdict)])


def trust(summary: Summary) -> list[str]:
    """Its paragraphs say what each kind of count in the briefing is."""
    weighted = "the weights do not make up for who chose to write" if summary.weighting else "no share is weighted"
    sentences = [f"The counts describe those who wrote, and not the public. {opening(weighted)}."]
    chats = [name for name in summary.read_by if not name.startswith("local:")]
    if summary.bases != {"checked"}:
        local = ["a computer model on the analyst's machine"] if len(chats) < len(summary.read_by) else []
        readers = listed([*(f"the chat model {name}" for name in chats), *local]) if chats else "a computer model"
        sentences.append(f"{opening(readers)} read the answers.")
    if summary.bases <= {"model"} or "model" in summary.bases:
        errors = "It misses some who make a point and counts some who do not"
        if tested := summary.accuracy:
            errors = (
                f"On real surveys that people had coded, it found {tested.recall:.0%} of those whom they counted, "
                f"{tested.precision:.0%} of those whom it counted were right, "
                f"and {tested.close:.0%} of its counts were within 1.5 times of theirs"
            )
        which = "its counts" if summary.bases <= {"model"} else "the counts that have no mark"
        sentences.append(f"{errors}, so take {which} as rough, and read the quotes.")
    if summary.languages and summary.bases != {"checked"} and len(chats) < len(summary.read_by):
        sentences.append("It is less exact in other languages than in English.")
    sentences += [words for basis, words in _BASES.items() if basis in summary.bases]
    if summary.corrected and summary.bases <= {"model"}:
        sentences.append("The analyst has corrected some of it.")
    return [" ".join(sentences), *([_RULE] if summary.is_public else [])]


def _linked(statement: Statement) -> Linked:
    return Linked(f"“{statement.text}”", {"statement": statement.text})


def _where(point: Said) -> str:
    return "every group" if point.alike_in_all else "each of the larger groups"


def _in_brackets(counts: Sequence[str]) -> str:
    return f" ({'; '.join(counts)})" if counts else ""


def _some(verdicts: Sequence[Verdict]) -> str:
    names = [f"“{each.concept}”" for each in verdicts]
    return listed(names if len(names) <= 5 else [*names[:4], count(len(names) - 4, "more thing")])
