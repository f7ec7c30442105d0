"""How a judgement finds its argument again in a later run.

Texts and authors are named only by digests, so that none of what was removed stays behind.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from psvgraph.domain.debate import Argument


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:20]


@lru_cache(maxsize=4)  # Every count looks up all the texts, several times.
def _rows_by_digest(texts: tuple[str, ...]) -> Mapping[str, Sequence[int]]:
    rows = defaultdict(list)
    for row, text in enumerate(texts):
        rows[digest(text)].append(row)
    return dict(rows)


@dataclass(frozen=True)
class Target:
    """An argument as it was when it was judged: its id, and digests of its text and author.

    It is `unique` if no other argument had that text.
    """

    id: str
    text: str
    author: str
    unique: bool


class Finder:
    """Turns rows into targets and back. Ids alone will not do, since a new export may bring new ones."""

    def __init__(self, arguments: Sequence[Argument]) -> None:
        self._arguments = arguments
        self.rows = _rows_by_digest(tuple(argument.text for argument in arguments))

    def target(self, row: int) -> Target:
        argument, text = self._arguments[row], digest(self._arguments[row].text)
        return Target(argument.id, text, digest(argument.author), len(self.rows[text]) == 1)

    def find(self, target: Target) -> int | None:
        rows = self.rows.get(target.text, ())
        own = [row for row in rows if digest(self._arguments[row].author) == target.author]
        if target.unique and len(rows) == 1:
            return rows[0]
        if len(own) == 1 and self._arguments[own[0]].author:
            return own[0]
        return next((row for row in own or rows if self._arguments[row].id == target.id), None)


@dataclass(frozen=True)
class Removal:
    """An argument that must stay out. So many arguments like it were `left` in.

    To know it again after a small change, there are digests of its `person`, of its letters and digits (`words`) and
    of four `parts` of those, and their `length`. Without a `person`, only the exact text is known.
    """

    target: Target
    left: int
    person: str | None = None
    words: str = ""
    length: int = 0
    parts: list[str] = field(default_factory=list)
