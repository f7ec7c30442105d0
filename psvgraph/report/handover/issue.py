"""The briefing on one issue as a document, with the detail behind it."""

from collections.abc import Iterator, Sequence

from psvgraph.domain import Tally
from psvgraph.report import briefing, gaps, points
from psvgraph.report.blocks import Block, Bullets, Grid, Heading, Number, Paragraph, Quotation, Words
from psvgraph.report.english import differences, votes, wording
from psvgraph.report.english import issue as words
from psvgraph.report.english.labels import ALL, ANSWER, GROUP, POINT, SIDE, in_language
from psvgraph.report.english.numbers import Figure, size_of
from psvgraph.report.english.points import marked, named, noted, with_size
from psvgraph.report.summary import Said, Summary, Ticks, Verdict
from psvgraph.report.withholding import FEWEST
from psvgraph.support import abridged, without_asides

_WIDEST = 6  # groups beside a point, on an upright page
_QUOTE = 420  # characters
_LISTED = 8


def issue_document(summary: Summary, corrections: Sequence[str] = ()) -> Iterator[Block]:
    yield Heading(0, summary.title)
    yield from briefing.in_a_row(briefing.briefing(summary), 1)
    if summary.points:
        yield from (Heading(1, words.EVERY_POINT), *point_grid(summary), *own_words(summary, 1, 8))
    written = gaps.written(summary) if summary.grouped_by != "side" else []
    if written or gaps.ticked(summary):
        yield from (Heading(1, words.DIFFERENCES), *ticks(summary, 2))
    if written:
        yield Heading(2, words.IN_WHAT_THEY_RAISE)
        yield Bullets([differences.sentence(summary, each) for each in written])
    yield from stances(summary)
    yield from real_votes(summary, 1, _LISTED)
    yield from method([summary], corrections)


def point_grid(summary: Summary) -> Iterator[Block]:
    """With a column for each of the largest groups."""
    first = summary.points[0].makers
    groups = list(first.groups) if len(first.groups) > 1 else []
    has_bases = all(first.of(name).people is not None for name in groups)
    by_size = sorted(groups, key=lambda name: -first.sizes[name]) if has_bases else groups
    largest = [name for name in groups if name in by_size[:_WIDEST]]
    bases = [(ALL, first.total.people), *((_short(summary.label(name)), first.of(name).people) for name in largest)]
    rows: list[list[Words]] = [
        [
            marked(summary, p),
            points.size_with_share(summary, p),
            *(_makers(summary, p, name) for name in largest),
        ]
        for p in summary.in_outline()
    ]
    header = [POINT, *(label if base is None else f"{label} ({Figure(base)})" for label, base in bases)]
    yield Grid(header, rows, tuple(map(points.level, summary.in_outline())))
    yield from (Paragraph(f"{named(p)}. {noted(p.note)}", True) for p in summary.in_outline() if p.note)
    if groups[_WIDEST:]:
        yield Paragraph(words.groups_shown(_WIDEST, len(groups), has_bases), small=True)


def _makers(summary: Summary, point: Said, group: str) -> Number:
    """A reader can work out a plain share, but not a weighted one."""
    share = point.makers.share(group) if summary.weighting else None
    return Figure(point.makers.of(group).counts[0], {"point": point.text, "group": group}, share)


def own_words(summary: Summary, level: int, most: int, each: int = 2, topics: bool = True) -> list[Block]:
    """The main claims, which speak for their topics, and all `topics` that have no claim to speak for them."""
    main, charted = points.flat(points.main_points(summary, most)), points.flat(points.main_points(summary))
    blocks: list[Block] = []
    for point in summary.in_outline() if summary.has_topics else main:
        is_wanted = topics and not summary.under(point) if point.is_topic else point in main
        quotes = point.quotes[point.is_topic and point in charted :][:each]  # The chart has its first.
        if point.quotes_are_picked:
            is_wanted, quotes = True, point.quotes
        if is_wanted and quotes:
            topic = f"{summary.points[point.parent - 1].text}: " if point.parent else ""
            blocks.append(Heading(level + 1, with_size(topic + marked(summary, point), size_of(point))))
            blocks += [_quotation(summary, q.text, q.language, *_credited(summary, q.groups), q.place) for q in quotes]
    return [Heading(level, words.OWN_WORDS), *blocks] if blocks else []


def _credited(summary: Summary, groups: Sequence[str]) -> list[str]:
    """To name a group of a few people would all but name the author."""
    sizes = summary.turnout.sizes
    return [summary.label(name) for name in groups if summary.compared and sizes.get(name, 0) >= FEWEST]


def ticks(summary: Summary, level: int, said: int = 0) -> Iterator[Block]:
    """The sentences on the first few may have been `said` before."""
    if (ticked := gaps.ticked(summary))[said:]:
        yield Heading(level, words.IN_WHAT_THEY_TICKED)
        yield Bullets([differences.sentence(summary, each) for each in ticked[said : said + _LISTED]])
        if more := ticked[said + _LISTED :]:
            yield Paragraph(words.more_differences(len(more)), small=True)
    differing = {each.about for each in ticked} - {summary.lead}
    for each in [each for each in summary.ticks if each.about in differing and each.table.groups][: max(said, 2)]:
        yield from (Heading(level, SIDE if each.kind == "side" else abridged(each.about)), _cross(summary, each))


def stances(summary: Summary) -> Iterator[Block]:
    """The divides and the common ground that are news."""
    verdicts = [each for each in summary.verdicts_of("divide") if not (each.expected and summary.grouped_by == "side")]
    verdicts += [each for each in summary.verdicts_of("common_ground") if not each.expected]
    if verdicts:
        yield Heading(1, words.STANCES)
    for verdict in verdicts[:_LISTED]:
        yield Heading(2, verdict.headline)
        yield from map(Paragraph, differences.caveats(summary, verdict))
        for group, lean, _, quote, place, language in verdict.stands[:_WIDEST]:
            counts = f"{summary.label(group)}: {_tally(verdict, group) or wording.LEANS[lean]}"
            yield _quotation(summary, quote, language, counts, place) if quote else Paragraph(counts, small=True)


def real_votes(summary: Summary, level: int, most: int) -> Iterator[Block]:
    if summary.voting:
        yield from (Heading(level, words.VOTES), Paragraph(summary.voting.exact))
    for title, statements in summary.ballots:
        yield Heading(level + 1, words.first_of(title, most, len(statements))) if statements else Paragraph(f"{title}.")
        yield from (Quotation(each.text, votes.in_words(each.votes)) for each in statements[:most])


def method(summaries: Sequence[Summary], corrections: Sequence[str]) -> Iterator[Block]:
    """Of several questions, only the notes that all have are given."""
    yield Heading(1, words.METHOD)
    yield from map(Paragraph, words.method(summaries))
    notes = [note for note in summaries[0].notes if all(note in each.notes for each in summaries)]
    yield Paragraph(" ".join([*notes, *corrections, words.analysed_on(summaries[0].analyzed_on)]), small=True)


def _quotation(summary: Summary, text: str, language: str, *sources: str) -> Quotation:
    source = ", ".join(filter(None, [*sources, in_language(summary, language)]))
    return Quotation(points.cut(text, _QUOTE), source, language)


def _tally(verdict: Verdict, group: str) -> str | None:
    people, (favor, against) = verdict.tallies.of(group)
    if people is None or favor is None or against is None:
        return None
    return wording.tally_counts(Tally(group, against, people - favor - against, favor))


def _cross(summary: Summary, ticks: Ticks) -> Grid:
    answers, groups = ticks.table.columns, {name: row for name, row in ticks.table.groups.items() if row.people}
    labels = list(map(summary.label, groups))
    cells = [
        [Figure(n, share=ticks.table.share(name, at)) for at, n in enumerate(groups[name].counts)] for name in groups
    ]
    if len(answers) > max(len(groups), 5):  # The longer list runs down the page.
        return Grid([ANSWER, *map(_short, labels)], [[*row] for row in zip(answers, *cells, strict=True)])
    return Grid([GROUP, *map(_short, answers)], [[label, *row] for label, row in zip(labels, cells, strict=True)])


def _short(name: str) -> str:
    return points.cut(without_asides(name) if len(name) > 24 else name, 44)
