"""Which columns hold the answers."""

from msgspec.structs import replace

from psvgraph.stages.read.attachments import names_files
from psvgraph.stages.read.content import has_words, is_sides
from psvgraph.stages.read.given import PLANNED, NoTextColumnError
from psvgraph.stages.read.guessing import NEARLY_OPEN, SURE, Guessing
from psvgraph.stages.read.names import LIKELY, asks, is_code, looks, role_of, usually
from psvgraph.stages.read.questions import followed_up, wordings
from psvgraph.support import abridged, first_few


def find_attachments(so_far: Guessing) -> None:
    found = [name for name in so_far.free if names_files(so_far.values[name]) and not so_far.literal]
    found = ["file"] if so_far.source.format == "documents" else found
    so_far.choose(found, "attachment", "names of files")


def find_texts(so_far: Guessing) -> None:
    """A plan that names every open question leaves the new columns of a later export to be guessed."""
    if so_far.columns("text") and not so_far.given.sheet(so_far.table.sheet).columns:
        return
    found = [name for name in so_far.free if name in so_far.source.questions]
    if not (
        so_far.source.questions or so_far.source.format == "documents" or (so_far.literal and so_far.columns("text"))
    ):
        found = _own_words(so_far)
    so_far.choose(found, "text", "people's own words")
    if not (so_far.columns("text") or so_far.columns("attachment")):
        raise _no_text(so_far)
    if found and (found[1:] or not role_of(found[0]) or len(usually("text", list(so_far.table.columns))) > 1):
        says = "{many} open questions were found: {columns}." if found[1:] else "The text is from {columns}."
        so_far.note("text", says, "{text_column} picks any.", found, many=len(found))


def _own_words(so_far: Guessing) -> list[str]:
    found = [name for name in so_far.free if so_far.openness[name] > 0]
    found = [name for name in found if looks(name, "label") <= SURE] or found
    usual = usually("text", found)
    if not found and not so_far.columns("text") and not so_far.columns("attachment"):
        # "Answer" may as well be a yes or a no, and "Comments" a count.
        usual = usually("text", so_far.free)
        worded = [name for name in usual if has_words(so_far.values[name]) and not is_sides(so_far.values[name])]
        nearly = [name for name in so_far.free if so_far.openness[name] > NEARLY_OPEN]
        asking = [
            name for name in so_far.free if so_far.openness[name] > 2 * NEARLY_OPEN and looks(name, "open") > SURE
        ]
        found = worded or nearly or asking or usual or (so_far.free if len(so_far.table.columns) == 1 else [])
        usual = usually("text", found)
    unnamed = [name for name in found if name not in usual]
    asked = [name for name in unnamed if asks(name) or is_code(name) or (looks(name, "open") > LIKELY and not usual)]
    so_far.result.unnamed = not (usual or any("?" in name or is_code(name) for name in found))
    if so_far.source.is_form or (unnamed and asked == unnamed):
        return found
    if len(usual) == 1:
        return [*usual, *asked]
    if found[1:] and (usual or len(found) == len(so_far.table.columns)):
        says = "In {place}, any of these columns could hold the text: {columns}."
        so_far.doubt(says, "Give {text_column} for each one that does.", usual or found)
    return found


def _no_text(so_far: Guessing) -> NoTextColumnError:
    if not so_far.table.rows:
        return NoTextColumnError(
            f"There is only a header in {so_far.table.place}, and no arguments. Add rows with text."
        )
    return NoTextColumnError(
        f"No open question was found in {so_far.table.place}: there is no column named 'text', and none that holds "
        f"people's own words. Its columns are: {first_few(abridged(each, 80) for each in so_far.table.columns)}.",
        "If one holds the answers, name it with {text_column}.",
    )


def word_questions(so_far: Guessing) -> None:
    texts = so_far.columns("text")
    fresh = [column for column in texts if so_far.choices[column].why != PLANNED]
    follows = {column: followed_up(so_far.table, column, texts) for column in fresh}
    worded = wordings(so_far.table, fresh, follows)
    for column in fresh:
        so_far.choices[column] = replace(so_far.choices[column], question=worded.get(column), follows=follows[column])
