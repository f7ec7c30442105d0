"""The library's messages for someone who has no terminal."""

import re

from psvgraph.support import PsvgraphError

UNFORESEEN = "Something went wrong that should not have. Nothing that was stored is lost. The terminal has the details."
_SENTENCE = re.compile(r"(?<=[.?!:])\s+(?=[A-Z`])")


def plainly(message: str | PsvgraphError) -> str:
    """Without the sentences that name a command or an option, which are written between backticks."""
    return " ".join(each for each in _SENTENCE.split(str(message)) if not re.search(r"`(psvgraph|\w+`)", each))


def duration(seconds: float) -> str:
    if seconds < 50:
        return "under a minute"
    return "about a minute" if seconds < 90 else f"about {seconds / 60:.0f} minutes"
