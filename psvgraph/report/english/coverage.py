"""How much of what people wrote the points cover, in plain words."""

from psvgraph.domain import Analysis, Coverage, Emptiness
from psvgraph.report.blocks import NO_VIEW, Linked, Words, joined, say
from psvgraph.report.summary import Remark
from psvgraph.report.withholding import FEWEST
from psvgraph.support import count, listed

REASONS: dict[Emptiness, str] = {
    "courtesy": "only a courtesy",
    "question": "the question said again",
    "no_answer": "“don't know” or the like",
}


def in_words(analysis: Analysis) -> Remark:
    coverage = analysis.coverage
    missed, empty = coverage.with_view - coverage.covered, sum(coverage.empty.values())
    sentences: list[Words] = []
    if coverage.share is not None:
        # Rounding never makes it all or nothing.
        percent = min(max(round(100 * coverage.share), bool(coverage.covered)), 100 - bool(missed))
        base = count(coverage.with_view, "answer") + (" with a view" if empty else "")
        once = ", counting a campaign once" if analysis.campaigns and not analysis.record.get("count_copies") else ""
        sentences.append(f"The points cover {coverage.covered:,} of {base} ({percent}%){once}.")
    if missed:
        sentences.append(Linked(f"They miss {missed:,}.", {"point": None}))
    if empty:
        why = listed([f"{REASONS[reason]} ({number:,})" for reason, number in coverage.empty.items() if number])
        some = Linked(f"Another {empty:,} {'gives' if empty == 1 else 'give'} no view", {"point": NO_VIEW})
        sentences.append(say("{some}: {why}.", some=some, why=why))
    return Remark(joined(" ", sentences), _roughly(coverage))


def _roughly(coverage: Coverage) -> str:
    """An exact number, less that of a large topic, could be a few people."""
    empty = sum(coverage.empty.values())
    covered, without = _range(coverage.covered, coverage.with_view), _range(empty, coverage.with_view + empty)
    if not covered:
        return "The answers are too few to say how many the points cover."
    apart = f" Of all answers, {without} give none, such as thanks or “don't know”." if empty else ""
    return f"The points cover {covered} of the answers{' with a view' if empty else ''}.{apart}"


def _range(part: int, whole: int) -> str | None:
    """Wide enough to hold five different counts, if there is such a one."""
    step = next((step for step in (10, 25) if whole * step >= 100 * FEWEST), None)
    if step is None:
        return None
    low = min(100 * part // whole // step * step, 100 - step)
    return f"{low}% to {low + step}%" if low else f"under {step}%"
