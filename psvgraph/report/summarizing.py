"""From an analysis to its summary. Numbers are only copied here: `psvgraph.stages.findings` counts them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from psvgraph.domain import (
    EN,
    Analysis,
    CountedPoint,
    Debate,
    Difference,
    Finding,
    Grouping,
    Share,
    Survey,
    Tally,
    Turnout,
    Weighted,
)
from psvgraph.language.english.words import identity
from psvgraph.report import points, relations, votes
from psvgraph.report.english import coverage, wording
from psvgraph.report.english.corrections import in_words
from psvgraph.report.english.points import no_points
from psvgraph.report.english.survey import default_title
from psvgraph.report.english.votes import overview as voting_overview
from psvgraph.report.summary import (
    Breakdown,
    Cells,
    Excerpt,
    Gap,
    Recurring,
    Remark,
    Said,
    Stand,
    Summary,
    SurveySummary,
    Ticks,
    Verdict,
)
from psvgraph.stages.findings.standing_out import SMALLEST
from psvgraph.stages.points.accuracy import measured_accuracy
from psvgraph.stages.read.names import LIKELY, looks
from psvgraph.support import abridged, notes_for
from psvgraph.support.shares import chance_of_gap

# Beside common ground, a gap in who raises it is named on this much evidence, though it is no finding by itself.
_WORTH_NAMING = 0.01
_WIDESPREAD = 0.1


@lru_cache(maxsize=1)  # One command draws several files from it.
def summary_of(analysis: Analysis) -> Summary:
    debate, grouping, turnout, groups = analysis.debate, analysis.grouping, analysis.turnout, analysis.memberships()
    first = turnout.tables[0] if turnout.tables else None
    gives_sides = not turnout.sides and {"pro", "con"} <= {argument.side for argument in debate.arguments}
    by_plain_makers = sorted(
        analysis.points, key=lambda point: -round(point.share * point.plainly / max(point.people, 1), 9)
    )
    number = {point.text: n for n, point in enumerate(analysis.points, start=1)}
    warnings = notes_for("public", analysis.notes)
    statements = votes.statements(analysis)
    membership = analysis.roster.voices.membership([group.members for group in grouping.groups])
    sizes = {group.name: Cells(int(membership[:, g].sum()), ()) for g, group in enumerate(grouping.groups)}
    voices = Breakdown((), Cells(len(membership), ()), sizes, bool((membership.sum(axis=1) > 1).any()))
    return replace(
        _of_turnout(analysis.written.get("title") or _question(debate) or debate.name, grouping, turnout),
        gaps=tuple(_gap(each, analysis) for each in analysis.differences),
        detectable=analysis.detectable,
        lead=first.about if first and (first.kind == "side" or first.about == debate.follows or gives_sides) else None,
        voices=voices,
        is_survey=debate.survey,
        weighting=wording.weighting(analysis),
        follows=debate.follows,
        asked_after=debate.asked_after,
        overview=wording.overview(analysis),
        how_grouped=wording.how_grouped(grouping),
        answers=len(debate.arguments),
        by_group=_answers(analysis, groups),
        warnings=tuple(warnings),
        language=debate.language,
        languages=wording.languages(debate),
        left_out=tuple(wording.left_out(analysis)),
        notes=tuple(
            each
            for each in notes_for("reader", (n for n in analysis.notes if n.kind != "unread_files"))
            if each not in warnings
        ),
        points=tuple(
            _said(analysis, point, number[point.text], by_plain_makers.index(point), groups, voices)
            for point in analysis.points
        ),
        no_points=why.for_readers() if (why := no_points(analysis)) else None,
        outline=tuple(number for number, _ in analysis.outline()),
        coverage=coverage.in_words(analysis) if analysis.points else None,
        clashes=tuple((number[a.text], number[b.text]) for a, b in relations.clashes(analysis)),
        verdicts=tuple(_verdict(analysis, finding) for finding in analysis.findings),
        statements=tuple(statements.values()),
        voting=voting_overview(analysis) if analysis.votes else None,
        ballots=tuple((title, tuple(statements[b.argument] for b in some)) for title, some in votes.sections(analysis)),
        asked=_question(debate) if analysis.written.get("title") else None,
        own_summary=analysis.written.get("summary", ""),
        drafted=_drafted(analysis),
        drafted_by=analysis.prose.model if analysis.prose else "",
        bases=frozenset(point.basis for point in analysis.points),
        read_by=tuple(sorted({model for point in analysis.points for model in point.read_by})),
        analyzed_on=analysis.record["analyzed_at"][:10],
        corrected=bool(in_words(analysis.corrections)),
        accuracy=measured_accuracy(analysis.matcher),
    )


def survey_summary(survey: Survey) -> SurveySummary:
    questions = tuple(map(summary_of, survey.questions))
    title = survey.written.get("survey title") or default_title(survey.name)
    everyone = _of_turnout(title, survey.grouping, survey.turnout)
    accuracies = {each.accuracy for each in questions if each.points}
    accuracy = accuracies.pop() if len(accuracies) == 1 else None
    everyone = replace(
        everyone,
        own_summary=survey.written.get("survey summary", ""),
        bases=frozenset(basis for each in questions for basis in each.bases),
        read_by=tuple(sorted({model for each in questions for model in each.read_by})),
        weighting=next(
            (Remark(each.weighting.rough, each.weighting.rough) for each in questions if each.weighting), None
        ),
        languages=next((each.languages for each in questions if each.languages), None),
        corrected=any(each.corrected for each in questions),
        accuracy=accuracy,
    )
    recurring = tuple(Recurring(each.text, each.people, each.places) for each in survey.recurring)
    return SurveySummary(everyone, questions, recurring, survey.unfinished)


def _drafted(analysis: Analysis) -> tuple[str | int, ...]:
    """Nothing, once checks or corrections have changed the points that it was told of, or their order."""
    if not (prose := analysis.prose) or analysis.ranked[: len(prose.ranked)] != prose.ranked:
        return ()
    numbers = {point.id: number for number, point in enumerate(analysis.points, start=1)}
    return tuple(numbers[piece] if place % 2 else piece for place, piece in enumerate(prose.pieces))


def _question(debate: Debate) -> str | None:
    """ "Why?" needs the closed question before it. A survey's briefing gives that under each heading."""
    before, question = debate.asked_after, debate.question
    if before and question and not debate.part_of and before not in question and looks(question, "follow_up") > LIKELY:
        return f"{abridged(before, 200)} {question}"
    return question


def _of_turnout(title: str, grouping: Grouping, turnout: Turnout) -> Summary:
    sizes, on_sides = turnout.groups, tuple(turnout.sides.values())
    ticks, overlap = [], sum(sizes.values()) + turnout.ungrouped > turnout.people
    for table in turnout.tables:
        rows = {row.name: Cells(row.people, row.counts) for row in table.groups}
        total = Cells(table.people, table.counts)
        weighted = _by_cell(table.answers, {None: table.weighted} | {row.name: row.weighted for row in table.groups})
        ticks.append(Ticks(table.kind, table.about, Breakdown(table.answers, total, rows, overlap, weighted)))
    return Summary(
        title=title,
        grouped_by=grouping.by,
        inferred=grouping.inferred,
        compared=len(sizes) > 1,
        side_names=grouping.sides,
        labels={name: grouping.label(name) for name in sizes},
        turnout=Breakdown(
            (), Cells(turnout.people, ()), {name: Cells(size, ()) for name, size in sizes.items()}, overlap
        ),
        sides=Breakdown(tuple(turnout.sides), Cells(sum(on_sides), on_sides)) if on_sides else None,
        ungrouped=turnout.ungrouped,
        ticks=tuple(ticks),
        gaps=tuple(map(_gap, turnout.differences)),
    )


def _by_cell(
    columns: Sequence[str], rows: Mapping[str | None, Weighted | None]
) -> dict[tuple[str | None, str], float] | None:
    shares = {
        (name, c): share for name, row in rows.items() if row for c, share in zip(columns, row.shares, strict=True)
    }
    return shares or None


def _place(analysis: Analysis, argument: str, quote: str) -> tuple[str, str]:
    """Its page, if any, and its language."""
    whole = analysis.arguments[analysis.debate.rows[argument]]
    return str(whole.page_of(quote) or ""), whole.language


def _answers(analysis: Analysis, groups: Sequence[list[str]]) -> dict[str | None, tuple[int, int]]:
    foreign, every, unread = set(analysis.debate.not_english), Counter[str | None](), Counter[str | None]()
    for argument, names in zip(analysis.arguments, groups, strict=True):
        every.update([None, *(names or [""])])
        unread.update([None, *(names or [""])] if argument.id in foreign else [])
    return {name: (number, unread[name]) for name, number in every.items()}


def _said(
    analysis: Analysis,
    point: CountedPoint,
    number: int,
    prominence: int,
    groups: Sequence[list[str]],
    voices: Breakdown,
) -> Said:
    """No quote brings back a wording that the user took out."""
    edits = analysis.corrections.points
    taken_out = [set(identity(text)) for text in ([*edits.renamed, *edits.dropped, *edits.split] if edits else [])]
    picked = [row for row in analysis.statements[number - 1].picked if analysis.arguments[row].id in point.made_by]
    quotes = [
        Excerpt(
            quote.text,
            tuple(groups[analysis.debate.rows[quote.argument]]),
            *_place(analysis, quote.argument, quote.text),
        )
        for quote in point.quotes
        if quote.telling and quote.stance == "makes" and (picked or not _brings_back(quote.text, taken_out))
    ]
    alike_in = point.shared_by or point.raised_by
    by_group = {tally.name: Cells(tally.people, (tally.makes,)) for tally in point.groups}
    everyone = Weighted((point.share,), 0) if analysis.roster.weights else None
    weighted = _by_cell(["makes"], {None: everyone} | {tally.name: tally.weighted for tally in point.groups})
    return Said(
        number=number,
        text=point.text,
        is_topic=point.kind == "topic",
        parent=next((n for n, each in enumerate(analysis.points, start=1) if each.id == point.parent), None),
        source=point.source,
        section=points.section_of(point),
        prominence=prominence,
        makers=Breakdown(("makes",), Cells(voices.total.people, (point.people,)), by_group, voices.overlap, weighted),
        deniers=point.deniers,
        plainly=point.plainly,
        sides={side.name: side.makes for side in point.sides} if point.sides[1:] else {},
        alike_in=alike_in,
        alike_in_all=len(alike_in) == len(point.groups),
        quotes=tuple(quotes[: max(3 if point.kind == "topic" else 2, len(picked))]),
        basis=point.basis,
        estimate=point.estimate,
        note=point.note,
        whose=analysis.grouping.sides.get(point.mostly or "", ""),
        quotes_are_picked=bool(picked),
        doubted=votes.doubted(point),
    )


def _brings_back(quote: str, wordings: Sequence[set[str]]) -> bool:
    words = set(identity(quote))
    return any(len(words - wording) <= 2 and 2 * len(words & wording) > len(words) for wording in wordings)


def _gap(difference: Difference, analysis: Analysis | None = None) -> Gap:
    """The plainest contrast is with a group that is both far from the one that stands out, and large."""
    own = next(share for share in difference.groups if share.name == difference.stands_out)
    rest = [share for share in difference.groups if share is not own and share.people]
    rest = [share for share in rest if share.people >= SMALLEST] or rest
    other = max(
        rest, key=lambda s: (own.share - s.share) * (1 if difference.higher else -1) * s.people**0.25, default=None
    )
    total = Cells(sum(share.people for share in difference.groups), (sum(share.count for share in difference.groups),))
    return Gap(
        kind=difference.kind,
        about=difference.about,
        answer=difference.answer,
        p_value=difference.p_value,
        stands_out=own.name,
        higher=difference.higher,
        contrast=other.name if other else None,
        shares=Breakdown(
            ("",),
            total,
            {share.name: Cells(share.people, (share.count,)) for share in difference.groups},
            weighted=_by_cell([""], {share.name: share.weighted for share in difference.groups}),
        ),
        mostly_as=_as_written(analysis, difference.about) if analysis and difference.kind == "concept" else None,
        is_topic=bool(
            analysis and any(each.is_topic and each.text == difference.about for each in analysis.statements)
        ),
    )


def _as_written(analysis: Analysis, concept: str) -> str | None:
    """For example, "civil society" is no talk of civility."""
    column = analysis.table.place[concept]
    written = Counter(link.written.lower() for (_, c), link in analysis.links.items() if c == column and link.written)
    usual = next((words for words, _ in written.most_common(1)), concept)
    return None if usual.startswith(concept[:-1]) else usual


def _speakers(tally: Tally) -> Share:
    """Weights are taken to vary as much among all of the group as among those who speak."""
    own = tally.weighted
    weighted = own and Weighted((sum(own.shares),), tally.people * own.effective / max(tally.speakers, 1))
    return Share(tally.group, tally.people, tally.speakers, weighted)


def _verdict(analysis: Analysis, finding: Finding) -> Verdict:
    tallies, stands = finding.tallies, []
    for tally in sorted(tallies, key=lambda each: -each.speakers):
        most = "for" if tally.sample[0] > tally.sample[1] else "against"
        quote = next((each for each in finding.quotes if (each.group, each.stance) == (tally.group, most)), None)
        words = (quote.text, *_place(analysis, quote.argument, quote.text)) if quote else (None, "", EN)
        if tally.lean:
            stands.append(Stand(tally.group, tally.lean, tally.firm or tally.speakers > 3, *words))
    backing = finding.backing if finding.kind == "common_ground" else ()
    shares = sorted(map(_speakers, backing), key=lambda share: share.share)
    uneven = shares and chance_of_gap(shares[0].sample, shares[-1].sample) <= _WORTH_NAMING
    rows = {t.group: Cells(t.people, (t.favor, t.against)) for t in tallies}
    weighted = _by_cell(["for", "against"], {t.group: t.weighted for t in tallies})
    total = Cells(sum(t.people for t in tallies), (sum(t.favor for t in tallies), sum(t.against for t in tallies)))
    return Verdict(
        concept=finding.concept,
        kind=finding.kind,
        expected=finding.expected,
        subject=analysis.concepts[analysis.table.place[finding.concept]].subject,
        headline=wording.headline(finding, analysis.grouping),
        tallies=Breakdown(("for", "against"), total, rows, weighted=weighted),
        stands=tuple(stands),
        backing=tuple(tally.group for tally in backing),
        dissent=tuple(tally.group for tally in finding.dissent),
        uneven=(shares[-1].name, shares[0].name) if uneven else None,
        widespread=sum(share.count for share in shares) >= _WIDESPREAD * analysis.roster.voices.total,
    )
