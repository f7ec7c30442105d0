"""The sheets of a workbook that have a row for each person or answer. A publication has none of them."""

from collections.abc import Sequence

from psvgraph.domain import Analysis, language_name
from psvgraph.report.english import workbook as words
from psvgraph.report.english.coverage import REASONS
from psvgraph.report.english.labels import ANSWER
from psvgraph.report.english.points import WRITES_ABOUT
from psvgraph.report.spreadsheet import Cell, Rows, stacked


def answer_sheets(questions: Sequence[Analysis], with_authors: bool) -> dict[str, Rows | None]:
    foreign = any(each.debate.not_english for each in questions)
    return {
        words.RESPONDENTS: _respondents(questions, with_authors),
        words.QUOTES: stacked([_quotes(each) for each in questions]),
        words.NOT_COVERED: stacked([_not_covered(each) for each in questions])
        if any(q.points for q in questions)
        else None,
        words.NOT_IN_ENGLISH: stacked([_not_english(each) for each in questions]) if foreign else None,
        words.SKIPPED_ROWS: _skipped(questions),
    }


def _respondents(questions: Sequence[Analysis], with_authors: bool) -> Rows:
    """Each goes by the id of their first answer. A question has their answers in one cell, and then its points."""
    header: list[Cell] = [*words.RESPONDENT_COLUMNS]
    rows: dict[str, dict[int, Cell]] = {}
    for number, analysis in enumerate(questions, start=1):
        start, prefix = len(header), f"{number}. " if questions[1:] else ""
        points = [point for _, point in analysis.outline()]
        header += [prefix + (analysis.question or ANSWER), *(prefix + point.text for point in points)]
        keys, groups = analysis.roster.respondent, _groups(analysis)
        # Groups that psvgraph formed, and sides, hold for one question only.
        has_groups = not (questions[1:] and analysis.grouping.inferred)
        for key, argument in zip(keys, analysis.arguments, strict=True):
            cells = rows.setdefault(key, {0: argument.row or argument.id, 1: argument.author if with_authors else None})
            cells[2] = cells.get(2) or (groups[argument.id] if has_groups else None)
            cells[3] = cells.get(3) or (None if questions[1:] else argument.side)
            cells[4], cells[5] = (
                argument.weight and f"{argument.weight:g}",
                words.YES if argument.confidential else None,
            )
            cells[start] = f"{cells[start]}\n\n{argument.text}" if start in cells else argument.text
        for column, point in enumerate(points, start=start + 1):
            for id in point.made_by:
                rows[keys[analysis.debate.rows[id]]][column] = 1
    used = [c for c in range(len(header)) if c > 5 or any(cells.get(c) for cells in rows.values())]
    yield [header[c] for c in used]
    yield from ([cells.get(c) for c in used] for cells in rows.values())


def _quotes(analysis: Analysis) -> Rows:
    debate, is_mixed = analysis.debate, len(analysis.debate.languages) > 1
    has_pages = any(each.pages for each in analysis.arguments)
    yield [
        *words.QUOTE_COLUMNS,
        words.ANSWER_ID,
        *([words.LANGUAGE] if is_mixed else []),
        *(words.PLACE_COLUMNS if has_pages else []),
    ]
    groups, withheld = _groups(analysis), {each.id for each in analysis.arguments if each.confidential}
    for number, point in analysis.outline():
        for quote in (each for each in point.quotes if each.argument not in withheld):
            stance = WRITES_ABOUT if point.kind == "topic" else quote.stance
            language = [language_name(debate.arguments[debate.rows[quote.argument]].language)] if is_mixed else []
            place = (quote.file, quote.page) if has_pages else ()
            yield [number, point.text, stance, quote.text, groups[quote.argument], quote.argument, *language, *place]


def _not_covered(analysis: Analysis) -> Rows:
    yield words.NOT_COVERED_COLUMNS
    debate, coverage, groups = analysis.debate, analysis.coverage, _groups(analysis)
    for id in (*coverage.uncovered, *coverage.without_view):
        reason = analysis.empty.get(debate.rows[id])
        why = REASONS[reason] if reason else words.NO_POINT_FITS
        yield [id, groups[id], debate.arguments[debate.rows[id]].text, why]


def _not_english(analysis: Analysis) -> Rows:
    yield words.NOT_IN_ENGLISH_COLUMNS
    debate, groups = analysis.debate, _groups(analysis)
    yield from ([id, groups[id], debate.arguments[debate.rows[id]].text] for id in debate.not_english)


def _skipped(questions: Sequence[Analysis]) -> Rows:
    yield words.SKIPPED_COLUMNS
    yield from dict.fromkeys(each for analysis in questions for each in analysis.debate.skipped)


def _groups(analysis: Analysis) -> dict[str, str]:
    """By the id of each answer."""
    labels = ("; ".join(map(analysis.grouping.label, names)) for names in analysis.memberships())
    return dict(zip(analysis.debate.rows, labels, strict=True))
