"""An issue's corrections. They are stored with it as JSON, and applied again by every run.

They name texts and authors only by digests, so that none of what was removed stays behind in them.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Self

import msgspec

from psvgraph.domain.debate import Argument


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Target:
    """An argument as it was when it was corrected: its id, digests of its text and author, and whether it had twins."""

    id: str
    text: str
    author: str
    unique: bool


class Finder:
    """Between arguments and targets. Ids alone will not do: a file without them is numbered afresh in every run."""

    def __init__(self, arguments: Sequence[Argument]) -> None:
        self._arguments = arguments
        self.rows: dict[str, list[int]] = defaultdict(list)  # by the digest of their text
        for row, argument in enumerate(arguments):
            self.rows[digest(argument.text)].append(row)

    def target(self, row: int) -> Target:
        argument, text = self._arguments[row], digest(self._arguments[row].text)
        return Target(argument.id, text, digest(argument.author), len(self.rows[text]) == 1)

    def find(self, target: Target) -> int | None:
        rows = self.rows[target.text]
        own = [row for row in rows if digest(self._arguments[row].author) == target.author]
        if target.unique and len(rows) == 1:
            return rows[0]
        if len(own) == 1 and self._arguments[own[0]].author:
            return own[0]
        return next((row for row in own or rows if self._arguments[row].id == target.id), None)


@dataclass(frozen=True)
class Removal:
    """`left` is the number of arguments like it that stayed.

    It has digests of the `person`, of the text's letters and digits (`words`) and of their `parts`, and their
    `length`. One with no `person` has only its target.
    """

    target: Target
    left: int
    person: str | None = None
    words: str = ""
    length: int = 0
    parts: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class StanceCorrection:
    """`sampled` says that a review sheet drew the pair at random, and so that it is a fair test of the model.

    One on a `part` was made before a merge. Its `concept` is a wording, and it applies before the parts are joined.
    """

    target: Target
    concept: str
    value: int
    sampled: bool
    part: bool = False
    model_value: int | None = None  # what the model had said when it was made


@dataclass(frozen=True)
class GroupCorrection:
    """It holds whenever the issue is grouped `by` the same thing. `was` is the cell that it rewrote, if any."""

    target: Target
    by: str
    groups: list[str]
    was: str | None = None


@dataclass(frozen=True)
class Overrides:
    """The user's changes to perspectives of one kind. `added` and `dropped` are wordings that the model is asked about.

    `names` gives such a wording another name to go by. Wordings that go by one name are merged.
    """

    added: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    stances: list[StanceCorrection] = field(default_factory=list)

    def wordings(self, name: str) -> list[str]:
        """What the model is asked about for the perspective that goes by this name."""
        return [wording for wording, each in self.names.items() if each == name] or [name]

    def is_merged(self, wording: str) -> bool:
        return wording in self.names and len(self.wordings(self.names[wording])) > 1

    @property
    def pinned(self) -> list[str]:
        """The wordings that the user renamed, merged or judged. They stay, whether or not they are chosen again."""
        judged = (wording for each in self.stances if not each.part for wording in self.wordings(each.concept))
        return list(dict.fromkeys([*self.names, *judged]))


@dataclass(frozen=True)
class Corrections(Overrides):
    """The changes to the concepts, and those to the arguments and the `points`."""

    groups: list[GroupCorrection] = field(default_factory=list)
    removed: list[Removal] = field(default_factory=list)
    removed_authors: list[str] = field(default_factory=list)
    points: Overrides = field(default_factory=Overrides)

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str | None) -> Self:
        return msgspec.json.decode(text or "{}", type=cls)
