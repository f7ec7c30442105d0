"""What the library has to tell people, as values. Whoever shows a message decides how much of it, and in what words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

# Who needs a note. Each audience also sees the notes of those after it.
#   analyst: whoever ran the analysis. It tells how the file was read, and may name files, columns and rows.
#   reader:  anyone who is handed the briefing.
#   public:  a warning without which even a published briefing would mislead.
Audience = Literal["analyst", "reader", "public"]
Value = str | int | float
# From the name of an option, such as "group_by", to what the user knows it by, such as "--group-by".
Spelling = Callable[[str], str]


def as_in_python(option: str) -> str:
    return f"`{option}`"


def fill(template: str, values: dict[str, Value], spelling: Spelling = as_in_python) -> str:
    """Put the values into the template's braces. Braces that name no value name an option.

    Only our own literal sentences may be templates. Users' text goes in as a value.
    """

    class Filling(dict[str, Value]):
        def __missing__(self, option: str) -> str:
            return spelling(option)

    return template.format_map(Filling(values))


@dataclass(frozen=True)
class Note:
    """Something to know about an analysis. `kind` says what it is about, so that nothing has to search its words.

    `says` is a template for whole sentences that are true by themselves. Two more templates are for the analyst
    alone: `detail` names rows and ids, and `advice` says which option would change things.
    """

    kind: str
    says: str
    values: dict[str, Value] = field(default_factory=dict, hash=False)
    audience: Audience = "analyst"
    detail: str = ""
    advice: str = ""

    def for_readers(self) -> str:
        return fill(self.says, self.values)

    def for_analyst(self, spelling: Spelling | None = None) -> str:
        """With the detail, and with the advice if there is a `spelling` for its options."""
        parts = (self.says, self.detail, self.advice if spelling else "")
        return fill(" ".join(filter(None, parts)), self.values, spelling or as_in_python)


def note(
    kind: str, says: str, audience: Audience = "analyst", *, detail: str = "", advice: str = "", **values: Value
) -> Note:
    """For example: `note("contacts", "Not kept: {names}.", advice="{keep_columns} keeps one.", names="Email")`."""
    return Note(kind, says, values, audience, detail, advice)


def notes_for(audience: Audience, notes: Iterable[Note]) -> list[str]:
    """The sentences that this audience sees, each once."""
    if audience == "analyst":
        return list(dict.fromkeys(each.for_analyst() for each in notes))
    return list(dict.fromkeys(each.for_readers() for each in notes if each.audience in (audience, "public")))
