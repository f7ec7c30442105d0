"""The differences between groups that a briefing gives, and the answers behind each."""

from collections.abc import Sequence

from psvgraph.report.blocks import View
from psvgraph.report.summary import Gap, Summary
from psvgraph.stages.findings.standing_out import LEVEL


def ticked(summary: Summary) -> list[Gap]:
    return [each for each in summary.gaps if each.kind in ("side", "column")]


def written(summary: Summary) -> list[Gap]:
    return [each for each in summary.gaps if each.kind in ("point", "concept")]


def tested(questions: Sequence[Summary]) -> list[Summary]:
    return [each for each in questions if each.compared and not each.inferred]


def surest(questions: Sequence[Summary]) -> list[tuple[int, Gap]]:
    """By its number, each question's surest gap in a point, if it allows for the number of questions too."""
    found = [
        (number, gap)
        for number, question in enumerate(questions, start=1)
        for gap in [each for each in question.gaps if each.kind == "point"][:1]
        if gap.p_value * len(tested(questions)) <= LEVEL
    ]
    return sorted(found, key=lambda each: each[1].p_value)


def view_of(gap: Gap, group: str | None = None) -> View:
    views: dict[str, View] = {"point": {"point": gap.about}, "concept": {"concept": gap.about, "stance": "raised"}}
    view = views.get(gap.kind) or view_of_tick(gap.about, gap.answer)
    return view if group is None else {"group": group, **view}


def view_of_tick(question: str, answer: str | None) -> View:
    return {"side": answer} if question == "side" else {"ticked": (question, answer)}
