"""Debates with a result: one JSON object each, with a motion, arguments, and a winner or votes."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from psvgraph.domain import Argument, Debate, person_key, stand_in
from psvgraph.stages.read.json_records import json_records
from psvgraph.stages.read.limits import check_length
from psvgraph.stages.read.sides import read_side
from psvgraph.stages.read.text import read_text
from psvgraph.stages.read.votes import Winner, vote_score, winner_by_votes
from psvgraph.support import FEW, InputError, Note, note


@dataclass(frozen=True)
class Contest:
    """`counters` has each argument's true counter, if given. `blank` has the places of those left out for lack of text.

    An argument's text is its assertion and its justification. Its columns have the `assertion` and the `round`.
    """

    debate: Debate
    winner: Winner | None = None
    counters: tuple[str | None, ...] = ()
    blank: tuple[int, ...] = ()


def read_contests(file: str | os.PathLike[str]) -> list[Contest]:
    path, notes = Path(file), list[Note]()
    return contests_in(path, json_records(path, read_text(path, notes)), notes)


def contests_in(path: Path, records: list[tuple[int, dict[str, Any]]], notes: list[Note]) -> list[Contest]:
    return [
        _contest(record, f"debate {number} of {path}", f"{path.stem}-{number}", notes) for number, record in records
    ]


def joined_text(record: dict[str, Any], where: str) -> tuple[str, str]:
    """The whole text, and the assertion if one is given."""
    assertion, justification, text = (_text(record, key, where) for key in ("assertion", "justification", "text"))
    if text and not justification:
        return (text, assertion) if text.startswith(assertion) else (f"{assertion}\n\n{text}", assertion)
    return f"{assertion}\n\n{justification}".strip(), assertion


def _contest(record: dict[str, Any], where: str, name: str, file_notes: list[Note]) -> Contest:
    given = record.get("arguments")
    if not isinstance(given, list) or not all(isinstance(each, dict) for each in given):
        raise InputError(f"In {where}, `arguments` is not a list of objects. Give each a `side` and a `text`.")
    arguments, counters, blank, notes = [], [], [], list(file_notes)
    for number, each in enumerate(given, start=1):
        place = f"Argument {number} in {where}"
        text, assertion = joined_text(each, place)
        if not text:
            blank.append(number)
            if len(blank) <= FEW:
                notes.append(note("blank", "{place} has no text, and was left out.", place=place))
            continue
        check_length(text, place)
        columns = {"assertion": assertion, "round": _text(each, "round", place)}
        author = _text(each, "speaker", place) or _text(each, "author", place)
        arguments.append(
            Argument(
                _text(each, "id", place) or str(number),
                text,
                read_side(_text(each, "side", place), place),
                stand_in(author) or None,
                {column: cell for column, cell in columns.items() if cell},
                identity=person_key(author) or None,
            )
        )
        counters.append(_text(each, "counter", place) or None)
    if len(blank) > FEW:
        notes.append(note("blank", "So were {more:,} more.", more=len(blank) - FEW))
    before, after = (
        None if record.get(key) is None else vote_score(record[key], f"In {where}, `{key}`")
        for key in ("votes_before", "votes_after")
    )
    winner = voted = None if before is None or after is None else winner_by_votes(before, after)
    if label := _text(record, "winner", f"The winner of {where}"):
        winner = "tie" if label.casefold() in ("tie", "draw") else read_side(label, f"The winner of {where}")
        if voted not in (None, winner):
            says = "In {where}, the winner is {winner}, but the votes say {voted}. The label counts."
            notes.append(note("winner", says, where=where, winner=str(winner), voted=str(voted)))
    question = _text(record, "motion", where) or None
    debate = Debate(_text(record, "id", where) or name, question, tuple(arguments), tuple(notes), before)
    return Contest(debate, winner, tuple(counters), tuple(blank))


def _text(record: dict[str, Any], key: str, where: str) -> str:
    value = record.get(key)
    if isinstance(value, dict | list):
        raise InputError(f"{where[0].upper()}{where[1:]} has a list or an object for `{key}`. Write it as text.")
    return "" if value is None else str(value).encode(errors="replace").decode().strip()
