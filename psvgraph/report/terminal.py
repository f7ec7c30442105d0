"""A briefing as plain text, for the analyst who has just run it."""

import textwrap
from collections.abc import Iterable, Iterator

from psvgraph.domain import Analysis, Survey
from psvgraph.report import briefing, points
from psvgraph.report.blocks import BarChart, Block, Bullets, Contents, Grid, Heading, Paragraph, Quotation
from psvgraph.report.english import differences
from psvgraph.report.english import issue as words
from psvgraph.report.english.corrections import in_words
from psvgraph.report.english.labels import NOTES, quoted
from psvgraph.report.english.points import no_points, with_size
from psvgraph.report.handover import issue
from psvgraph.report.handover.survey import opening
from psvgraph.report.summarizing import summary_of, survey_summary
from psvgraph.support import xml_text
from psvgraph.support.messages import Spelling

_MOST = 6


def terminal_document(subject: Analysis | Survey, spelling: Spelling) -> Iterator[Block]:
    """It has every point with its number, which corrections go by, and the notes with their advice."""
    if isinstance(subject, Survey):
        yield from opening(survey_summary(subject))
        return
    summary = summary_of(subject)
    *first, said, differ, common, trust = briefing.briefing(summary)
    said = said._replace(blocks=every_point(subject, spelling))
    differ = differ._replace(
        blocks=[Bullets(briefing.differ(summary, _MOST)), *map(Paragraph, differences.separators(subject))]
    )
    yield from (Heading(0, summary.title), *briefing.in_a_row([*first, said, differ, common], 1))
    yield from issue.own_words(summary, 1, 8, each=1, topics=False)
    yield from issue.stances(summary)
    if expected := [each.headline for each in summary.verdicts_of("common_ground") if each.expected]:
        yield from (Heading(1, words.AS_EXPECTED), Bullets([*expected]))
    yield from (*issue.real_votes(summary, 1, _MOST), Heading(1, NOTES))
    notes = [each.for_analyst(spelling) for each in subject.notes]
    yield from map(Paragraph, [*notes, *in_words(subject.corrections), words.concepts(subject.concepts)])
    yield from briefing.in_a_row([trust], 1)


def every_point(analysis: Analysis, spelling: Spelling) -> list[Block]:
    if why := no_points(analysis):
        return [Paragraph(why.for_analyst(spelling))]
    summary = summary_of(analysis)
    chart = points.chart(summary, points.every_point(summary), numbered=True)
    return [chart, *briefing.covered(summary)]


def to_text(blocks: Iterable[Block], width: int) -> str:
    return xml_text("\n".join(line for block in blocks for line in _lines(block, width)))


def _lines(block: Block, width: int) -> Iterator[str]:
    def wrapped(content: object, start: str = "  ") -> str:
        text, margin = " ".join(str(content).split()), " " * len(start)
        return textwrap.fill(text, width, initial_indent=start, subsequent_indent=margin, break_on_hyphens=False)

    match block:
        case Heading(level=0):
            yield wrapped(block.text, "")
        case Heading():
            yield f"\n{block.text.upper() if block.level == 1 else wrapped(block.text)}"
        case Paragraph():
            yield wrapped(block.text)
        case Bullets():
            yield from (wrapped(item, "  - ") for item in block.items)
        case Quotation():
            yield wrapped(quoted(block.text) + (f" ({block.source})" if block.source else ""), "    ")
        case Contents():
            for heading, remark in block.headings:
                yield from (wrapped(heading), wrapped(remark, "      "))
        case BarChart():
            yield wrapped(block.caption)
            for before, bar in zip([None, *block.bars], block.bars, strict=False):
                if bar.section and (not before or before.section != bar.section):
                    yield f"\n  {bar.section}"
                margin = " " * (8 if bar.level == "under" else 4)
                yield wrapped(with_size(bar.text, bar.total), margin)
                yield from [wrapped(bar.note, f"{margin}    ")] if bar.note else []
        case Grid():
            rows = [[" ".join(str(cell).split()) for cell in row] for row in block.lines]
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            for first, *cells in rows:
                yield "  ".join(["", first.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
