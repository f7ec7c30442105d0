"""What a screen shows of a stored analysis, and the files that it hands out. No model runs, and nothing is written."""

from typing import Literal, NamedTuple

import numpy as np

from psvgraph.api.current import counted_issue, judged_issue
from psvgraph.api.issues import survey_of
from psvgraph.domain import Analysis, CountedPoint, Survey, digest
from psvgraph.domain.judgements import Check
from psvgraph.graph import issues
from psvgraph.language.english.words import terms
from psvgraph.pipeline.startup import connect
from psvgraph.report.english.coverage import in_words as coverage_in_words
from psvgraph.report.english.points import BASES, count_in_words
from psvgraph.report.files import briefing_page, private_file, public_file
from psvgraph.report.masking import masked
from psvgraph.report.templating import ASSETS, templates
from psvgraph.stages.corrections.columns import sentence_on
from psvgraph.stages.findings.tables import closed_columns
from psvgraph.stages.stakeholders.groups import LANGUAGE
from psvgraph.support import InputError

__all__ = ["ASSETS", "BASES", "count_in_words", "coverage_in_words", "templates"]

Stage = Literal["teach", "draw", "done"]
_STEPS = {
    "Check": "recoding",
    "Add": "added point",
    "Drop": "drop",
    "Rename": "renaming",
    "Merge": "merge",
    "Split": "split",
    "Nest": "move",
    "Displace": "run, which took the name of another analysis",
}
_TEACHING, _DRAWN, _FEWEST_DRAWN, _NARROW, _LEADING = 20, 40, 20, 0.5, 10


class Marked(NamedTuple):
    """An answer's text, cut around the sentence that matters."""

    before: str
    sentence: str
    after: str


class LastStep(NamedTuple):
    """What an undo would take back. Its `mark` differs for any other step. It may be a check of the point `checked`."""

    mark: str
    words: str
    checked: str | None


def last_step(name: str) -> LastStep | None:
    with connect() as graph:
        history = judged_issue(graph, name)[0].judgements.history
    if not history:
        return None
    edit = history[-1].edits[0]
    checked = edit.id if isinstance(edit, Check) and edit.teaches else None
    words = "check" if checked else _STEPS.get(type(edit).__name__, "change")
    return LastStep(digest(len(history), repr(history[-1])), words, checked)


def stored(name: str) -> Analysis | Survey:
    with connect() as graph:
        return survey_of(graph, name) if issues.questions_of(graph, name) else counted_issue(graph, name)


def question(name: str) -> Analysis:
    with connect() as graph:
        return counted_issue(graph, name)


def point_of(analysis: Analysis, id: str) -> CountedPoint:
    if not (found := [each for each in analysis.points if each.id == id]):
        raise InputError("That point is no longer there. It has been merged, split or dropped.")
    return found[0]


def marked(text: str, point: CountedPoint | None, quote: str | None) -> Marked:
    """The sentence for which it is counted, or else one with some of its words. One sentence alone needs no mark."""
    nearest = sentence_on(point.text, text) if point and not quote else ""
    sentence = quote or (nearest if point and terms(nearest) & terms(point.text) else "")
    before, found, after = text.partition(sentence) if sentence else (text, "", "")
    return Marked(before, found, after) if found and (before + after).strip() else Marked(text, "", "")


def stage_of(analysis: Analysis, point: CountedPoint) -> Stage:
    """Checks teach first, and are then drawn at random until the interval is narrow or there are enough."""
    checking, estimate = analysis.checking[point.id], point.estimate
    drawn = len(checking.sample)
    is_narrow = bool(estimate and estimate.high - estimate.low <= _NARROW * max(estimate.count, 1))
    if not len(checking.open) or drawn >= _DRAWN or (drawn >= _FEWEST_DRAWN and is_narrow):
        return "done"
    return "draw" if checking.drawn or (point.checks >= _TEACHING and point.basis != "model") else "teach"


def in_need_of_checks(analysis: Analysis) -> list[CountedPoint]:
    """Of the largest points that are not done, the one with the most answers in doubt comes first."""

    def doubt(point: CountedPoint) -> float:
        checking = analysis.checking[point.id]
        return float(np.minimum(checking.scores, 1 - checking.scores)[checking.open].sum())

    waiting = [each for each in analysis.points if stage_of(analysis, each) != "done"]
    return [*sorted(waiting[:_LEADING], key=doubt, reverse=True), *waiting[_LEADING:]]


def groupings(analysis: Analysis) -> list[str]:
    closed = [each.by for each in closed_columns(analysis.arguments, analysis.roster.respondents)]
    return [*closed, *([LANGUAGE] if len(analysis.debate.languages) > 1 else [])]


def file_of(subject: Analysis | Survey, format: str, publish: bool) -> bytes:
    """A "briefing" is the Word file's content as a page."""
    if publish:
        return public_file(masked(subject), "html" if format == "briefing" else format)
    return briefing_page(masked(subject)) if format == "briefing" else private_file(masked(subject), format)
