"""The headings and the notes of the document on one issue."""

from collections.abc import Sequence

from psvgraph.domain import Concept
from psvgraph.report.english.points import what_they_are, who_decides
from psvgraph.report.english.wording import with_other_words
from psvgraph.report.summary import Summary

EVERY_POINT = "Every point"
DIFFERENCES = "Differences between the groups"
IN_WHAT_THEY_RAISE = "In what they raise, as a model read it"
IN_WHAT_THEY_TICKED = "In what they ticked"
OWN_WORDS = "In their own words"
STANCES = "Divides and common ground"
VOTES = "What people voted"
AS_EXPECTED = "As one would expect"
METHOD = "How this was made"


def groups_shown(shown: int, groups: int, by_size: bool) -> str:
    which = f"The {shown} largest" if by_size else f"The first {shown}"
    return f"{which} of {groups} groups are shown. The workbook has all."


def more_differences(number: int) -> str:
    return f"The workbook has {number} more differences, and every table."


def first_of(title: str, most: int, total: int) -> str:
    return f"{title} ({most} of {total})" if total > most else title


def method(summaries: Sequence[Summary]) -> list[str]:
    return [
        f"{what_they_are(any(each.has_topics for each in summaries))} {who_decides(summaries)} Ticks and "
        "votes are counted as people gave them. Someone who wrote several answers counts once.",
        "A difference is reported only if chance would seldom give it, allowing for all that was tested, and for "
        "groups that simply write more. Where none is reported, the groups may still differ.",
    ]


def analysed_on(date: str) -> str:
    return f"Analysed on {date} with psvgraph."


def concepts(every: Sequence[Concept]) -> str:
    return f"Concepts: {', '.join(map(with_other_words, every))}."
