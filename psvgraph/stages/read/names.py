"""What a column's header says of it."""

import re

from psvgraph.stages.read.learnt import chances

ROLES = ("text", "side", "id", "author", "issue", "weight", "consent", "attachment")

_TEXTS = "comment argument response answer statement opinion feedback message post claim thought submission"
_TEXTS += " contribution content body review reply reason remark verbatim tweet idea suggestion"
_PEOPLE = "author participant respondent user speaker commenter person"

# The names that docs/reference/input.md promises. In each role, the likeliest comes first.
_USUAL = {
    "text": [
        "text",
        "fulltext",
        "freetext",
        *(f"{word}{end}" for word in _TEXTS.split() for end in ("", "s", "text", "body")),
    ],
    "side": ["side", "stance", "position", "procon", "proorcon", "foragainst", "fororagainst", "vote", "polarity"],
    "id": ["id", "argid", *(f"{word}id" for word in _TEXTS.split()), "documentid", "uuid", "ref", "reference"],
    "author": [
        *(f"{word}{end}" for end in ("id", "key", "", "name") for word in _PEOPLE.split()),
        *("interview", "interviewee", "submittedby", "name", "fullname", "yourname", "whatisyourname"),
    ],
    "issue": [
        *("issue", "questiontext", "question", "motion", "topic", "prompt", "debate", "proposal"),
        *("questionid", "questionkey"),
    ],
}
_ROLE_OF = {name: role for role, names in _USUAL.items() for name in names}
_CODE = re.compile(r"(?!column_|R_)[a-z]{1,8}[ _.-]?\d{1,3}[a-z]?([._#-][a-z\d]{1,4}){0,3}", re.IGNORECASE)
_ASKING = re.compile(r"[?\N{FULLWIDTH QUESTION MARK}]|^(q|question ?)\d", re.IGNORECASE)
REPEAT = re.compile(r"_\d+$")
LIKELY = 0.6


def plain(name: str) -> str:
    """ "Comment-Body", "comment_body" and "commentBody" are one name."""
    return re.sub(r"[\W_]+", "", name.casefold())


def role_of(name: str) -> str | None:
    return _ROLE_OF.get(plain(name)) if len(name) < 40 else None


def usually(role: str, columns: list[str]) -> list[str]:
    """The columns with a name that is usual for the role, the likeliest first."""
    found = [column for column in columns if role_of(column) == role]
    return sorted(found, key=lambda column: _USUAL[role].index(plain(column)))


def looks(header: str, *kinds: str) -> float:
    """The chance that it is of one of these kinds, which `learnt.KINDS` lists."""
    return sum(chances("headers", REPEAT.sub("", header))[kind] for kind in kinds)


def asks(name: str) -> bool:
    """Whether a header reads like a question on a form."""
    words = len(name.split())
    is_open = words > 1 and not role_of(name) and looks(name, "open", "follow_up") > LIKELY
    return bool(_ASKING.search(name)) or words >= 5 or is_open


def is_code(name: str) -> bool:
    """Such as "Q12", "V3" or "Ident 1"."""
    return bool(_CODE.fullmatch(name))
