"""Results as the command line prints them."""

from typing import Any

from psvgraph.domain import Analysis, Survey
from psvgraph.report.agreement import agreement_table
from psvgraph.report.english import corrections, relations, votes, wording
from psvgraph.report.english.points import count_in_words
from psvgraph.report.masking import masked
from psvgraph.report.result import plain, to_dict
from psvgraph.report.terminal import every_point, terminal_document, to_text
from psvgraph.support.messages import Spelling

__all__ = ["agreement_table", "corrections", "count_in_words", "plain", "relations", "votes", "wording"]


def as_json(subject: Analysis | Survey) -> list[dict[str, Any]]:
    """The `result.json` of an issue, or of each question of a survey."""
    return [to_dict(masked(each)) for each in (subject.questions if isinstance(subject, Survey) else [subject])]


def briefing_text(subject: Analysis | Survey, spelling: Spelling, width: int) -> str:
    return to_text(terminal_document(masked(subject), spelling), width)


def points_text(analysis: Analysis, spelling: Spelling, width: int) -> str:
    return to_text(every_point(masked(analysis), spelling), width)
