"""The briefing: what a reader who reads nothing else must know. Every output opens with these blocks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psvgraph.report import differences, points, prose, votes, wording
from psvgraph.report.blocks import Block, Bullets, Grid, Heading, Linked, Number, Paragraph, Text, Words, joined, say
from psvgraph.report.summary import Cells, Said, Statement, Summary, Verdict
from psvgraph.support import abridged, count, listed, opening

_NO_GROUPS = "There are no groups to compare."
_HIDDEN = "Any findings here are left out, since they concern too few people."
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


class Panel(NamedTuple):
    """The page gives each a place of its own, by its `key`."""

    key: str
    title: str
    blocks: list[Block]


def briefing(summary: Summary) -> list[Panel]:
    short = in_short(summary)
    return [
        *([Panel("short", "In short", short)] if short else []),
        Panel("who", "Who answered", [who(summary), *turnout(summary)]),
        Panel("said", "What people say", said(summary)),
        Panel("differ", "Where the groups differ", [Bullets(differ(summary))]),
        Panel("common", "What they share", [Bullets(share(summary))]),
        trust(summary),
    ]


def in_short(summary: Summary) -> list[Block]:
    """With the plainest difference between groups, if there is one."""
    written = [] if summary.grouped_by == "side" else differences.written(summary)
    gaps = [each for each in written if each.kind == "point"] or differences.ticked(summary)
    return prose.in_short(
        summary, [say("The groups differ: {how}", how=differences.sentence(summary, g)) for g in gaps[:1]]
    )


def in_a_row(parts: Sequence[Panel], level: int) -> Iterator[Block]:
    """For a document that reads from top to bottom."""
    for part in parts:
        yield from (Heading(level, part.title), *part.blocks)


def who(summary: Summary) -> Paragraph:
    """Who answered, and who is not in the counts."""
    sentences: list[Words] = [summary.overview]
    if summary.sides and None not in summary.sides.total.counts:
        pro, con = summary.sides.total.counts
        are = "1 person is" if pro == 1 else f"{Number(pro)} people are"
        first = Linked(f"{are} on the {summary.side_names['pro']}", {"side": "pro"})
        second = Linked(f"{Number(con)} on the {summary.side_names['con']}", {"side": "con"})
        sentences.append(say("{first}, and {second}.", first=first, second=second))
    sentences += [each.exact for each in (summary.languages, summary.weighting) if each]
    return Paragraph(joined(" ", [*sentences, *summary.warnings, *(each.exact for each in summary.left_out)]))


def turnout(summary: Summary) -> list[Grid]:
    """The groups, and how each splits by side or on the closed question that the texts follow up."""
    lead = next((each for each in summary.ticks if each.about == summary.lead), None)

    def line(label: str, people: Cells, group: str | None) -> list[Words]:
        view = {} if group is None else {"group": group}
        cells: list[Words] = [Linked(label, view), Number(people.people, view)]
        if lead:
            for at, number in enumerate((lead.table.total if group is None else lead.table.of(group)).counts):
                ticked = differences.view_of_tick(lead.about, lead.table.columns[at])
                cells.append(Number(number, {**view, **ticked}, lead.table.share(group, at)))
        return cells

    groups = summary.turnout.groups
    rows = [line(summary.label(name), groups[name], name) for name in groups]
    if lead is None:
        return [Grid(["Group", "People"], rows)] if rows else []
    first = "By side" if lead.kind == "side" else f"By answer to “{abridged(lead.about)}”"
    if list(groups.values()) != [summary.turnout.total]:
        rows.append(line("All", summary.turnout.total, None))
    return [Grid([first, "People", *map(abridged, lead.table.columns)], rows)]


def said(summary: Summary) -> list[Block]:
    if summary.no_points:
        return [Paragraph(summary.no_points)]
    main = points.main_points(summary)
    others = points.other_topics(summary, main)
    return [points.chart(summary, main), *([Paragraph(others, small=True)] if others else []), *covered(summary)]


def covered(summary: Summary) -> list[Paragraph]:
    return [Paragraph(summary.coverage.exact, small=True)] if summary.coverage else []


def differ(summary: Summary, most: int = 2) -> list[Words]:
    """At most `most` of each kind of evidence: votes, ticks, what is raised, and stances."""
    dividing = [each for _, some in summary.ballots[1:] for each in some[:most]]
    found: list[Words] = [_voted("By real votes, they are divided on ", each) for each in dividing]
    found += [differences.sentence(summary, each) for each in differences.ticked(summary)[:most]]
    return found + differ_in_texts(summary, most) or [_NO_GROUPS]


def differ_in_texts(summary: Summary, most: int) -> list[Words]:
    """That two sides give different reasons, and differ on the subject, is no news."""
    if not summary.compared:
        return []
    by_side, written = summary.grouped_by == "side", differences.written(summary)
    found: list[Words]
    if by_side:
        clashes = ([points.sized(summary.points[number - 1]) for number in both] for both in summary.clashes[:most])
        found = [say("{a} stands against {b}.", a=a, b=b) for a, b in clashes]
    else:
        plainest = [each for each in written if each.kind == "point"] or written
        found = [differences.sentence(summary, each) for each in plainest[:most]]
    if defining := summary.verdicts_of("defines_groups"):
        found.append(f"The groups were formed from views on {_some(defining)}.")
    divides = [each for each in summary.verdicts_of("divide") if not (each.expected and by_side)]
    found += [_divide(summary, each) for each in divides[:most]]
    if divides[most:]:
        found.append(f"They are also divided over {_some(divides[most:])}.")
    if found or summary.hides_findings:
        return found or [_HIDDEN]
    if by_side and written:
        return ["The sides give different reasons."]
    return [differences.untested(summary) or wording.NO_DIVIDES]


def share(summary: Summary, most: int = 2) -> list[Words]:
    """What they agree on, and then the topics that they only raise alike."""
    claimed = {point.parent for point in summary.points if point.alike_in and not point.is_topic}
    topics = [point for point in summary.points if point.is_topic and point.alike_in and point.number not in claimed]
    if not topics:
        return _agreed(summary, most)
    names = joined("; ", [Linked(each.text, {"point": each.text}) for each in topics[: most + 1]])
    raised = say(
        "Raised in {where}, which does not mean that they agree: {names}.", where=_where(topics[0]), names=names
    )
    return [*_agreed(summary, most), raised]


def _agreed(summary: Summary, most: int) -> list[Words]:
    """At most `most` accepted statements and shared claims, and the common ground but for truisms."""
    title, accepted = summary.ballots[0] if summary.ballots else ("", ())
    voted: list[Words] = [_voted(f"{title}: ", each, "real votes, ") for each in accepted[:most]]
    if not summary.compared:
        return voted or [_NO_GROUPS]
    # Votes that are too few to be sure give way to what the texts show.
    found = voted.copy() if any(each.finding for each in accepted) else []
    found += [_shared(summary, each) for each in [p for p in summary.points if p.alike_in and not p.is_topic][:most]]
    common = summary.verdicts_of("common_ground")
    telling = [each for each in common if not each.expected]
    # In a survey, that a few are for "data" or against "risks" says less than any point does.
    found += [_common(summary, each) for each in telling[:most] if each.widespread or not summary.is_survey]
    if found or voted or summary.hides_findings:
        return found or voted or [_HIDDEN]
    if telling:
        return ["Little is clearly shared."]
    if common:
        return ["Beyond what one would expect, there is too little evidence of anything that the groups share."]
    return ["There is too little evidence of anything that the groups share."]


def trust(summary: Summary) -> Panel:
    """It says what each kind of count in the briefing is."""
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
    texts = [" ".join(sentences), *([_RULE] if summary.is_public else [])]
    return Panel("trust", "How far to trust it", [Paragraph(text, small=True) for text in texts])


def _voted(start: str, statement: Statement, before_votes: str = "") -> Text:
    it = Linked(f"“{statement.text}”", {"statement": statement.text})
    return Text((start, it, f" ({before_votes}{votes.in_words(statement.votes)})."))


def _shared(summary: Summary, point: Said) -> Text:
    counts = [
        f"{summary.label(name)} {makes:,} of {people:,}"
        for name in point.alike_in
        for people, (makes,) in [point.makers.of(name)]
        if makes is not None and people is not None
    ]
    it = Linked(f"“{point.text}”", {"point": point.text})
    said = say("{it} is said in {where}{counts}.", it=it, where=_where(point), counts=_in_brackets(counts))
    return joined("", [said, votes.against(point.doubted)])


def _where(point: Said) -> str:
    return "every group" if point.alike_in_all else "each of the larger groups"


def _common(summary: Summary, verdict: Verdict) -> Text:
    speaking = [number for name in verdict.backing for number in verdict.tallies.of(name).counts]
    among = "those" if None in speaking else f"the {sum(filter(None, speaking)):,}"
    headline = Linked(verdict.headline.removesuffix("."), {"concept": verdict.concept})
    first = say("{headline}, among {among} who speak of it.", headline=headline, among=among)
    return joined(" ", [first, *differences.caveats(summary, verdict)])


def _divide(summary: Summary, verdict: Verdict) -> Text:
    counts = []
    for group, lean, *_ in [each for each in verdict.stands if each.telling][:5]:
        favor, against = verdict.tallies.of(group).counts
        stance = wording.LEANS[lean] if favor is None or against is None else f"{favor:,} for, {against:,} against"
        counts.append(f"{summary.label(group)} {stance}")
    it = Linked(f"“{verdict.concept}”", {"concept": verdict.concept})
    return say("They take opposite stances on {it}{counts}.", it=it, counts=_in_brackets(counts))


def _in_brackets(counts: Sequence[str]) -> str:
    return f" ({'; '.join(counts)})" if counts else ""


def _some(verdicts: Sequence[Verdict]) -> str:
    names = [f"“{each.concept}”" for each in verdicts]
    return listed(names if len(names) <= 5 else [*names[:4], count(len(names) - 4, "more thing")])
