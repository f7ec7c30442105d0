"""What each column of a table is taken for, where the user has not said."""

from collections.abc import Sequence

from msgspec.structs import replace

from psvgraph.stages.read.contacts import personal_details
from psvgraph.stages.read.content import wording_of
from psvgraph.stages.read.given import Given, column_named
from psvgraph.stages.read.guess_roles import find_author, find_consent, find_id, find_issue, find_side, read_refusals
from psvgraph.stages.read.guess_texts import find_attachments, find_texts, word_questions
from psvgraph.stages.read.guessing import NEARLY_OPEN, SURE, Guess, Guessing
from psvgraph.stages.read.names import role_of
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.weights import looks_like_weights


def guess_columns(source: Source, given: Given, issue: str | None) -> Guess:
    so_far = Guessing(source, given, issue)
    finders = {"attachment": find_attachments, "text": find_texts, "consent": find_consent}
    finders |= {"issue": find_issue, "id": find_id, "author": find_author, "side": find_side}
    for use, find in finders.items():
        if use not in so_far.given.columns and (use in ("text", "consent", "attachment") or not so_far.columns(use)):
            find(so_far)
        if use == "text":
            word_questions(so_far)
    read_refusals(so_far)
    _the_rest(so_far, [column_named(so_far.source, name, "keep_columns") for name in so_far.given.keep])
    columns = {column: so_far.choices[column] for column in so_far.table.columns}
    blank = so_far.result.blanks.found([column for column, each in columns.items() if each.use != "ignore"])
    planned = so_far.given.sheet(so_far.table.sheet)
    so_far.result.plan = replace(planned, columns=columns, blank=blank, header=so_far.table.header)
    return so_far.result


def _the_rest(so_far: Guessing, wanted: Sequence[str]) -> None:
    private, unread, weights = [], [], []
    for column in so_far.free:
        values, is_open = so_far.values[column], so_far.openness[column] > 0 or column in so_far.source.questions
        is_nearly_open = so_far.openness[column] > NEARLY_OPEN and not role_of(column)
        if looks_like_weights(column, values):
            weights.append(column)
            so_far.choose([column], "group", "looks like weights, and was not used")
        elif not (is_open or column.casefold().startswith("stakeholder")) and (
            held := personal_details(column, values)
        ):
            private.append(column)
            so_far.choose([column], "ignore", held)
        elif not so_far.literal and (is_open or (is_nearly_open and wording_of(values).share > SURE)):
            unread.append(column)
            so_far.choose([column], "ignore" if so_far.survey else "group", "own words, but not read as a question")
        else:
            unread += [column] if is_nearly_open else []
            so_far.choose([column], "group", "values that recur" if values else "empty")
    so_far.choose(
        [name for name in so_far.table.columns if name not in so_far.choices], "ignore", "the tool's own column"
    )
    for column in (each for each in wanted if so_far.choices[each].use != "text"):
        use = so_far.choices[column].use
        if use == "ignore":
            so_far.choose([column], "group", "you named it")
        so_far.choices[column] = replace(so_far.choices[column], keep=use not in ("ignore", "group"))
    if private := [name for name in private if name not in wanted]:
        so_far.note("contacts", "Personal details were not kept: {columns}.", "{keep_columns} keeps one.", private)
    if unread and "text" not in so_far.given.columns and not so_far.literal:
        so_far.note(
            "text",
            "Not read as questions, though some answers are in people's own words: {columns}.",
            "{text_column} picks any.",
            unread,
        )
    if weights and not so_far.columns("weight") and "weight" not in so_far.given.columns:
        so_far.note(
            "weights",
            "The shares are not weighted, though {columns} looks like weights.",
            "{weight_column} uses it.",
            weights,
        )
