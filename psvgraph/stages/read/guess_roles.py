"""Which columns give an answer's issue, id, author and side, and its author's consent."""

import re
from collections import Counter

from msgspec.structs import replace

from psvgraph.domain import is_nobody
from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.consent import consent_chance, refusals
from psvgraph.stages.read.contacts import NAMES, personal_details
from psvgraph.stages.read.content import is_binary, is_mostly_sides, is_sides, mostly
from psvgraph.stages.read.guessing import Guessing
from psvgraph.stages.read.names import LIKELY, asks, looks, plain, role_of
from psvgraph.stages.read.plan import value_key
from psvgraph.stages.read.questions import has_no_subject
from psvgraph.stages.read.sides import is_yes_or_no, sides_of

_LINK = re.compile(r"https?://\S+")


def find_consent(so_far: Guessing) -> None:
    chances = {name: consent_chance(name, so_far.values[name]) for name in so_far.free}
    so_far.choose([name for name in chances if chances[name] > LIKELY], "consent", "asks about publishing")


def read_refusals(so_far: Guessing) -> None:
    """A value that the plan does not list is guessed. Beside the plan's own refusal, an unclear one allows."""
    for column in so_far.columns("consent"):
        choice, values = so_far.choices[column], so_far.values[column]
        listed = set(map(value_key, [*choice.withhold, *choice.publish]))
        new = list(dict.fromkeys(value for value in values if value_key(value) not in listed))
        refusing, unclear = ([value for value in some if value in new] for some in refusals(column, values))
        if not choice.publish and listed.intersection(map(value_key, values)):
            refusing, unclear = [value for value in refusing if value not in unclear], []
        allowing = (value for value in new if value not in refusing)
        so_far.choices[column] = replace(
            choice, withhold=(*choice.withhold, *refusing), publish=(*choice.publish, *allowing)
        )
        if unclear:
            says = "In {place}, {columns} seems to ask about publishing. It is not clear if {values} refuses."
            advice = "List those that do under `withhold` in a plan, or give {consent_column} none."
            so_far.doubt(says, advice, [column], values=named(*unclear))


def find_issue(so_far: Guessing) -> None:
    """By its name, as a few questions, or as a few links to what the rows comment on."""
    few = [name for name in so_far.free if 2 <= len(set(so_far.values[name])) <= len(so_far.values[name]) / 3]
    links = [name for name in few if mostly(_LINK, so_far.values[name]) and not so_far.survey]
    found = so_far.named("issue") or [name for name in so_far.free if so_far.holds_questions(name)] or links
    if len(_questions(so_far)) > 1 or not found:
        threads = [name for name in few if re.search(r"[_ -]id$|[a-z]I[dD]$| ID$", name) and not role_of(name)]
        for column in (each for each in threads if "parent" not in plain(each) and not so_far.survey):
            _note_one_issue(so_far, column, "If they are different discussions, give {issue_column} {columns}.")
        return
    column, values = found[0], so_far.values[found[0]]
    issues, is_asked = len(set(values)), (so_far.issue or "").strip().casefold() in map(str.casefold, values)
    if not is_asked and issues > 1 and (so_far.literal or issues == len(values) or so_far.source.is_form):
        _note_one_issue(
            so_far, column, "To part them, give {issue_column} {columns}, or {issue} with one of its values."
        )
    elif is_asked or not so_far.literal:
        so_far.choose([column], "issue", "what each row answers", keep=so_far.literal)
        if issues > 1 and not is_asked and so_far.source.format != "Remesh":
            so_far.note(
                "issues", "The column {columns} gives the issues.", "{issue_column} none makes them one.", [column]
            )


def _note_one_issue(so_far: Guessing, column: str, advice: str) -> None:
    says = "The column {columns} has {distinct:,} values, and all were read as one issue."
    so_far.note("issues", says, advice, [column], distinct=len(set(so_far.values[column])))


def _questions(so_far: Guessing) -> set[str]:
    return {so_far.choices[column].question or column for column in so_far.columns("text")}


def find_id(so_far: Guessing) -> None:
    own = [name for name in so_far.free if plain(name) in {f"{plain(text)}id" for text in so_far.columns("text")}]
    issue = next(iter(so_far.columns("issue")), "")
    for column in () if so_far.literal else [*own, *so_far.named("id")]:
        ids = [(row.cells.get(issue), row.cells[column]) for row in so_far.table.rows if row.cells[column]]
        if ids and len(set(ids)) == len(ids):
            return so_far.choose([column], "id", "its name, and no value repeats")
        if ids:
            so_far.note("ids", "The column {columns} repeats values, so it does not give the ids.", "", [column])
    return None


def find_author(so_far: Guessing) -> None:
    """On a form, a name that stands in very many rows is that of whoever entered them."""
    asked = [name for name in so_far.free if asks(name) and personal_details(name, so_far.values[name]) == NAMES]
    own = [name for name in asked if "your" in name.casefold().split()]
    for column in () if so_far.literal else [*so_far.named("author"), *own]:
        people = Counter(value for value in so_far.values[column] if not is_nobody(value))
        enters = so_far.survey and not so_far.columns("issue") and people.total() > 4 * len(people) > 0
        if people and not (enters and so_far.source.format not in ("Polis", "Remesh")):
            so_far.choose([column], "author", "its name")
            if max(people.values()) > 1 and so_far.source.format not in ("Polis", "Remesh"):
                says = "The column {columns} gives the authors, who count once each."
                so_far.note("authors", says, "{author_column} none undoes that.", [column])
            return


def find_side(so_far: Guessing) -> None:
    usual = [name for name in so_far.named("side") if so_far.values[name]]
    fitting = [name for name in usual if is_sides(so_far.values[name]) or is_binary(so_far.values[name])]
    if fitting or (usual and not so_far.literal and is_mostly_sides(so_far.values[usual[0]])):
        so_far.choose((fitting or usual)[:1], "side", "its name", keep=True)  # An odd value then stops the run.
        if so_far.literal or fitting[1:]:
            _note_sides(so_far, fitting[0])
    elif usual:
        says = "The column {columns} has values that are not sides, such as pro and con, so it gives none."
        so_far.note("sides", says, "{side_column} with its name shows the first such row.", usual[:1])
    else:
        _side_by_values(so_far)


def _side_by_values(so_far: Guessing) -> None:
    found = [name for name in so_far.free if is_sides(so_far.values[name])]
    found = [name for name in found if {"pro", "con"} <= set(sides_of(so_far.values[name]).values())]
    likely = [name for name in found if _is_explained(so_far, name, not found[1:])]
    if len(likely) == 1 and not so_far.literal:
        so_far.choose(likely, "side", "for or against, and the text explains it", keep=True)
        _note_sides(so_far, likely[0])
    elif found and (likely or not so_far.literal):
        so_far.note("sides", "No sides were read.", "If one of these gives them, use {side_column}: {columns}.", found)


def _is_explained(so_far: Guessing, column: str, is_alone: bool) -> bool:
    """Whether the file's only text plainly follows it up. A yes or a no may be to anything."""
    if len(texts := so_far.columns("text")) != 1:
        return False
    is_next = so_far.table.columns.index(texts[0]) - so_far.table.columns.index(column) == 1
    follows = so_far.choices[texts[0]].follows == column or (
        is_alone and has_no_subject(texts[0]) and (is_next or not asks(column))
    )
    is_stance = looks(column, "stance") > LIKELY or role_of(column) == "text"
    return follows and (is_stance or not is_yes_or_no(so_far.values[column]))


def _note_sides(so_far: Guessing, column: str) -> None:
    so_far.note("sides", "The sides are from {columns}.", "{side_column} picks another, or none.", [column])
