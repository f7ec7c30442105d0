"""The review spreadsheet: out with the model's answers, and back with the user's."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from psvgraph.domain import STANCE_WORDS, Analysis, Finder, digest
from psvgraph.report.exports.spreadsheet import to_csv, to_xlsx
from psvgraph.stages.corrections.edits import VALUES, Edits
from psvgraph.stages.read.table import Row, Table, read_table
from psvgraph.support import InputError, write_file

ANSWER = "your answer"
_HEADER = ("kind", "id", "concept", "text", "quote", "model", ANSWER, "you can write", "key")
_HINTS = {
    "concept": "ok, drop, rename to NAME, or merge with NAME",
    "add": "a concept to add",
    "stance": "ok, against, neutral or for",
    "group": "ok, none, or groups with ; between them",
}
_NEW_CONCEPTS = 3
_CHANGE = re.compile(r"(?:(rename)(?: to| as)?|merge(?: with| into)?)\b[:\s]+(.+)", re.IGNORECASE)


def write_review(analysis: Analysis, file: Path, sample: int) -> Path:
    if file.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"A review sheet cannot be named {file.name}. End its name in .xlsx or .csv.")
    if sample < 0:
        raise InputError("The sample cannot be below zero. Give --sample a number such as 100.")
    if file.exists():
        raise InputError(f"{file} exists, and may hold your answers. Delete it, or choose another name with --out.")
    rows = [_HEADER, *(_row(analysis, *place) for place in _places(analysis, sample))]
    return write_file(file, to_xlsx(rows) if file.suffix.lower() == ".xlsx" else to_csv(rows))


def read_review(analysis: Analysis, file: Path, edits: Edits) -> None:
    """Add the sheet's answers to `edits`. An empty one changes nothing, and does not count as checked."""
    table = read_table(file)
    if not all(map(table.find, ("kind", ANSWER))):
        raise InputError(f"{file} lacks the column 'kind' or {ANSWER!r}. Fill in a sheet from `psvgraph review`.")
    answered = [row for row in table.rows if _cell(table, row, ANSWER)]
    if not answered:
        raise InputError(f"{file} has no answers. Write them in the column {ANSWER!r}, and save the file.")
    keys = {_key(argument.id, argument.text): argument.id for argument in analysis.arguments}
    # Ids shift when a file without them grows, so the text alone finds an argument that has no twin.
    keys |= {
        f"k{text}": analysis.arguments[rows[0]].id
        for text, rows in Finder(analysis.arguments).rows.items()
        if len(rows) == 1
    }
    for row in answered:
        try:
            _take(analysis, table, row, keys, edits)
        except InputError as error:
            raise InputError(f"Row {row.number} of {file}: {error} Nothing was changed.") from None


def _places(analysis: Analysis, sample: int) -> Iterator[tuple[str, int | None, int | None]]:
    """Stances are drawn from the pairs that could count: with the concept named, and not checked before."""
    yield from (("concept", None, c) for c in range(len(analysis.concepts)))
    yield from [("add", None, None)] * _NEW_CONCEPTS
    named = analysis.named
    for place in analysis.model_values:
        named[place] = False
    for rows in analysis.campaigns:
        named[list(rows[1:])] = False
    random = np.random.default_rng(len(analysis.model_values))
    yield from (("stance", row, c) for row, c in random.permutation(np.argwhere(named))[:sample].tolist())
    rows = random.permutation(len(analysis.arguments))[:sample].tolist()
    yield from (("group", row, None) for row in sorted(rows))


def _row(analysis: Analysis, kind: str, row: int | None, c: int | None) -> list[str]:
    concept = "" if c is None else analysis.concepts[c].name
    if row is None:
        return [kind, "", concept, "", "", "", "", _HINTS[kind], ""]
    argument = analysis.arguments[row]
    if c is None:
        quote, said = "", "; ".join(group.name for group in analysis.grouping.groups if row in group.members) or "none"
    else:
        quote, said = analysis.quotes.get((row, c), ""), STANCE_WORDS[analysis.values[row, c]]
    return [kind, argument.id, concept, argument.text, quote, said, "", _HINTS[kind], _key(argument.id, argument.text)]


def _take(analysis: Analysis, table: Table, row: Row, keys: dict[str, str], edits: Edits) -> None:
    kind, concept, key, answer = (_cell(table, row, name) for name in ("kind", "concept", "key", ANSWER))
    kind, agrees = kind.lower(), answer.lower() == "ok"
    if kind not in _HINTS:
        raise InputError(f"There is no kind {kind!r}. Write one of: {', '.join(_HINTS)}.")
    key = key if key in keys else key.partition("-")[0]
    if key and key not in keys:
        raise InputError("Its argument was changed or removed since the sheet was made. Delete the row.")
    id = keys[key] if key else _cell(table, row, "id")
    # The sheet may be older than a change to its concepts, as when it is brought back twice.
    corrections, outdated = analysis.corrections, concept not in [each.name for each in analysis.concepts]
    if outdated and (concept in corrections.dropped or (kind == "concept" and corrections.is_merged(concept))):
        if kind == "concept" and not (
            agrees or answer.lower().startswith("drop" if concept in corrections.dropped else "merge")
        ):
            raise InputError(f"{concept!r} was dropped or merged since the sheet was made. Delete the row.")
        return
    if outdated and not corrections.is_merged(concept):
        concept = corrections.names.get(concept, concept)
    if kind == "add":
        edits.add.append(answer)
    elif kind == "group":
        edits.groups.update({} if agrees else {id: answer.split(";")})
    elif kind == "stance" and (stance := _cell(table, row, "model") if agrees else answer.lower()) in VALUES:
        edits.stances.append((id, concept, stance, bool(key)))
    elif kind == "concept" and answer.lower() == "drop":
        edits.drop.append(concept)
    elif kind == "concept" and (change := _CHANGE.fullmatch(answer)):
        if " ".join(change[2].lower().split()) != concept:
            (edits.rename if change[1] else edits.merge).append((concept, change[2]))
    elif not (kind == "concept" and agrees):
        raise InputError(f"{answer!r} is no answer for a {kind}. Write {_HINTS[kind]}.")


def _key(id: str, text: str) -> str:
    """Finds the argument even if a spreadsheet turns the id 007 into 7."""
    return f"k{digest(text)}-{digest(id)[:8]}"


def _cell(table: Table, row: Row, name: str) -> str:
    return table.cell(row, name).removeprefix("'")
