"""What tells a survey from a debate, and which closed question stands before an open one."""

from collections import Counter

from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.content import is_sides
from psvgraph.stages.read.names import asks, role_of
from psvgraph.stages.read.parts import Part
from psvgraph.support import Note, note


def is_survey(part: Part) -> bool:
    """Its people were asked questions, and did not answer each other."""
    source, side = part.source, part.guess.column("side")
    asked = sum(map(asks, source.table.columns)) > 1 or role_of(side or "side") != "side"
    return source.survey or source.format in ("Polis", "Remesh") or (asked and side != "side")


def asked_after(part: Part) -> str | None:
    """The header of the closed question before an open one, past any other open ones."""
    columns, texts = part.source.table.columns, part.guess.columns("text")
    before = [column for column in columns[: columns.index(part.texts[0])] if column not in texts] if part.texts else []
    return before[-1] if before and asks(before[-1]) and not role_of(before[-1]) and is_survey(part) else None


def follows(part: Part, notes: list[Note]) -> str | None:
    """The kept column that its question follows up, if those who wrote gave several answers to that."""
    choices = part.guess.plan.columns
    before = choices[part.texts[0]].follows if part.texts else None
    if not before or not (choices[before].use == "group" or choices[before].keep):
        return None
    answers = Counter(cell for row in part.answered if (cell := part.guess.blanks.cell(before, row.cells[before])))
    if sum(people > 1 for people in answers.values()) < 2:
        return None
    if not part.guess.column("side"):
        advice = "Without {group_by}, the answers to that are the groups"
        advice += ", and {side_column} with its name makes them the sides." if is_sides(list(answers)) else "."
        notes.append(note("follows", "This follows up {question}.", advice=advice, question=named(before)))
    return choices[before].question or before
