"""The names that columns usually have."""

import re

ROLES = ("text", "side", "id", "author", "issue")

_TEXTS = "comment argument response answer statement opinion feedback message post claim thought submission"
_TEXTS += " contribution content body review reply reason remark verbatim tweet idea suggestion"
_PEOPLE = "author participant respondent user speaker commenter person"

# In each role, the likeliest name comes first.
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
        *(f"{word}{end}" for end in ("id", "", "name") for word in _PEOPLE.split()),
        *("interview", "interviewee", "submittedby", "name", "fullname", "yourname", "whatisyourname"),
    ],
    "issue": ["issue", "questiontext", "question", "motion", "topic", "prompt", "debate", "proposal"],
}
_ROLE_OF = {name: role for role, names in _USUAL.items() for name in names}
_QUESTION = re.compile(
    r"\?|^(q|question ?)\d|^(why|what|how|describe|explain|tell|share|any)\b|\bplease\b", re.IGNORECASE
)
FOLLOWS_UP = re.compile(
    r"^(\w?\d\w*\W+)?(and )?why\b"
    r"|\b(explain|elaborate|specify|reasons? for|your (answer|choice|rating)|question above)\b",
    re.IGNORECASE,
)
_CODE = re.compile(r"(?!column_|R_)[a-z]{1,8}[ _.-]?\d{1,3}[a-z]?([._#-][a-z\d]{1,4}){0,3}", re.IGNORECASE)


def plain(name: str) -> str:
    """ "Comment-Body", "comment_body" and "commentBody" are one name."""
    return re.sub(r"[\W_]+", "", name.casefold())


def role_of(name: str) -> str | None:
    return _ROLE_OF.get(plain(name)) if len(name) < 40 else None


def usually(role: str, columns: list[str]) -> list[str]:
    """The columns with a name that is usual for the role, the likeliest first."""
    found = [column for column in columns if role_of(column) == role]
    return sorted(found, key=lambda column: _USUAL[role].index(plain(column)))


def asks(name: str) -> bool:
    """Whether a header reads like a question on a form."""
    return bool(_QUESTION.search(name)) or len(name.split()) >= 5


def is_code(name: str) -> bool:
    """Such as "Q12", "V3" or "Ident 1"."""
    return bool(_CODE.fullmatch(name))
