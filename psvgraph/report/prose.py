"""The paragraph that opens a briefing: the analyst's own, a chat model's, or one that is built from the counts."""

from collections.abc import Sequence

from psvgraph.report import points
from psvgraph.report.blocks import Block, Paragraph, Words, joined, say
from psvgraph.report.summary import Said, Summary
from psvgraph.support import count

_TOPICS, _CLAIMS = 3, 2


def in_short(summary: Summary, findings: Sequence[Words] = ()) -> list[Block]:
    """The `findings` on groups end any paragraph but the analyst's. A chat model never sees those."""
    asked = [Paragraph(f"The question: {summary.asked}", small=True)] if summary.asked else []
    if summary.own_summary:
        return [*asked, *own_paragraphs(summary.own_summary)]
    if summary.drafted:
        pieces = (each if isinstance(each, str) else points.sized(summary.points[each - 1]) for each in summary.drafted)
        mark = f"Model-written by {summary.drafted_by}. Its numbers are filled in from the counts."
        rest = [Paragraph(joined(" ", findings))] if findings else []
        return [*asked, Paragraph(joined("", pieces)), Paragraph(mark, small=True), *rest]
    sentences = [*_what_is_said(summary), *findings]
    return [*asked, *([Paragraph(joined(" ", sentences))] if sentences else [])]


def own_paragraphs(text: str) -> list[Paragraph]:
    return [Paragraph(each.strip()) for each in text.split("\n\n") if each.strip()]


def _what_is_said(summary: Summary) -> list[Words]:
    largest = sorted((each for each in summary.points if each.section != "nobody"), key=_rank)
    topics = [each for each in largest if each.is_topic and not each.parent][:_TOPICS]
    sections = points.main_claims(summary, 2 * _CLAIMS)[:2]
    if not (topics or sections):
        return []
    base = summary.points[0].makers.total.people
    sentences: list[Words] = [f"The answers of {count(base, 'person', 'people')} were read."] if base else []
    if topics:
        sentences.append(say("They write most about {topics}.", topics=_listed(topics)))
    for _, claims in sections:
        side = f" from the {claims[0].whose}" if claims[0].section in ("pro", "con") else ""
        main = sorted(claims, key=_rank)[:_CLAIMS]
        noun = "claims{side} are" if main[1:] else "claim{side} is"
        sentences.append(say(f"The main {noun} {{claims}}.", side=side, claims=_listed(main)))
    return sentences


def _rank(point: Said) -> tuple[bool, float, int]:
    """By the best count of each. One that is withheld keeps its place, as if it were small."""
    return point.size.value is None, -point.weighed(point.size.value or 0), point.number


def _listed(some: Sequence[Said]) -> Words:
    *first, last = map(points.sized, some)
    comma, final = ("; ", "; and ") if any(each.size.within for each in some) else (", ", " and ")
    return joined(final, [joined(comma, first), last]) if first else last
