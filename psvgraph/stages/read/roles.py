"""Which column holds the text, the side, the id, the author and the issue."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from psvgraph.domain import is_nobody
from psvgraph.language.words import terms
from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.contacts import contact_columns, identifies
from psvgraph.stages.read.content import has_words, is_binary, is_mostly_sides, is_prose, is_sides
from psvgraph.stages.read.names import FOLLOWS_UP, ROLES, asks, is_code, plain, role_of, usually
from psvgraph.stages.read.sides import sides_of
from psvgraph.stages.read.source import Source
from psvgraph.support import InputError, Note
from psvgraph.support.messages import Value

_TEXT_FROM = "The text is from the column {columns}."
_YES_OR_NO = {"yes", "no", "y", "n", "true", "false"}
_ASKS_FOR_A_SIDE = re.compile(r"\b(support|favou?r|approve|should|agree)\b", re.IGNORECASE)
_NO_SUBJECT = "please tell think say share add comments views thoughts opinion reasons other anything else like"
_ASKS_A_NAME = re.compile(r"\byour (full )?name\b(?! of)|\bnames? of the (people|person)\b", re.IGNORECASE)
# Such a question takes a name or an option, however many words those have, unless it also asks for a reason.
_NOT_OPEN = re.compile(
    r"^(?!.*\b(why|explain|reasons?|specify|words|thing)\b)((what (is|are) )?(the |your )?(full )?names?\b|.*("
    r"'s name\b|\b(first|last|full|your) name\b|\bjob title\b|\bbest describes?\b|\b(select|tick|check) (all|one)\b"
    r"|\b(which|what) (organi[sz]ation|company|group)\b.*\b(represent|work for|belong|behalf)))",
    re.IGNORECASE,
)
_ASKS_FOR_CONSENT = re.compile(r"\b(consent|terms|privacy|contacted|publish\w*|take part|participate)\b", re.IGNORECASE)


class NoTextColumnError(InputError):
    """In a workbook, such a sheet is passed over if another has arguments."""


@dataclass
class Roles:
    """`texts` has a column for each question, and `chosen` those of the other roles.

    `kept` are the columns that arguments carry, and `guessed` says that only content pointed to the text.
    """

    texts: list[str] = field(default_factory=list)
    chosen: dict[str, str] = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    guessed: bool = False


def choose_roles(source: Source, given: Mapping[str, str], issue: str | None, keep: Collection[str] = ()) -> Roles:
    """`keep` names columns of personal details that are to be stored all the same."""
    return _Chooser(source, given, issue).choose(keep)


class _Chooser:
    """A file with a column `text` is written for psvgraph: other names do not change its ids, authors or issues."""

    def __init__(self, source: Source, given: Mapping[str, str], issue: str | None) -> None:
        self.source, self.table, self.issue = source, source.table, issue
        self.roles = Roles()
        rows = [row for row in self.table.rows if row.number not in source.skipped]
        self.values = {name: [cell for row in rows if (cell := row.cells[name])] for name in self.table.columns}
        self.settled = {role: self._given(f"{role}_column", name) for role, name in given.items()}
        for role in ROLES:
            column = self.table.find(role)
            if (
                role not in self.settled
                and column
                and (role != "text" or not self.table.codes)
                and column not in self.settled.values()
            ):
                self.settled[role] = column
        self.literal = bool(self.table.find("text")) and not source.survey
        self.free = [name for name in self.table.columns if name not in {*self.settled.values(), *source.unkept}]

    def choose(self, keep: Collection[str]) -> Roles:
        roles, wanted = self.roles, [self._given("keep_columns", name) for name in keep]
        survey = self.source.survey or (not self.literal and sum(map(asks, self.table.columns)) > 1)
        private = contact_columns({name: self.values[name] for name in self.free}, self.table.rows, survey)
        self._take(private)
        roles.texts = [text] if (text := self.settled.get("text")) else self._texts()
        self._take(roles.texts)
        finders = {"issue": self._issue, "id": self._id, "author": self._author, "side": self._side}
        for role, find in finders.items():
            if column := self.settled[role] if role in self.settled else find():
                roles.chosen[role] = column
                if role != "side" and not self.literal:
                    self._take([column])
        long = [name for name in self.free if survey and (name in self.source.questions or is_prose(self.values[name]))]
        private += [name for name in self.free if name not in long and self._is_personal(name)]
        kept = {*self.free} - {*long, *private} | {*wanted} - {*roles.texts}
        roles.kept = [name for name in self.table.columns if name in kept]
        if private := [name for name in private if self.values[name] and name not in kept]:
            self._note("contacts", "Personal details were not kept: {columns}.", "{keep_columns} keeps one.", private)
        self._note_threads()
        return roles

    def _is_personal(self, column: str) -> bool:
        """Of a column that is left once the roles are given. Names that do not give the authors serve no purpose."""
        if column.casefold().startswith("stakeholder"):
            return False
        is_name = _ASKS_A_NAME.search(column) or plain(column) in ("name", "fullname")
        return bool(is_name) or identifies(column, self.values[column])

    def _note_threads(self) -> None:
        """An id that a few large sets of rows share, and that is nobody's, is likely that of what they comment on."""
        for name in self.roles.kept if "issue" not in self.roles.chosen and not self.source.survey else ():
            values, is_id = self.values[name], re.search(r"[_ -]id$|[a-z]I[dD]$| ID$", name)
            if is_id and not role_of(name) and "parent" not in plain(name) and 2 <= len(set(values)) <= len(values) / 3:
                self._note_one_issue(name, "If they are different discussions, give {issue_column} {columns}.")

    def _note_one_issue(self, column: str, advice: str) -> None:
        says = "The column {columns} has {distinct:,} values, and all were read as one issue."
        self._note("issues", says, advice, [column], distinct=len(set(self.values[column])))

    def _note(self, kind: str, says: str, advice: str, columns: list[str], **values: Value) -> None:
        self.roles.notes.append(Note(kind, says, {"columns": named(*columns), **values}, advice=advice))

    def _take(self, columns: list[str]) -> None:
        self.free = [name for name in self.free if name not in columns]

    def _given(self, option: str, name: str) -> str | None:
        if name.casefold() == "none" and option != "text_column":
            return None
        spellings = {**{column: column for column in self.table.columns}, **self.source.aliases}
        alike = (column for spelling, column in spellings.items() if plain(spelling) == plain(name) != "")
        if column := self.table.find(" ".join(name.split())) or next(alike, None):
            return column
        raise (NoTextColumnError if option == "text_column" else InputError)(
            f"There is no column {name!r} in {self.table.place}.",
            "Give {" + option + "} one of these: {columns}.",
            columns=", ".join(self.table.columns),
        )

    def _texts(self) -> list[str]:
        if self.source.questions:
            return self._questions([name for name in self.source.questions if name in self.free])
        usual = usually("text", self.free)
        others = [name for name in self.free if role_of(name) in (None, "text", "side") and not self._is_issues(name)]
        others = [name for name in others if name not in self.table.closed and not self._takes_a_name(name)]
        prose = [name for name in others if is_prose(self.values[name], 3 if asks(name) else 4)]
        # "Answer" may as well be a yes or a no, and "Comments" a count.
        worded = [name for name in usual if has_words(self.values[name]) and not is_sides(self.values[name])]
        usual = [name for name in usual if name in prose] or worded or ([] if prose else usual)
        unnamed = [name for name in prose if name not in usual]
        is_form = self.source.is_form
        if unnamed and (is_form or all(asks(name) or is_code(name) for name in unnamed)):
            return self._questions(prose)
        if len(usual) == 1:
            if unnamed or len(usually("text", self.free)) > 1:
                advice = "{text_column} picks another such as {others}." if unnamed else "{text_column} picks another."
                self._note("text", _TEXT_FROM, advice, usual, others=named(*unnamed))
            return usual
        found = usual or prose or [name for name in others if is_prose(self.values[name], fewest_words=2)]
        found = found or (self.free if len(self.table.columns) == 1 else [])
        if len(found) == 1:
            self.roles.guessed = True
            self._note("text", _TEXT_FROM, "{text_column} picks another.", found)
            return found
        if not self.table.rows:
            raise NoTextColumnError(
                f"There is only a header in {self.table.place}, and no arguments. Add rows with text."
            )
        if found:
            raise NoTextColumnError(
                f"In {self.table.place}, any of these columns could hold the text: {', '.join(found)}.",
                "Name one with {text_column}.",
            )
        raise NoTextColumnError(
            f"There is no column named 'text' in {self.table.place}, and none that holds sentences. "
            f"Its columns are: {', '.join(self.table.columns)}.",
            "Name the right one with {text_column}.",
        )

    def _questions(self, columns: list[str]) -> list[str]:
        says = "{many} columns were read as a question each: {columns}." if columns[1:] else _TEXT_FROM
        self._note("text", says, "{text_column} picks any one column.", columns, many=len(columns))
        if short := [
            name for name in self.free if name not in columns and asks(name) and is_prose(self.values[name], 2)
        ]:
            self._note("text", "These have short answers, and were not read as questions: {columns}.", "", short)
        return columns

    def _takes_a_name(self, column: str) -> bool:
        """Or an option. Whole sentences below it outweigh the header."""
        values = self.values[column]
        return bool(_NOT_OPEN.search(column)) and 2 * sum(each.endswith((".", "!")) for each in set(values)) <= len(
            set(values)
        )

    def _is_issues(self, column: str) -> bool:
        values = self.values[column]
        return 0 < len(set(values)) * 2 <= len(values) and all(value.endswith("?") for value in values)

    def _issue(self) -> str | None:
        found = usually("issue", self.free) or [name for name in self.free if self._is_issues(name)]
        if not found or self.roles.texts[1:]:
            return None
        column, values = found[0], self.values[found[0]]
        issues = len(set(values))
        if self.issue and self.issue.strip().casefold() in map(str.casefold, values):
            return column
        if issues > 1 and (self.literal or issues == len(values) or self.source.is_form):
            advice = "To part them, give {issue_column} {columns}, or {issue} with one of its values."
            self._note_one_issue(column, advice)
            return None
        if issues > 1 and self.source.format != "Remesh":
            advice = "{issue_column} none makes them one."
            self._note("issues", "The column {columns} gives the issues.", advice, [column])
        return None if self.literal else column

    def _id(self) -> str | None:
        if self.literal:
            return None
        own = [name for name in self.free if plain(name) in {f"{plain(text)}id" for text in self.roles.texts}]
        issue = self.roles.chosen.get("issue", "")
        for column in [*own, *usually("id", self.free)]:
            ids = [(row.cells.get(issue), row.cells[column]) for row in self.table.rows if row.cells[column]]
            if ids and len(set(ids)) == len(ids):
                return column
            if ids:
                self._note("ids", "The column {columns} repeats values, so it does not give the ids.", "", [column])
        return None

    def _author(self) -> str | None:
        found = [name for name in usually("author", self.free) if self.values[name]]
        found = [name for name in found if not all(map(is_nobody, self.values[name]))]
        found = found or [name for name in self.free if _ASKS_A_NAME.search(name) and self.values[name]]
        if not found or self.literal:
            return None
        column, values = found[0], self.values[found[0]]
        if len(set(values)) < len(values) and self.source.format not in ("Polis", "Remesh"):
            says = "The column {columns} gives the authors, who count once each."
            self._note("authors", says, "{author_column} none undoes that.", [column])
        return column

    def _side(self) -> str | None:
        usual = [name for name in usually("side", self.free) if self.values[name]]
        if fitting := [name for name in usual if is_sides(self.values[name]) or is_binary(self.values[name])]:
            if self.literal or fitting[1:]:
                self._note_sides(fitting[0])
            return fitting[0]
        if usual and not self.literal and is_mostly_sides(self.values[usual[0]]):
            return usual[0]  # The odd value then stops the run, with its row.
        if usual:
            says = "The column {columns} has values that are not sides, such as pro and con, so it gives none."
            self._note("sides", says, "{side_column} with its name shows the first such row.", usual[:1])
            return None
        found = [name for name in self.free if is_sides(self.values[name]) and self._has_both_sides(name)]
        likely = [name for name in found if self._asks_for_a_side(name)]
        if len(likely) == 1 and not self.literal and not self.roles.texts[1:]:
            self._note_sides(likely[0])
            return likely[0]
        if found and (likely or not self.literal):
            advice = "If one of these gives them, use {side_column}: {columns}."
            self._note("sides", "No sides were read.", advice, found)
        return None

    def _note_sides(self, column: str) -> None:
        self._note("sides", "The sides are from {columns}.", "{side_column} picks another, or none.", [column])

    def _has_both_sides(self, column: str) -> bool:
        return {"pro", "con"} <= set(sides_of(self.values[column]).values())

    def _asks_for_a_side(self, column: str) -> bool:
        """A yes or a no may be to anything, such as "Do you live here?"."""
        if _ASKS_FOR_CONSENT.search(column):
            return False
        # An open question with a subject of its own is not about a rating that shares no word with it.
        subject = terms(self.roles.texts[0]) - terms(_NO_SUBJECT) if not FOLLOWS_UP.search(self.roles.texts[0]) else ()
        if len(subject) > 1 and asks(self.roles.texts[0]) and asks(column) and terms(column).isdisjoint(subject):
            return False
        yes_or_no = not _YES_OR_NO.isdisjoint(map(plain, set(self.values[column])))
        # Nor is "Any other comments?" about a rating further up the form.
        beside = abs(self.table.columns.index(column) - self.table.columns.index(self.roles.texts[0])) == 1
        if not (yes_or_no or beside or len(subject) > 1) and asks(self.roles.texts[0]) and asks(column):
            return bool(_ASKS_FOR_A_SIDE.search(column))
        return not yes_or_no or role_of(column) == "text" or bool(_ASKS_FOR_A_SIDE.search(column))
