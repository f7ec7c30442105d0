"""A point as it is found or given, before anyone is matched to it."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import count
from typing import Literal

from psvgraph.domain.languages import EN
from psvgraph.domain.targets import digest

USER = "user"  # the source of a point in the user's words
# A point is common if this share of its side makes it. At 4%, the tuning issues lost experts' points.
COMMON_SHARE = 0.025

# People make a claim, which is a statement. They write about a topic, which has a short label and may hold claims.
PointKind = Literal["claim", "topic"]
# Why an answer gives no view: it only thanks or greets, says the question again, or says "don't know".
Emptiness = Literal["courtesy", "question", "no_answer"]


@dataclass(frozen=True)
class FoundPoint:
    """`origin` is the digest of the argument whose words these are. A `rare` point is distinct, but few make it.

    `parent` is the id of the topic that it is under. The user may explain a point of their own to the matcher, by a
    `description` and by `examples` of answers that make it. The `text` is `unseen` if it took the place of a removed
    person's words while the user had the point dropped, merged or under another name.
    """

    text: str
    origin: str
    rare: bool = False
    source: str = "found"
    id: str = ""
    kind: PointKind = "claim"
    parent: str | None = None
    description: str = ""
    examples: tuple[str, ...] = ()
    unseen: bool = False
    language: str = EN


@dataclass(frozen=True)
class OwnPoint:
    """A row of the user's code frame, or a point that they bring by itself. `parent` is another row's text."""

    text: str
    kind: PointKind = "claim"
    parent: str | None = None
    description: str = ""
    examples: tuple[str, ...] = ()


def point_id(text: str, taken: Container[str] = ()) -> str:
    """An id for a new point, such as "p3fa91c". It comes from the first wording, so a run that is repeated agrees."""
    return next(id for attempt in count() if (id := f"p{digest(text, attempt)[:6]}") not in taken)
