"""The paragraph that opens a briefing: the analyst's own, a chat model's, or one that is built from the counts."""

from collections.abc import Sequence

from psvgraph.report import points
from psvgraph.report.blocks import Block, Paragraph, Words, joined
from psvgraph.report.english import prose as words
from psvgraph.report.english.numbers import size_of
from psvgraph.report.english.points import sized
from psvgraph.report.summary import Said, Summary

_TOPICS, _CLAIMS = 3, 2


def in_short(summary: Summary, findings: Sequence[Words] = ()) -> list[Block]:
    """The `findings` on groups end any paragraph but the analyst's. A chat model never sees those."""
    asked = [Paragraph(words.asked(summary.asked), small=True)] if summary.asked else []
    if summary.own_summary:
        return [*asked, *own_paragraphs(summary.own_summary)]
    if summary.drafted:
        pieces = (each if isinstance(each, str) else sized(summary.points[each - 1]) for each in summary.drafted)
        mark = words.drafted_by(summary.drafted_by)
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
    sentences: list[Words] = [words.were_read(base)] if base else []
    if topics:
        sentences.append(words.main_topics(topics))
    for _, claims in sections:
        sentences.append(words.main_claims(sorted(claims, key=_rank)[:_CLAIMS]))
    return sentences


def _rank(point: Said) -> tuple[bool, float, int]:
    """By the best count of each. One that is withheld keeps its place, as if it were small."""
    return size_of(point).value is None, -point.weighed(size_of(point).value or 0), point.number
