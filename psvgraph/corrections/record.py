"""An issue's corrections. They are stored with it as JSON, and applied again by every run.

They name texts and authors only by digests, so that none of what was removed stays behind in them.
"""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Self

from psvgraph.debate import Argument


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Target:
    """An argument as it was when it was corrected. If its text was `unique`, it is found even under another id."""

    id: str
    digest: str
    unique: bool


class Finder:
    """Between arguments and targets. Ids alone will not do: a file without them is numbered afresh in every run."""

    def __init__(self, arguments: Sequence[Argument]) -> None:
        self._arguments = arguments
        self._digests = [digest(argument.text, argument.author) for argument in arguments]
        self._counts = Counter(self._digests)
        self._rows: dict[str, dict[str, int]] = defaultdict(dict)
        for row, (argument, each) in enumerate(zip(arguments, self._digests, strict=True)):
            self._rows[each][argument.id] = row

    def target(self, row: int) -> Target:
        return Target(self._arguments[row].id, self._digests[row], self._counts[self._digests[row]] == 1)

    def find(self, target: Target) -> int | None:
        rows = self._rows.get(target.digest, {})
        return next(iter(rows.values())) if target.unique and len(rows) == 1 else rows.get(target.id)


@dataclass(frozen=True)
class StanceCorrection:
    """`sampled` says that a review sheet drew the pair at random, and so that it is a fair test of the model."""

    target: Target
    concept: str
    value: int
    sampled: bool


@dataclass(frozen=True)
class GroupCorrection:
    """It holds whenever the issue is grouped `by` the same thing."""

    target: Target
    by: str
    groups: list[str]


@dataclass(frozen=True)
class Corrections:
    """`added` and `dropped` have concepts in the wording that the model is asked about.

    `names` gives such a wording another name to go by. Wordings that go by one name are merged.
    """

    added: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    stances: list[StanceCorrection] = field(default_factory=list)
    groups: list[GroupCorrection] = field(default_factory=list)
    removed: list[Target] = field(default_factory=list)
    removed_authors: list[str] = field(default_factory=list)

    def wordings(self, name: str) -> list[str]:
        """What the model is asked about for the concept that goes by this name."""
        return [wording for wording, each in self.names.items() if each == name] or [name]

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str | None) -> Self:
        data = json.loads(text or "{}")
        for key, kind in (("stances", StanceCorrection), ("groups", GroupCorrection)):
            data[key] = [kind(**{**each, "target": Target(**each["target"])}) for each in data.get(key, [])]
        data["removed"] = [Target(**each) for each in data.get("removed", [])]
        return cls(**data)
