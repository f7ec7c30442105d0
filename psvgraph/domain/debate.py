"""A debate as it comes in: one issue and the arguments on it."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from psvgraph.domain.languages import EN, UNKNOWN
from psvgraph.support import InputError, Note

Side = Literal["pro", "con"]
Votes = Mapping[str, Mapping[str, tuple[int, int, int]]]
SIDES: tuple[Side, Side] = ("pro", "con")
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")  # a lone surrogate, which neither Neo4j nor a model can take


class Page(NamedTuple):
    """From this place in an argument's text on, it is from that `file`. Not every file tells its pages' numbers."""

    start: int
    file: str
    number: int | None

    def __str__(self) -> str:
        return f"{self.file}, page {self.number}" if self.number else self.file


@dataclass(frozen=True)
class Argument:
    """One contribution. `columns` holds the cells of its row that psvgraph has no field for.

    `votes` are real votes on it: by a column about the voters and a cell of that, how many agree, disagree and pass.
    The column "" with the cell "" has all voters. `row` says where in its file it stands, if its id does not tell whose
    it is: in a file with several issues on rows of their own.

    `identity` is the `person_key` of the author as the file has them, by which a removal knows them in any home. It
    would unmask the stand-in for an e-mail address, so it is never stored or exported.

    `weight` is its respondent's in a survey. One that is `confidential` counts, and is never quoted. A run finds
    its `language`.
    """

    id: str
    text: str
    side: Side | None = None
    author: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    votes: Votes = field(default_factory=dict, kw_only=True)
    row: str | None = field(default=None, kw_only=True, compare=False)
    identity: str | None = field(default=None, kw_only=True, compare=False, repr=False)
    weight: float | None = field(default=None, kw_only=True)
    confidential: bool = field(default=False, kw_only=True)
    pages: tuple[Page, ...] = field(default=(), kw_only=True)
    language: str = field(default=EN, kw_only=True)

    def page_of(self, quote: str) -> Page | None:
        """Where these words of its text begin, if they are from a document."""
        at = self.text.find(quote) if self.pages else -1
        return next((page for page in reversed(self.pages) if page.start <= at), None)


@dataclass(frozen=True)
class Debate:
    """The arguments on one issue. `notes` say what a reader of the results should know about the file.

    `poll` is the audience's share for, less its share against, before the debate. Only the predicted outcome uses it.
    A `survey` is no contest, so its report names no winner. It may be a question that `follows` up a closed one.

    One of a file's several questions is `part_of` the survey of that name, at a `position` from 1. `asked_after` is the
    header of the closed question before it. `skipped` has each row of the file that was not read, with the reason.
    One that is `named_after_file` gets another name if that of an unrelated analysis is the same. If its file had no
    ids, it is `numbered`, and an argument that an earlier run stored keeps the number that it had then. `to_come` has
    the questions of its survey that the run has yet to reach. Its arguments' weights are from the column
    `weighted_by`. `plan` is the text of the reading plan that the user gave.

    A run fills in the ids of the arguments that no model reads: `not_english` has those in a language that
    none knows, and `set_aside` those that one failed on.
    """

    name: str
    question: str | None
    arguments: tuple[Argument, ...]
    notes: tuple[Note, ...] = ()
    poll: float | None = None
    survey: bool = field(default=False, kw_only=True)
    follows: str | None = field(default=None, kw_only=True)
    part_of: str | None = field(default=None, kw_only=True)
    position: int | None = field(default=None, kw_only=True)
    asked_after: str | None = field(default=None, kw_only=True)
    skipped: tuple[tuple[str, str], ...] = field(default=(), kw_only=True)
    weighted_by: str | None = field(default=None, kw_only=True)
    plan: str | None = field(default=None, kw_only=True, repr=False)
    not_english: tuple[str, ...] = field(default=(), kw_only=True)
    set_aside: tuple[str, ...] = field(default=(), kw_only=True)
    named_after_file: bool = field(default=False, kw_only=True, compare=False, repr=False)
    numbered: bool = field(default=False, kw_only=True, compare=False, repr=False)
    to_come: tuple[str, ...] = field(default=(), kw_only=True, compare=False, repr=False)

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each argument's position, by its id."""
        return {argument.id: row for row, argument in enumerate(self.arguments)}

    def row_of(self, id: str) -> int:
        """For an id that the user gave."""
        if id not in self.rows:
            raise InputError(f"{self.name!r} has no argument {id!r}. Give an id such as {self.arguments[0].id!r}.")
        return self.rows[id]

    @property
    def unread(self) -> set[str]:
        return {*self.not_english, *self.set_aside}

    @cached_property
    def languages(self) -> Counter[str]:
        """How many of the arguments that are read are in each."""
        unread = self.unread
        return Counter(each.language for each in self.arguments if each.id not in unread and each.language != UNKNOWN)

    @cached_property
    def language(self) -> str:
        """That of most arguments."""
        return min(self.languages, key=lambda code: (-self.languages[code], code != EN, code), default=EN)

    @property
    def unread_texts(self) -> set[str]:
        ids = self.unread
        return {argument.text for argument in self.arguments if argument.id in ids}


def check_debate(debate: Debate) -> None:
    """Refuse a debate that cannot be analysed, before anything costly starts."""
    if not debate.name.strip():
        raise InputError("The issue needs a name.", "Give one with {name}.")
    if len(debate.arguments) < 2:
        found = "only one argument" if debate.arguments else "no arguments"
        raise InputError(f"{debate.name!r} has {found}. A debate needs at least two: add rows with text.")
    id, uses = Counter(argument.id for argument in debate.arguments).most_common(1)[0]
    if uses > 1:
        raise InputError(f"{uses} arguments have the id {id!r}. Give each argument its own id.")
    for argument in debate.arguments:
        if not all(isinstance(cell, str) for cell in (argument.id, argument.text, *argument.columns.values())):
            raise InputError(f"The id, text and columns of argument {argument.id!r} must be strings. Convert them.")
        if _HALF_A_CHARACTER.search("".join([argument.id, argument.text, *argument.columns.values()])):
            raise InputError(f"Argument {argument.id!a} holds half a character. Decode its text again, or mend it.")
        if not argument.text.strip():
            raise InputError(f"Argument {argument.id!r} has no text. Give it some, or leave it out.")
        if argument.side not in (*SIDES, None):
            raise InputError(f"Argument {argument.id!r} has the side {argument.side!r}. Use 'pro', 'con' or None.")
        if (
            (argument.weight is None) != (debate.arguments[0].weight is None)
            or not 0 < (argument.weight or 1) < math.inf
            or argument.weight == 0
        ):
            raise InputError(
                f"Argument {argument.id!r} has the weight {argument.weight}. Give all one above 0, or none any."
            )
        for column in argument.columns:
            if column in ("", "id", "text", "side", "author") or column.startswith("psv_"):
                raise InputError(f"psvgraph needs the name {column!r} for itself. Rename that column.")


def missing_side(debate: Debate) -> str | None:
    """Why the debate is no contest, if it is none. Persuasiveness is known only of arguments in English."""
    unread = debate.unread
    sided = [each for each in debate.arguments if each.side and each.id not in unread]
    if 2 * sum(each.language == EN for each in sided) < len(sided):
        return "is mostly in other languages than English"
    absent = [side for side in SIDES if all(each.side != side or each.language != EN for each in sided)]
    if len(absent) == 2:
        return "has no sides"
    return f"has only one side: no argument is {absent[0]}" if absent else None
