"""The rows on one issue as its arguments."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence

from psvgraph.domain import Argument, Page, is_nobody, person_key, stand_in
from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.documents import Document, joined
from psvgraph.stages.read.limits import check_length
from psvgraph.stages.read.non_answers import ATTACHED
from psvgraph.stages.read.parts import Part
from psvgraph.stages.read.refusers import person_of
from psvgraph.stages.read.row_sides import sides_in
from psvgraph.stages.read.table import Row
from psvgraph.stages.read.weights import weight_of, with_thousands
from psvgraph.support import InputError, Note, count, first_few, note

_RESERVED = ("id", "text", "side", "author")


def arguments_of(
    part: Part, notes: list[Note], refusers: Mapping[Hashable, str], own_rows: bool
) -> tuple[Argument, ...]:
    """With `own_rows`, the file's other issues are on other rows, where the same id is not the same person."""
    table, chosen, blanks = part.source.table, part.columns, part.guess.blanks
    sides, kept, authors = sides_in(part, notes), _kept_names(part, notes), _authors(part)
    weights, refusing, has_boxes = _weights(part), _refusing(part, refusers, notes), _has_boxes(part)
    _note_non_answers(part, notes)
    arguments: list[Argument] = []
    first_row, positions = dict[str, int](), {row.number: position for position, row in enumerate(part.rows, start=1)}
    for row in part.answered:
        cells = {role: blanks.cell(column, row.cells[column]) for role, column in chosen.items()}
        row_id = cells.get("id") or (f"row-{row.number}" if "id" in chosen else str(positions[row.number]))
        author, identity = authors.get(cells.get("author", ""), (None, None))
        others = {name: "; ".join(some) for name, columns in kept.items() if (some := _cells(part, row, columns))}
        for box, text, pages in _texts(part, row):
            check_length(text, f"Row {row.number} of {table.place}")
            if first_row.setdefault(id := row_id + box, row.number) != row.number:
                raise InputError(
                    f"Rows {first_row[id]} and {row.number} of {table.place} have the same id, {id!r}.",
                    "Give each argument its own id, or have them numbered with {id_column} none.",
                )
            arguments.append(
                Argument(
                    id,
                    text,
                    sides.get(cells.get("side", "")),
                    author
                    or (f"row {row.number}" if has_boxes and "id" not in chosen else row_id if has_boxes else None),
                    others,
                    votes=part.source.votes.get(row.number, {}),
                    row=f"{table.sheet or ''} row {row.number}".strip() if own_rows else None,
                    identity=identity,
                    weight=weights.get(row.number),
                    confidential=row.number in refusing,
                    pages=pages,
                )
            )
    return tuple(arguments)


def _texts(part: Part, row: Row) -> Iterator[tuple[str, str, tuple[Page, ...]]]:
    """One for each box that is filled, with what its id gets after it. The row's document goes with the first."""
    answers, documents = part.answers(row), part.source.documents.get(row.number, ()) if part.has_documents else ()
    for place, column in enumerate(answers or [""]):
        whole = joined([Document(answers.get(column, "")), *(documents if place == 0 else ())])
        yield f"-{part.texts.index(column) + 1}" if place else "", whole.text, whole.pages


def _has_boxes(part: Part) -> bool:
    """Then only an author can tie a person's answers together, in every question of the file."""
    boxes = [some for some in part.guess.questions().values() if some[1:]]
    return any(sum(bool(row.cells[each]) for each in some) > 1 for some in boxes for row in part.source.table.rows)


def _cells(part: Part, row: Row, columns: Sequence[str]) -> list[str]:
    return [cell for column in columns if (cell := part.guess.blanks.cell(column, row.cells[column]))]


def _authors(part: Part) -> dict[str, tuple[str | None, str]]:
    """For each spelling in the file, the author to store and their identity. One person keeps their first spelling."""
    column, first, found = part.guess.column("author"), dict[str, str](), {}
    for cell in dict.fromkeys(part.source.table.values(column) if column else ()):
        key = person_key(cell)
        found[cell] = None if is_nobody(cell) else first.setdefault(key, stand_in(cell)), key
    return found


def _weights(part: Part) -> dict[int, float]:
    """By row number."""
    if not (column := part.guess.column("weight")):
        return {}
    weights, first, place = dict[int, float](), dict[Hashable, int](), part.source.table.place
    if odd := with_thousands([row.cells[column] for row in part.answered]):
        raise InputError(
            f"In {place}, the weight {named(odd)} can be read in two ways. Write none with a mark for thousands."
        )
    for row in part.answered:
        if not (weight := weight_of(cell := row.cells[column])):
            found = f"the weight {named(cell)}" if cell else "no weight"
            raise InputError(f"Row {row.number} of {place} has {found}. Give it a number above 0, or take the row out.")
        weights[row.number] = weight
        if weights[earlier := first.setdefault(person_of(part.source, part.guess, row), row.number)] != weight:
            raise InputError(
                f"Rows {earlier} and {row.number} of {place} are one person's, and have different weights.",
                "Give them one weight or, if they are two people, give {author_column} none.",
            )
    return weights


def _refusing(part: Part, refusers: Mapping[Hashable, str], notes: list[Note]) -> set[int]:
    found = {row.number for row in part.answered if refusers and person_of(part.source, part.guess, row) in refusers}
    if questions := dict.fromkeys([*part.guess.columns("consent"), *refusers.values()]):
        says = "By {columns}, the words of {answers} are not to be published. They are counted, and never quoted."
        values = {
            "columns": named(*questions),
            "answers": count(len(found), "answer"),
            "rows": first_few(sorted(found)),
        }
        detail = "Rows: {rows}." if found else ""
        notes.append(note("consent", says, "reader" if found else "analyst", detail=detail, **values))
    return found


def _note_non_answers(part: Part, notes: list[Note]) -> None:
    """With one question, the account of the rows says this already."""
    rows: dict[str, list[int]] = defaultdict(list)
    for number, why in part.non_answers.items():
        rows[why].append(number)
    if rows and part.guess.columns("text") != part.texts:
        listed = "; ".join(f"{why}: {len(some):,}, at rows {first_few(some)}" for why, some in rows.items())
        notes.append(note("non_answers", "Some cells under this question were not read ({cells}).", cells=listed))
    if attached := len([number for number in rows[ATTACHED] if number not in part.source.documents]):
        says = (
            "Answers that only point to an attachment that was not read: {answers:,}. Those are often the weightiest."
        )
        advice = "Put the files beside the table, and their names in a column."
        notes.append(note("attachments", says, "public", advice=advice, answers=attached))


def _kept_names(part: Part, notes: list[Note]) -> dict[str, list[str]]:
    """The columns that are kept under each name. A column `side` that does not give the side needs another."""
    names = defaultdict(list)
    for column, choice in part.guess.plan.columns.items():
        if choice.use == "group" or (choice.keep and choice.use != "text"):
            name = choice.question or column
            if name.casefold() in _RESERVED:
                while name.casefold() in _RESERVED or part.source.table.find(name):
                    name += "_column"
                notes.append(note("columns", "The column {old} is kept as {new}.", old=named(column), new=named(name)))
            names[name].append(column)
    return names
