"""The short words that several parts of a briefing have in common."""

from psvgraph.domain import language_name
from psvgraph.report.summary import Summary

ALL = "All"
ANSWER = "Answer"
GROUP = "Group"
NOTES = "Notes"
PEOPLE = "People"
POINT = "Point"
SIDE = "Side"
TABLE_GOES_ON = "The table goes on."


def quoted(text: str) -> str:
    return f"“{text}”"


def in_language(summary: Summary, code: str) -> str:
    """What marks a quote, unless it is in the language of most answers."""
    return "" if code == summary.language else f"in {language_name(code)}"
