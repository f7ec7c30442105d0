"""The sentences of the paragraph that opens a briefing."""

from collections.abc import Sequence

from psvgraph.report.blocks import Text, Words, joined, say
from psvgraph.report.english.numbers import size_of
from psvgraph.report.english.points import sized
from psvgraph.report.summary import Said
from psvgraph.support import count


def asked(question: str) -> str:
    return f"The question: {question}"


def drafted_by(model: str) -> str:
    return f"Model-written by {model}. Its numbers are filled in from the counts."


def were_read(people: int) -> str:
    return f"The answers of {count(people, 'person', 'people')} were read."


def main_topics(topics: Sequence[Said]) -> Text:
    return say("They write most about {topics}.", topics=_listed(topics))


def main_claims(claims: Sequence[Said]) -> Text:
    """They are all of one section."""
    side = f" from the {claims[0].whose}" if claims[0].section in ("pro", "con") else ""
    noun = "claims{side} are" if claims[1:] else "claim{side} is"
    return say(f"The main {noun} {{claims}}.", side=side, claims=_listed(claims))


def _listed(some: Sequence[Said]) -> Words:
    *first, last = map(sized, some)
    comma, final = ("; ", "; and ") if any(size_of(each).within for each in some) else (", ", " and ")
    return joined(final, [joined(comma, first), last]) if first else last
