"""A summary that anyone may read. It is the private one with things hidden: nothing is counted or tested again."""

from dataclasses import replace

from psvgraph.report.summary import (
    POOL,
    Gap,
    Quote,
    Remark,
    Row,
    Said,
    Statement,
    Summary,
    SurveySummary,
    Table,
    Ticks,
    Verdict,
)
from psvgraph.report.withholding import FEWEST, covered, is_small, withheld
from psvgraph.support import listed

RULE = (
    "No count of one to four people is given, nor any from which one would follow. For that, small groups are counted "
    "together with others, and some numbers and findings are withheld."
)
_RARE = "Rarer answers"


def published(summary: Summary) -> Summary:
    return _Hiding(summary).summary()


def published_survey(survey: SurveySummary) -> SurveySummary:
    """The people who make a point under any question, less those under one, may be few. So that count goes."""
    recurring = tuple(each._replace(people=None) for each in survey.recurring)
    return SurveySummary(
        published(survey.everyone), tuple(map(published, survey.questions)), recurring, survey.unfinished
    )


class _Hiding:
    """A small group is never named. It is pooled, and so is the next smallest if the pool would be small too."""

    def __init__(self, private: Summary) -> None:
        self._private = private
        sizes = {name: row.people or 0 for name, row in private.turnout.groups.items()}
        by_voice = next((each.tallies.groups for each in private.verdicts), {})
        self._small = {
            name for name in sizes if min(sizes[name], by_voice.get(name, Row(FEWEST, ())).people or 0) < FEWEST
        }
        self._pooled = covered(sizes, private.turnout.total.people or 0, self._small)
        self._has_pool = bool(self._pooled) and self._pooled != sizes.keys() and not private.overlap

    def summary(self) -> Summary:
        private = self._private
        labels = {name: label for name, label in private.labels.items() if name not in self._small}
        if self._has_pool:
            named = [label for name, label in labels.items() if name in self._pooled]
            labels[POOL] = listed([*named, "others"]) if named else "All others"
        sides = private.sides and withheld(private.sides, ())
        points = tuple(self._point(each, sides) for each in private.points)
        ticks = tuple(Ticks(each.kind, each.about, self._table(each.table)) for each in private.ticks)
        of_note = [each for each in private.verdicts if each.kind in ("common_ground", "divide", "defines_groups")]
        verdicts = tuple(filter(None, map(self._verdict, of_note)))
        gaps = tuple(filter(None, (self._gap(each, points, ticks, verdicts) for each in private.gaps)))
        unshared = any(new.shared_by != old.shared_by for new, old in zip(points, private.points, strict=True))
        return replace(
            private,
            labels=labels,
            turnout=self._table(private.turnout),
            sides=None if private.grouped_by == "side" and self._pooled else sides,
            ticks=tuple(map(_without_rare_answers, ticks, private.ticks)),
            gaps=gaps,
            ungrouped=None,
            answers={None: (private.answers[None][0], None)} if private.answers else {},
            left_out=tuple(Remark(each.rough, each.rough) for each in private.left_out),
            notes=(RULE,),
            points=points,
            pointless=None,
            themes=tuple(each._replace(people=None) for each in private.themes),
            verdicts=verdicts,
            statements=tuple(map(_statement, private.statements)),
            voting=private.voting and Remark(private.voting.rough, private.voting.rough),
            ballots=tuple((title, tuple(map(_statement, some))) for title, some in private.ballots),
            hides_findings=unshared or len(gaps) < len(private.gaps) or len(verdicts) < len(of_note),
        )

    def _table(self, table: Table) -> Table:
        return withheld(table, self._pooled, self._has_pool)

    def _point(self, point: Said, sides: Table | None) -> Said:
        """Its makers are split by group alone: two ways of splitting them could differ by few."""
        makers = self._table(point.makers)
        rest = (point.makers.total.people or 0) - (point.people or 0) - (point.deniers or 0)
        sides_are_large = sides is not None and None not in sides.total.counts
        by_side = point.section in ("pro", "con", "both")
        shared_by = () if self._small.intersection(point.shared_by) else point.shared_by
        quotes = (
            Quote(text, tuple(name for name in groups if name not in self._pooled)) for text, groups in point.quotes
        )
        return replace(
            point,
            section="any" if by_side and not sides_are_large else point.section,
            makers=makers,
            deniers=None
            if makers.total.counts[0] is None or is_small([point.deniers or 0, rest]).any()
            else point.deniers,
            plainly=None,
            sides={},
            shared_by=shared_by,
            quotes=tuple(quotes),
        )

    def _verdict(self, verdict: Verdict) -> Verdict | None:
        stands = tuple(each for each in verdict.stands if each.group not in self._small)
        if self._small.intersection(verdict.backing):
            return None
        if verdict.kind != "common_ground" and len({each.lean for each in stands}) < 2:
            return None
        dissent = tuple(dict.fromkeys(None if name in self._small else name for name in verdict.dissent))
        return replace(verdict, tallies=withheld(verdict.tallies, self._pooled), stands=stands, dissent=dissent)

    def _gap(
        self, gap: Gap, points: tuple[Said, ...], ticks: tuple[Ticks, ...], verdicts: tuple[Verdict, ...]
    ) -> Gap | None:
        """Its numbers are those that the table of its point or question shows."""
        if gap.stands_out in self._small:
            return None
        if gap.kind == "point":
            shares = next(each.makers for each in points if each.text == gap.about)
        elif gap.kind == "concept":  # Those who speak of it, less those who take a stance, may be few.
            has_tallies = any(each.concept == gap.about for each in verdicts)
            shares = withheld(gap.shares, gap.shares.groups if has_tallies else self._pooled)
            shares = replace(shares, total=Row(None, (None,)))
        else:
            private = next(each.table for each in self._private.ticks if each.about == gap.about)
            if is_small(private.column(gap.answer or "").total.counts[0] or 0):
                return None
            shares = next(each.table for each in ticks if each.about == gap.about).column(gap.answer or "")
        return replace(
            gap, shares=shares, contrast=None if gap.contrast in self._small else gap.contrast, mostly_as=None
        )


def _without_rare_answers(ticks: Ticks, private: Ticks) -> Ticks:
    """An answer that few gave may tell who they are by its words, so it is not named."""
    table = ticks.table
    common = [c for c, count in enumerate(private.table.total.counts) if (count or 0) >= FEWEST]
    if len(common) == len(table.columns):
        return ticks

    def cut(row: Row) -> Row:
        return Row(row.people, (*(row.counts[c] for c in common), None))

    columns = (*(table.columns[c] for c in common), _RARE)
    return ticks._replace(
        table=Table(columns, cut(table.total), {name: cut(row) for name, row in table.groups.items()})
    )


def _statement(statement: Statement) -> Statement:
    """No total of votes is given, so the counts under five can go by themselves. So do noughts, which tell as much."""
    votes = {name: tuple(n if (n or 0) >= FEWEST else None for n in some) for name, some in statement.votes.items()}
    return statement._replace(votes={name: some for name, some in votes.items() if any(some)})
