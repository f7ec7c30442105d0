"""The figures behind a briefing, as the sheets of a workbook."""

from collections.abc import Iterator, Sequence

from psvgraph.domain import Analysis, Survey, respondent
from psvgraph.report import briefing, differences, wording
from psvgraph.report.handover.issue import chosen_quotes
from psvgraph.report.handover.publication import FEWEST
from psvgraph.report.spreadsheet import Cell, to_workbook
from psvgraph.stages.findings.respondents import respondents_of
from psvgraph.stages.findings.tables import without_rare_answers

Rows = Iterator[Sequence[Cell]]
_PUBLISHED_QUOTES = 2


def workbook(subject: Analysis | Survey, publish: bool) -> bytes:
    """A survey's sheets begin with the number of the question. For publication, no sheet has a row for a person."""
    questions = subject.questions if isinstance(subject, Survey) else (subject,)
    everyone = respondents_of(subject) if isinstance(subject, Survey) else subject
    groups = list(dict.fromkeys(_label(each, group.name) for each in questions for group in each.grouping.groups))

    def stacked(sheets: Sequence[Rows]) -> Rows:
        for number, rows in enumerate(sheets, start=1):
            header = next(rows)
            yield from [[*["Question"] * bool(questions[1:]), *header]] if number == 1 else []
            yield from ([*[number] * bool(questions[1:]), *row] for row in rows)

    sheets: dict[str, Rows | None] = {
        "Points": stacked([_points(each, groups) for each in questions]),
        "Respondents": None if publish else _respondents(questions),
        "Differences": stacked([_differences(each, groups, each is everyone) for each in questions]),
        "Differences in ticks": None if everyone is subject else _differences(everyone, groups, True),
        "Closed questions": _tables(everyone, FEWEST * publish) if everyone.tables else None,
        "Votes": stacked([_votes(each) for each in questions]) if any(each.votes for each in questions) else None,
        "Quotes": stacked([_quotes(each, publish) for each in questions]),
        "Recurring points": _recurring(subject) if isinstance(subject, Survey) else None,
        "Not in English": stacked([_not_english(each) for each in questions])
        if not publish and any(each.not_english for each in questions)
        else None,
        "Skipped rows": None if publish else _skipped(questions),
        "About": _about(questions),
    }
    return to_workbook({name: rows for name, rows in sheets.items() if rows})


def _points(analysis: Analysis, groups: Sequence[str]) -> Rows:
    yield ["No.", "Point", "People", "Share", "Deny it", *groups, "Wording"]
    everyone = briefing.people_read(analysis)
    sizes = {_label(analysis, each.name): each.people for point in analysis.points[:1] for each in point.groups}
    yield [None, "People whose answers were read", everyone, None, None, *map(sizes.get, groups), None]
    whose = {"found": "a respondent's", "user": "the analyst's", "model": "model-written"}
    for number, point in enumerate(analysis.points, start=1):
        makes = {_label(analysis, each.name): each.makes for each in point.groups}
        figures = point.people, point.people / max(everyone, 1), point.deniers
        yield [number, point.text, *figures, *map(makes.get, groups), whose[point.source]]


def _respondents(questions: Sequence[Analysis]) -> Rows:
    """Each question has the answer, and then its points. An author's answers to one question share a cell."""
    header: list[Cell] = ["Respondent", "Group", "Side"]
    rows: dict[str, dict[int, Cell]] = {}
    for number, analysis in enumerate(questions, start=1):
        start, prefix = len(header), f"{number}. " if questions[1:] else ""
        header += [prefix + (analysis.question or "Answer"), *(prefix + point.text for point in analysis.points)]
        makes = analysis.point_table.counted_values > 0
        for argument, names, made in zip(analysis.arguments, analysis.memberships(), makes, strict=True):
            cells = rows.setdefault(respondent(argument), {0: respondent(argument)})
            if questions[1:] and analysis.grouping.source != "data":
                names = []  # Such groups hold for one question only.
            cells[1] = cells.get(1) or "; ".join(_label(analysis, name) for name in names)
            cells[2] = cells.get(2) or (None if questions[1:] else argument.side)
            cells[start] = f"{cells[start]}\n\n{argument.text}" if start in cells else argument.text
            cells |= {start + 1 + int(c): 1 for c in made.nonzero()[0]}
    used = [c for c in range(len(header)) if c > 2 or any(cells.get(c) for cells in rows.values())]
    yield [header[c] for c in used]
    yield from ([cells.get(c) for c in used] for cells in rows.values())


def _differences(analysis: Analysis, groups: Sequence[str], ticks: bool) -> Rows:
    yield ["Kind", "About", "Answer", "In words", "p", *(f"{group}{end}" for group in groups for end in ("", ": of"))]
    for each in analysis.differences if ticks else differences.written(analysis):
        shares = {_label(analysis, share.name): (share.count, share.people) for share in each.groups}
        figures = [number for group in groups for number in shares.get(group, (None, None))]
        chance = "under 0.001" if each.p_value < 0.001 else f"{each.p_value:.3f}"
        yield [each.kind, each.about, each.answer, differences.sentence(analysis, each), chance, *figures]


def _tables(analysis: Analysis, fewest: int) -> Rows:
    yield ["Closed question", "Answer", *(_label(analysis, group.name) for group in analysis.grouping.groups)]
    for table in (without_rare_answers(each, fewest) for each in analysis.tables):
        for a, answer in enumerate(table.answers):
            yield [table.about, answer, *(row.counts[a] for row in table.groups)]
        yield [table.about, "All who answered it", *(row.people for row in table.groups)]


def _votes(analysis: Analysis) -> Rows:
    yield ["Statement", "Finding", "Voters", "Agree", "Disagree", "Pass"]
    for ballot in analysis.votes:
        yield from ([ballot.text, ballot.finding, t.name, t.agree, t.disagree, t.passed] for t in ballot.groups)


def _quotes(analysis: Analysis, publish: bool) -> Rows:
    yield ["No.", "Point", "Stance", "Quote", "Group", *([] if publish else ["Answer's id"])]
    groups = dict(zip((argument.id for argument in analysis.arguments), analysis.memberships(), strict=True))
    for number, point in enumerate(analysis.points, start=1):
        for quote in chosen_quotes(point, _PUBLISHED_QUOTES) if publish else point.quotes:
            names = "; ".join(_label(analysis, name) for name in groups[quote.argument])
            yield [number, point.text, quote.stance, quote.text, names, *([] if publish else [quote.argument])]


def _recurring(survey: Survey) -> Rows:
    yield ["Point", "People in all", "Question", "As worded there", "People there"]
    for each in survey.recurring:
        for q, p in each.places:
            yield [
                each.text,
                each.people,
                q + 1,
                survey.questions[q].points[p].text,
                survey.questions[q].points[p].people,
            ]


def _not_english(analysis: Analysis) -> Rows:
    yield ["Answer's id", "Group", "Answer"]
    groups = analysis.memberships()
    yield from (
        [analysis.arguments[row].id, "; ".join(groups[row]), analysis.arguments[row].text]
        for row in analysis.not_english
    )


def _skipped(questions: Sequence[Analysis]) -> Rows:
    yield ["Row of the file", "Why it was not read"]
    yield from dict.fromkeys(each for analysis in questions for each in analysis.skipped)


def _about(questions: Sequence[Analysis]) -> Rows:
    yield ["About", "Notes"]
    yield ["How far to trust it", briefing.trust(questions[0])]
    yield ["Counts", "An author counts once, and so does a campaign of copies, but each sender has a respondent's row."]
    for number, each in enumerate(questions, start=1):
        title = f"{number}. " * bool(questions[1:]) + (each.question or each.name)
        yield [title, " ".join([*briefing.who(each), *each.notes, *each.grouping.notes])]


def _label(analysis: Analysis, name: str) -> str:
    return wording.group_label(analysis.grouping, name)
