"""What each column of a table is taken for, where the user has not said."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from psvgraph.domain import is_nobody
from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.attachments import names_files
from psvgraph.stages.read.blanks import Blanks
from psvgraph.stages.read.consent import consent_chance, refusals
from psvgraph.stages.read.contacts import NAMES, contact_details, personal_details
from psvgraph.stages.read.content import (
    has_words,
    is_binary,
    is_mostly_sides,
    is_sides,
    mostly,
    openness,
    options_in,
    wording_of,
)
from psvgraph.stages.read.given import PLANNED, Given, NoTextColumnError, column_named, settled
from psvgraph.stages.read.names import LIKELY, asks, is_code, looks, plain, role_of, usually
from psvgraph.stages.read.plan import Choice, SheetPlan, Use, value_key
from psvgraph.stages.read.questions import followed_up, has_no_subject, wordings
from psvgraph.stages.read.sides import is_yes_or_no, sides_of
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.weights import looks_like_weights
from psvgraph.support import Note, abridged, first_few
from psvgraph.support.messages import Value

_LINK = re.compile(r"https?://\S+")
_NEARLY_OPEN, _SURE = -1.5, 0.75


@dataclass
class Guess:
    """The `plan` has every column. Each of the `doubts` would change the results, so the user must settle it.

    It is `unnamed` if no header is a usual name for the text, a code or a question with its mark.
    """

    plan: SheetPlan
    blanks: Blanks
    notes: list[Note] = field(default_factory=list)
    doubts: list[Note] = field(default_factory=list)
    unnamed: bool = False

    def columns(self, use: Use) -> list[str]:
        return [column for column, choice in self.plan.columns.items() if choice.use == use]

    def column(self, use: Use) -> str | None:
        return next(iter(self.columns(use)), None)


def guess_columns(source: Source, given: Given, issue: str | None) -> Guess:
    return _Guesser(source, given, issue).guess()


class _Guesser:
    """A file with a column `text` is written for psvgraph: other names do not change its ids, authors or issues."""

    def __init__(self, source: Source, given: Given, issue: str | None) -> None:
        self.source, self.table, self.given, self.issue = source, source.table, given, issue
        self.literal = bool(self.table.find("text")) and not source.survey
        self.survey = source.survey or (not self.literal and sum(map(asks, self.table.columns)) > 1)
        self.choices = settled(source, given)
        blanks = Blanks(source, given.sheet(self.table.sheet), self.literal)
        self.result = Guess(SheetPlan(), blanks)
        self.values = {column: blanks.others(column) for column in self.table.columns}
        # A scale recurs over the columns that use it.
        self.scales = {each for some in self.values.values() for each in options_in(some) if not each.endswith(".")}
        self.openness = {column: self._openness(column) for column in self.free}

    @property
    def free(self) -> list[str]:
        return [name for name in self.table.columns if name not in self.choices and name not in self.source.unkept]

    def guess(self) -> Guess:
        finders = {"attachment": self._attachments, "text": self._texts, "consent": self._consent}
        finders |= {"issue": self._issue, "id": self._id, "author": self._author, "side": self._side}
        for use, find in finders.items():
            if use not in self.given.columns and (use in ("text", "consent", "attachment") or not self._with(use)):
                find()
            if use == "text":
                self._word_questions()
        self._read_refusals()
        self._the_rest([column_named(self.source, name, "keep_columns") for name in self.given.keep])
        columns = {column: self.choices[column] for column in self.table.columns}
        blank = self.result.blanks.found([column for column, each in columns.items() if each.use != "ignore"])
        self.result.plan = replace(self.given.sheet(self.table.sheet), columns=columns, blank=blank)
        self.result.plan = replace(self.result.plan, header=self.table.header)
        return self.result

    def _with(self, use: str) -> list[str]:
        return [column for column in self.table.columns if column in self.choices and self.choices[column].use == use]

    def _choose(self, columns: Sequence[str], use: Use, why: str, keep: bool = False) -> None:
        self.choices |= dict.fromkeys(columns, Choice(use, keep=keep, why=why))

    def _note(self, kind: str, says: str, advice: str, columns: Sequence[str], **values: Value) -> None:
        self.result.notes.append(Note(kind, says, {"columns": named(*columns), **values}, advice=advice))

    def _doubt(self, says: str, advice: str, columns: Sequence[str], **values: Value) -> None:
        values |= {"columns": named(*columns), "place": self.table.place}
        self.result.doubts.append(Note("doubt", says, values, advice=advice))

    def _named(self, role: str) -> list[str]:
        """The free columns with a name that is usual for the role, in either row of the header."""
        names = {code: column for code, column in self.source.aliases.items() if column in self.free}
        names |= {column: column for column in self.free}
        return list(dict.fromkeys(names[name] for name in usually(role, list(names))))

    def _openness(self, column: str) -> float:
        values = self.result.blanks.answers(column)
        takes_no_text = role_of(column) not in (None, "text", "side") or column in self.table.closed
        if takes_no_text or self._holds_questions(column) or contact_details(values):
            return float("-inf")
        return openness(column, values, self.scales)

    def _attachments(self) -> None:
        found = [name for name in self.free if names_files(self.values[name]) and not self.literal]
        found = ["file"] if self.source.format == "documents" else found
        self._choose(found, "attachment", "names of files")

    def _texts(self) -> None:
        """A plan that names every open question leaves the new columns of a later export to be guessed."""
        if self._with("text") and not self.given.sheet(self.table.sheet).columns:
            return
        found = [name for name in self.free if name in self.source.questions]
        if not (self.source.questions or self.source.format == "documents" or (self.literal and self._with("text"))):
            found = self._own_words()
        self._choose(found, "text", "people's own words")
        if not (self._with("text") or self._with("attachment")):
            raise self._no_text()
        if found and (found[1:] or not role_of(found[0]) or len(usually("text", list(self.table.columns))) > 1):
            says = "{many} open questions were found: {columns}." if found[1:] else "The text is from {columns}."
            self._note("text", says, "{text_column} picks any.", found, many=len(found))

    def _own_words(self) -> list[str]:
        found = [name for name in self.free if self.openness[name] > 0]
        found = [name for name in found if looks(name, "label") <= _SURE] or found
        usual = usually("text", found)
        if not found and not self._with("text") and not self._with("attachment"):
            # "Answer" may as well be a yes or a no, and "Comments" a count.
            usual = usually("text", self.free)
            worded = [name for name in usual if has_words(self.values[name]) and not is_sides(self.values[name])]
            nearly = [name for name in self.free if self.openness[name] > _NEARLY_OPEN]
            asking = [
                name for name in self.free if self.openness[name] > 2 * _NEARLY_OPEN and looks(name, "open") > _SURE
            ]
            found = worded or nearly or asking or usual or (self.free if len(self.table.columns) == 1 else [])
            usual = usually("text", found)
        unnamed = [name for name in found if name not in usual]
        asked = [name for name in unnamed if asks(name) or is_code(name) or looks(name, "open") > LIKELY]
        self.result.unnamed = not (usual or any("?" in name or is_code(name) for name in found))
        if self.source.is_form or (unnamed and asked == unnamed):
            return found
        if len(usual) == 1:
            return [*usual, *asked]
        if found[1:] and (usual or len(found) == len(self.table.columns)):
            says = "In {place}, any of these columns could hold the text: {columns}."
            self._doubt(says, "Give {text_column} for each one that does.", usual or found)
        return found

    def _no_text(self) -> NoTextColumnError:
        if not self.table.rows:
            return NoTextColumnError(
                f"There is only a header in {self.table.place}, and no arguments. Add rows with text."
            )
        return NoTextColumnError(
            f"No open question was found in {self.table.place}: there is no column named 'text', and none that holds "
            f"people's own words. Its columns are: {first_few(abridged(each, 80) for each in self.table.columns)}.",
            "If one holds the answers, name it with {text_column}.",
        )

    def _word_questions(self) -> None:
        texts = self._with("text")
        fresh = [column for column in texts if self.choices[column].why != PLANNED]
        follows = {column: followed_up(self.table, column, texts) for column in fresh}
        worded = wordings(self.table, fresh, follows)
        for column in fresh:
            self.choices[column] = replace(self.choices[column], question=worded.get(column), follows=follows[column])

    def _consent(self) -> None:
        chances = {name: consent_chance(name, self.values[name]) for name in self.free}
        self._choose([name for name in chances if chances[name] > LIKELY], "consent", "asks about publishing")

    def _read_refusals(self) -> None:
        """A value that the plan does not list is guessed. Beside the plan's own refusal, an unclear one allows."""
        for column in self._with("consent"):
            choice, values = self.choices[column], self.values[column]
            listed = set(map(value_key, [*choice.withhold, *choice.publish]))
            new = list(dict.fromkeys(value for value in values if value_key(value) not in listed))
            refusing, unclear = ([value for value in some if value in new] for some in refusals(column, values))
            if not choice.publish and listed.intersection(map(value_key, values)):
                refusing, unclear = [value for value in refusing if value not in unclear], []
            allowing = (value for value in new if value not in refusing)
            self.choices[column] = replace(
                choice, withhold=(*choice.withhold, *refusing), publish=(*choice.publish, *allowing)
            )
            if unclear:
                says = "In {place}, {columns} seems to ask about publishing. It is not clear if {values} refuses."
                advice = "List those that do under `withhold` in a plan, or give {consent_column} none."
                self._doubt(says, advice, [column], values=named(*unclear))

    def _holds_questions(self, column: str) -> bool:
        values = self.values[column]
        return 0 < len(set(values)) * 2 <= len(values) and all(value.endswith("?") for value in values)

    def _issue(self) -> None:
        """By its name, as a few questions, or as a few links to what the rows comment on."""
        few = [name for name in self.free if 2 <= len(set(self.values[name])) <= len(self.values[name]) / 3]
        links = [name for name in few if mostly(_LINK, self.values[name]) and not self.survey]
        found = self._named("issue") or [name for name in self.free if self._holds_questions(name)] or links
        if len(self._questions()) > 1 or not found:
            threads = [name for name in few if re.search(r"[_ -]id$|[a-z]I[dD]$| ID$", name) and not role_of(name)]
            for column in (each for each in threads if "parent" not in plain(each) and not self.survey):
                self._note_one_issue(column, "If they are different discussions, give {issue_column} {columns}.")
            return
        column, values = found[0], self.values[found[0]]
        issues, is_asked = len(set(values)), (self.issue or "").strip().casefold() in map(str.casefold, values)
        if not is_asked and issues > 1 and (self.literal or issues == len(values) or self.source.is_form):
            self._note_one_issue(
                column, "To part them, give {issue_column} {columns}, or {issue} with one of its values."
            )
        elif is_asked or not self.literal:
            self._choose([column], "issue", "what each row answers", keep=self.literal)
            if issues > 1 and not is_asked and self.source.format != "Remesh":
                self._note(
                    "issues", "The column {columns} gives the issues.", "{issue_column} none makes them one.", [column]
                )

    def _note_one_issue(self, column: str, advice: str) -> None:
        says = "The column {columns} has {distinct:,} values, and all were read as one issue."
        self._note("issues", says, advice, [column], distinct=len(set(self.values[column])))

    def _questions(self) -> set[str]:
        return {self.choices[column].question or column for column in self._with("text")}

    def _id(self) -> None:
        own = [name for name in self.free if plain(name) in {f"{plain(text)}id" for text in self._with("text")}]
        issue = next(iter(self._with("issue")), "")
        for column in () if self.literal else [*own, *self._named("id")]:
            ids = [(row.cells.get(issue), row.cells[column]) for row in self.table.rows if row.cells[column]]
            if ids and len(set(ids)) == len(ids):
                return self._choose([column], "id", "its name, and no value repeats")
            if ids:
                self._note("ids", "The column {columns} repeats values, so it does not give the ids.", "", [column])
        return None

    def _author(self) -> None:
        """On a form, a name that stands in very many rows is that of whoever entered them."""
        asked = [name for name in self.free if asks(name) and personal_details(name, self.values[name]) == NAMES]
        own = [name for name in asked if "your" in name.casefold().split()]
        for column in () if self.literal else [*self._named("author"), *own]:
            people = Counter(value for value in self.values[column] if not is_nobody(value))
            enters = self.survey and not self._with("issue") and people.total() > 4 * len(people) > 0
            if people and not (enters and self.source.format not in ("Polis", "Remesh")):
                self._choose([column], "author", "its name")
                if max(people.values()) > 1 and self.source.format not in ("Polis", "Remesh"):
                    says = "The column {columns} gives the authors, who count once each."
                    self._note("authors", says, "{author_column} none undoes that.", [column])
                return

    def _side(self) -> None:
        usual = [name for name in self._named("side") if self.values[name]]
        fitting = [name for name in usual if is_sides(self.values[name]) or is_binary(self.values[name])]
        if fitting or (usual and not self.literal and is_mostly_sides(self.values[usual[0]])):
            self._choose((fitting or usual)[:1], "side", "its name", keep=True)  # An odd value then stops the run.
            if self.literal or fitting[1:]:
                self._note_sides(fitting[0])
        elif usual:
            says = "The column {columns} has values that are not sides, such as pro and con, so it gives none."
            self._note("sides", says, "{side_column} with its name shows the first such row.", usual[:1])
        else:
            self._side_by_values()

    def _side_by_values(self) -> None:
        found = [name for name in self.free if is_sides(self.values[name])]
        found = [name for name in found if {"pro", "con"} <= set(sides_of(self.values[name]).values())]
        likely = [name for name in found if self._is_explained(name)]
        if len(likely) == 1 and not self.literal:
            self._choose(likely, "side", "for or against, and the text explains it", keep=True)
            self._note_sides(likely[0])
        elif found and (likely or not self.literal):
            self._note(
                "sides", "No sides were read.", "If one of these gives them, use {side_column}: {columns}.", found
            )

    def _is_explained(self, column: str) -> bool:
        """Whether the file's only text plainly follows it up. A yes or a no may be to anything."""
        if len(texts := self._with("text")) != 1:
            return False
        is_next = self.table.columns.index(texts[0]) - self.table.columns.index(column) == 1
        follows = self.choices[texts[0]].follows == column or (
            has_no_subject(texts[0]) and (is_next or not asks(column))
        )
        is_stance = looks(column, "stance") > LIKELY or role_of(column) == "text"
        return follows and (is_stance or not is_yes_or_no(self.values[column]))

    def _note_sides(self, column: str) -> None:
        self._note("sides", "The sides are from {columns}.", "{side_column} picks another, or none.", [column])

    def _the_rest(self, wanted: Sequence[str]) -> None:
        private, unread, weights = [], [], []
        for column in self.free:
            values, is_open = self.values[column], self.openness[column] > 0 or column in self.source.questions
            is_nearly_open = self.openness[column] > _NEARLY_OPEN and not role_of(column)
            if looks_like_weights(column, values):
                weights.append(column)
                self._choose([column], "group", "looks like weights, and was not used")
            elif not (is_open or column.casefold().startswith("stakeholder")) and (
                held := personal_details(column, values)
            ):
                private.append(column)
                self._choose([column], "ignore", held)
            elif not self.literal and (is_open or (is_nearly_open and wording_of(values).share > _SURE)):
                unread.append(column)
                self._choose([column], "ignore" if self.survey else "group", "own words, but not read as a question")
            else:
                unread += [column] if is_nearly_open else []
                self._choose([column], "group", "values that recur" if values else "empty")
        self._choose(
            [name for name in self.table.columns if name not in self.choices], "ignore", "the tool's own column"
        )
        for column in (each for each in wanted if self.choices[each].use != "text"):
            use = self.choices[column].use
            self._choose([column], "group", "you named it") if use == "ignore" else None
            self.choices[column] = replace(self.choices[column], keep=use not in ("ignore", "group"))
        if private := [name for name in private if name not in wanted]:
            self._note("contacts", "Personal details were not kept: {columns}.", "{keep_columns} keeps one.", private)
        if unread and "text" not in self.given.columns and not self.literal:
            self._note(
                "text",
                "Not read as questions, though some answers are in people's own words: {columns}.",
                "{text_column} picks any.",
                unread,
            )
        if weights and not self._with("weight") and "weight" not in self.given.columns:
            self._note(
                "weights",
                "The shares are not weighted, though {columns} looks like weights.",
                "{weight_column} uses it.",
                weights,
            )
