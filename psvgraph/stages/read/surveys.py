"""What tells a survey from a debate, and which closed question an open one follows up."""

from collections import Counter

from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.arguments import Part
from psvgraph.stages.read.content import is_sides
from psvgraph.stages.read.names import FOLLOWS_UP, asks, role_of
from psvgraph.support import Note, note

_MOST_ANSWERS = 12


def is_survey(part: Part) -> bool:
    """Its people were asked questions, and did not answer each other."""
    source = part.source
    asked = sum(map(asks, source.table.columns)) > 1 or role_of(part.roles.chosen.get("side", "side")) != "side"
    return source.survey or source.format in ("Polis", "Remesh") or (asked and part.roles.chosen.get("side") != "side")


def asked_after(part: Part) -> str | None:
    """The header of the closed question before an open one, past any other open ones."""
    columns = part.source.table.columns
    before = [column for column in columns[: columns.index(part.text)] if column not in part.roles.texts]
    return before[-1] if before and asks(before[-1]) and not role_of(before[-1]) and is_survey(part) else None


def followed_up(part: Part, notes: list[Note]) -> str | None:
    """The closed question just before an open one such as "Why?", if those who wrote gave several answers to it."""
    columns = part.source.table.columns
    before = columns[columns.index(part.text) - 1] if columns.index(part.text) else None
    if before is None or before not in part.roles.kept or not (asks(before) and FOLLOWS_UP.search(part.text)):
        return None
    answers = Counter(cell for row in part.answered if (cell := row.cells[before]))
    if not 2 <= sum(people > 1 for people in answers.values()) <= len(answers) <= _MOST_ANSWERS:
        return None
    if "side" not in part.roles.chosen:
        advice = "Without {group_by}, the answers to that are the groups"
        advice += ", and {side_column} with its name makes them the sides." if is_sides(list(answers)) else "."
        notes.append(note("follows", "This follows up {question}.", advice=advice, question=named(before)))
    return before
