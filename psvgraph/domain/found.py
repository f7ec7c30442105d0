"""A point as it is found or given, before anyone is matched to it."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import count

from psvgraph.domain.targets import digest

USER = "user"  # the source of a point in the user's words
# A point is common if this share of its side makes it. At 4%, the tuning issues lost experts' points.
COMMON_SHARE = 0.025


@dataclass(frozen=True)
class FoundPoint:
    """`origin` is the digest of the argument whose words these are. A `rare` point is distinct, but few make it."""

    text: str
    origin: str
    rare: bool = False
    source: str = "found"
    id: str = ""


def point_id(text: str, taken: Container[str] = ()) -> str:
    """An id for a new point, such as "p3fa91c". It comes from the first wording, so a run that is repeated agrees."""
    return next(id for attempt in count() if (id := f"p{digest(text, attempt)[:6]}") not in taken)
