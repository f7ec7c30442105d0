"""A summary that anyone may read. It is the private one with things hidden: nothing is counted or tested again."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from psvgraph.domain import Estimate
from psvgraph.report.bases import Bases
from psvgraph.report.english import hiding as words
from psvgraph.report.summary import (
    POOL,
    Breakdown,
    Cells,
    Excerpt,
    Gap,
    Said,
    Statement,
    Summary,
    SurveySummary,
    Ticks,
    Verdict,
)
from psvgraph.report.withholding import FEWEST, covered, is_small, withheld, withheld_by_row, withheld_within


def published(summary: Summary) -> Summary:
    return _Hiding(summary).summary()


def published_survey(survey: SurveySummary) -> SurveySummary:
    """What is counted over all questions, less the same under one of them, may be few. So only one of the two is given.

    A group that is hidden on the front page is hidden under each question too.
    """
    everyone = published(survey.everyone)
    shown = {everyone.grouped_by: set(everyone.turnout.groups)}
    for _, about, table in everyone.ticks:
        shown[about] = {name for name, n in zip(table.columns, table.total.counts, strict=True) if n is not None}

    def question(private: Summary) -> Summary:
        pooled = private.labels.keys() - shown.get(private.grouped_by, private.labels)
        hiding = _Hiding(private, pooled, _took_part(survey.everyone, private))
        result, hides_sides = hiding.summary(), "side" in shown or hiding.hides_bases
        gaps = (
            replace(gap, shares=withheld_by_row(gap.shares, gap.shares.groups))
            if gap.kind == "column" or (gap.kind == "side" and hides_sides)
            else gap
            for gap in result.gaps
        )
        turnout = replace(result.turnout, groups=dict.fromkeys(result.turnout.groups, Cells(None, ())))
        return replace(result, turnout=turnout, ticks=(), gaps=tuple(gaps), sides=None if hides_sides else result.sides)

    recurring = tuple(each._replace(people=None) for each in survey.recurring)
    return SurveySummary(everyone, tuple(map(question, survey.questions)), recurring, survey.unfinished)


def _took_part(everyone: Summary, question: Summary) -> Breakdown:
    """A survey's respondents, in the groups of one question. The front page may have those as groups or as ticks."""
    sizes = everyone.turnout.sizes if everyone.grouped_by == question.grouped_by else {}
    for table in (each.table for each in everyone.ticks if each.about == question.grouped_by):
        sizes = {name: number or 0 for name, number in zip(table.columns, table.total.counts, strict=True)}
    groups = {name: Cells(max(size, sizes.get(name, 0)), ()) for name, size in question.turnout.sizes.items()}
    return Breakdown((), everyone.turnout.total, groups, everyone.turnout.overlap or question.turnout.overlap)


class _Hiding:
    """A small group is never named. It is pooled, and so is the next smallest if the pool would be small too.

    In what they wrote, more groups may be small and pooled, since a campaign is one voice and some are not read.
    For a question, `took_part` counts all the respondents of its survey.
    """

    def __init__(self, private: Summary, pooled: Collection[str] = (), took_part: Breakdown | None = None) -> None:
        self._private = private
        turnout, voices = private.turnout, private.voices or private.turnout
        self._small = {name for name, size in turnout.sizes.items() if size < FEWEST}
        self._pooled = covered(turnout.sizes, turnout.total.people or 0, pooled)
        self._few_voices = {name for name, size in voices.sizes.items() if size < FEWEST} | self._small
        self._pooled_voices = covered(voices.sizes, voices.total.people or 0, self._pooled)
        self._has_pool = bool(self._pooled) and self._pooled != turnout.groups.keys()
        skipped = ((took_part or turnout).total.people or 0) - (turnout.total.people or 0)
        self._few_skipped = bool(is_small(skipped))
        self._bases = Bases(voices, [turnout, took_part] if took_part else [turnout], self._pooled_voices)

    @property
    def hides_bases(self) -> bool:
        return self._few_skipped or self._bases.hides_any

    def summary(self) -> Summary:
        private = self._private
        labels = {name: label for name, label in private.labels.items() if name not in self._small}
        if self._has_pool:
            named = [label for name, label in labels.items() if name in self._pooled]
            labels[POOL] = words.pool(named)
        makers = self._makers()
        points = tuple(self._point(each, makers[each.number]) for each in private.points)
        ticks = tuple(each._replace(table=self._table(each.table)) for each in private.ticks)
        of_note = [each for each in private.verdicts if each.kind in ("common_ground", "divide", "defines_groups")]
        verdicts = tuple(filter(None, map(self._verdict, of_note)))
        gaps = tuple(filter(None, (self._gap(each, points, verdicts) for each in private.gaps)))
        unshared = any(new.alike_in != old.alike_in for new, old in zip(points, private.points, strict=True))
        turnout = self._table(private.turnout)
        overview = words.overview(private, turnout.total.people, self._few_skipped)
        if self._few_skipped and turnout.total.people:
            turnout = replace(turnout, total=Cells(None, ()))
        shown = (_without_rare_answers(new, old) for new, old in zip(ticks, private.ticks, strict=True))
        return replace(
            private,
            weighting=private.weighting and private.weighting._replace(exact=private.weighting.rough),
            labels=labels,
            turnout=turnout,
            overview=overview,
            answers=None,  # Less the number of people, it may tell that one wrote twice.
            voices=None,
            sides=self._sides(ticks),
            ticks=tuple(
                new._replace(table=new.table.weighted_as(old.table))
                for new, old in zip(shown, private.ticks, strict=True)
            ),
            gaps=gaps,
            ungrouped=None,
            by_group={},
            left_out=tuple(each._replace(exact=each.rough) for each in private.left_out),
            languages=private.languages and private.languages._replace(exact=private.languages.rough),
            notes=(),
            is_public=True,
            points=points,
            coverage=private.coverage and private.coverage._replace(exact=private.coverage.rough),
            verdicts=verdicts,
            statements=tuple(each for each in map(_statement, private.statements) if each.votes),
            voting=private.voting and private.voting._replace(exact=private.voting.rough),
            ballots=tuple((title, tuple(map(_statement, some))) for title, some in private.ballots),
            hides_findings=unshared or len(gaps) < len(private.gaps) or len(verdicts) < len(of_note),
        )

    def _table(self, table: Breakdown) -> Breakdown:
        return withheld(table, self._pooled, self._has_pool)

    def _sides(self, ticks: tuple[Ticks, ...]) -> Breakdown | None:
        """They repeat the groups or the totals of a table, and must not give what is hidden there."""
        if self._private.grouped_by == "side" and self._pooled:
            return None
        if any(None in each.table.total.counts for each in ticks if each.kind == "side"):
            return None
        return self._private.sides and withheld(self._private.sides)

    def _makers(self) -> dict[int, Breakdown]:
        """By each point's number. They are split by group alone: two ways of splitting them could differ by few."""
        private, pooled = self._private, self._pooled_voices
        withhold = partial(withheld, pooled=pooled, show_pool=self._has_pool and pooled == self._pooled)
        hide = partial(self._bases.shown, withhold=withhold)
        tables = {point.number: hide(point.makers) for point in private.points}
        for topic in (point for point in private.points if private.under(point)):
            family = [topic, *private.under(topic)]
            shown = withheld_within(topic.makers, [point.makers for point in family[1:]], hide)
            tables |= zip((point.number for point in family), shown, strict=True)
        return tables

    def _point(self, point: Said, makers: Breakdown) -> Said:
        """Under a topic, its deniers would be one more part that a reader could take from the topic's people."""
        speakers = (point.people or 0) + (point.deniers or 0)
        few = is_small([point.deniers or 0, (point.makers.total.people or 0) - speakers]).any()
        hides_deniers = None in makers.total.counts or point.parent or few or self._bases.leaves_few(speakers)
        # If a side is a few people, "mostly from the pro side" would say what those few wrote.
        small_side = any(all(each.sides[side] < FEWEST for each in self._private.points) for side in point.sides)
        quotes = (
            Excerpt(text, tuple(name for name in groups if name not in self._pooled_voices), "", language)
            for text, groups, _, language in point.quotes
        )
        return replace(
            point,
            section="any" if small_side and point.section in ("pro", "con", "both") else point.section,
            makers=makers.weighted_as(point.makers),
            deniers=None if hides_deniers else point.deniers,
            whose="" if small_side else point.whose,
            plainly=None,
            doubted=point.doubted and {},
            estimate=_rough(point.estimate, makers.total),
            sides={},
            alike_in=() if self._few_voices.intersection(point.alike_in) else point.alike_in,
            quotes=tuple(quotes),
        )

    def _verdict(self, verdict: Verdict) -> Verdict | None:
        stands = tuple(each._replace(place="") for each in verdict.stands if each.group not in self._few_voices)
        if self._few_voices.intersection(verdict.backing):
            return None
        if verdict.kind != "common_ground" and len({each.lean for each in stands}) < 2:
            return None
        dissent = tuple(dict.fromkeys(None if name in self._few_voices else name for name in verdict.dissent))
        return replace(
            verdict, tallies=self._by_row(verdict.tallies).weighted_as(verdict.tallies), stands=stands, dissent=dissent
        )

    def _by_row(self, voices: Breakdown) -> Breakdown:
        return self._bases.shown(voices, lambda table: withheld_by_row(table, self._pooled_voices))

    def _gap(self, gap: Gap, points: tuple[Said, ...], verdicts: tuple[Verdict, ...]) -> Gap | None:
        """Its numbers are those that the table of its point or question shows."""
        small = self._few_voices if gap.kind in ("point", "concept") else self._small
        if gap.stands_out in small:
            return None
        if gap.kind == "point":
            shares = next(each.makers for each in points if each.text == gap.about)
        elif gap.kind == "concept":  # Those who speak of it, less those who take a stance, may be few.
            has_tallies = any(each.concept == gap.about for each in verdicts)
            shares = withheld_by_row(gap.shares, gap.shares.groups) if has_tallies else self._by_row(gap.shares)
        else:
            table, answer = (
                next(each.table for each in self._private.ticks if each.about == gap.about),
                gap.answer or "",
            )
            if is_small(table.column(answer).total.counts[0] or 0):
                return None
            shares = self._table(table).column(answer)
        return replace(
            gap,
            shares=shares.weighted_as(gap.shares),
            contrast=None if gap.contrast in small else gap.contrast,
            mostly_as=None,
        )


def _rough(estimate: Estimate | None, found: Cells) -> Estimate | None:
    """It must not stand in for a count that is withheld. One that may tell of a few is widened, to nobody or to all."""
    people, (makers,) = found
    if not estimate or makers is None:
        return None
    low, high = estimate.low * (estimate.low >= FEWEST), max(estimate.high, FEWEST)
    if people is not None and people - high < FEWEST:
        low, high = min(low, max(people - FEWEST, 0)), people
    is_few = is_small([estimate.count, (people or 0) - estimate.count]).any()
    return Estimate(0 if estimate.count < FEWEST else high if is_few else estimate.count, low, high)


def _without_rare_answers(ticks: Ticks, private: Ticks) -> Ticks:
    """An answer that few gave may tell who they are by its words, so it is not named."""
    table = ticks.table
    common = [c for c, number in enumerate(private.table.total.counts) if (number or 0) >= FEWEST]
    if len(common) == len(table.columns) or ticks.kind == "side":
        return ticks

    def cut(row: Cells) -> Cells:
        return Cells(row.people, (*(row.counts[c] for c in common), None))

    columns = (*(table.columns[c] for c in common), words.RARER_ANSWERS)
    return ticks._replace(
        table=Breakdown(columns, cut(table.total), {name: cut(row) for name, row in table.groups.items()})
    )


def _statement(statement: Statement) -> Statement:
    """No total of votes is given, so the counts under five can go by themselves. So do noughts, which tell as much."""
    votes = {name: tuple(n if (n or 0) >= FEWEST else None for n in some) for name, some in statement.votes.items()}
    return statement._replace(votes={name: some for name, some in votes.items() if any(some)})
