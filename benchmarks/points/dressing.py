"""Makes one-sentence arguments look like parts of posts, and like claims that their author only reports.

The frames are model-written.
"""

import random
import re
from pathlib import Path

from benchmarks.points.data import HELD_OUT, rows

_REPORTS = (
    "Some people say that {}",
    "Supporters claim {}",
    "Opponents argue that {}",
    "We are often told that {}",
    "You said that {}",
    "Many believe {}",
    "The usual argument is that {}",
    "I keep hearing that {}",
    "I used to think {}",
)
_REJECTIONS = (
    ". They are wrong",
    ". That is nonsense",
    ", but that is simply untrue",
    ". The evidence says otherwise",
    ", which is a myth",
    ". I disagree",
    ". What a ridiculous idea",
    ", but I don't buy it",
    ". In fact the opposite is true",
    ". Not so",
)
_ENDORSEMENTS = (
    ". They are right",
    ". That is true",
    ", and I agree",
    ". The evidence bears this out",
    ", and nobody can deny it",
    ". I couldn't agree more",
    ", and they are not wrong",
    ", but sadly nothing is done about it",
)
_DOUBTS = (
    "I don't know whether {}",
    "Can anyone tell me if {}?",
    "If {}, we should think again",
    "We need a study of whether {}",
    "It depends on whether {}",
    "I would change my mind if {}",
    "That is fine as long as {}",
)
_SHORTEST, _LONGEST = 4, 18  # words in a sentence that is put beside an argument


def rejected(claim: str) -> str:
    return _framed(_REPORTS, claim) + random.choice(_REJECTIONS)


def endorsed(claim: str) -> str:
    return _framed(_REPORTS, claim) + random.choice(_ENDORSEMENTS)


def doubted(claim: str) -> str:
    return _framed(_DOUBTS, claim)


def forum_sentences(data: Path) -> list[str]:
    """Sentences of UKPConvArg's posts, which are on other issues than ArgKP's."""
    posts = [row["text"] for row in rows(data / "debates/ukp-convarg.csv") if not HELD_OUT.search(row["issue"])]
    sentences = (sentence for post in posts for sentence in re.split(r"(?<=[.!?])\s+", post))
    return [sentence for sentence in sentences if _SHORTEST <= len(sentence.split()) <= _LONGEST]


def beside(text: str, other: str) -> str:
    return ". ".join(part.rstrip(". ") for part in random.sample([text, other], 2))


def _framed(frames: tuple[str, ...], claim: str) -> str:
    return random.choice(frames).format(claim[0].lower() + claim[1:])
