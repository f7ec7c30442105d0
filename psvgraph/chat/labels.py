"""Reads one-word labels from a reply, with their probabilities where the server gave them."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from psvgraph.chat.server import BadAnswer, Reply, Token

_WORD = re.compile(r"[^\W\d_]+")
_NUMBERED = re.compile(r"^\W*(\d+)\W(.*)$", re.MULTILINE)
_SHORTEST_START = 2  # of a label, for a token to count toward it

# For each label, the word that is asked for and then others that mean the same.
Labels = Sequence[Sequence[str]]


class Label(NamedTuple):
    """`bare` says that only the word came back, which then has probability 1."""

    probabilities: list[float]
    bare: bool


def read_label(reply: Reply, labels: Labels) -> Label:
    """The reply is a label. It may go on after a full stop, unless it names another one there."""
    first, *rest = re.split(r"[.,;!\n]", reply.text, maxsplit=1)
    found = list(_WORD.finditer(first))
    if len(found) == 2 and (found[0][0].lower() == "in" or first[found[0].end()] == ":"):
        del found[0]  # "In favor", "Answer: against"
    label = _meaning(found[0][0], labels) if len(found) == 1 else None
    later = {word.lower() for word in _WORD.findall("".join(rest))}
    if label is None or any(words[0] in later for n, words in enumerate(labels) if n != label):
        raise BadAnswer("could not be read")
    return _weigh(reply, found[0].start(), label, labels)


def read_labels(reply: Reply, labels: Labels, count: int) -> list[Label]:
    """The reply has a line for each number from 1 to `count`, which ends in a label."""
    lines = list(_NUMBERED.finditer(reply.text))
    if [int(line[1]) for line in lines] != list(range(1, count + 1)):
        raise BadAnswer("did not have one line for each concept")
    result = []
    for line in lines:
        start = max(line[2].rfind(":"), 0)  # after the concept, if it is repeated
        found = list(_WORD.finditer(line[2], start))
        if len(found) != 1 or (label := _meaning(found[0][0], labels)) is None:
            raise BadAnswer("could not be read")
        result.append(_weigh(reply, line.start(2) + found[0].start(), label, labels))
    return result


def _meaning(word: str, labels: Labels) -> int | None:
    return next((n for n, words in enumerate(labels) if word.lower() in words), None)


def _weigh(reply: Reply, offset: int, label: int, labels: Labels) -> Label:
    """Add up the spellings of each label among the tokens that could have begun it, and scale them to a sum of 1."""
    mass = [0.0] * len(labels)
    if token := _token_at(reply, offset):
        for text, logprob in token.top.items():
            start = text.strip(" \t\n\"'*").lower()
            begun = [
                n for n, words in enumerate(labels) if len(start) >= _SHORTEST_START and words[0].startswith(start)
            ]
            meant = label if text == token.text else begun[0] if len(begun) == 1 else _meaning(start, labels)
            if meant is not None and logprob < 0.01:
                mass[meant] += math.exp(logprob)
    if not sum(mass):
        return Label([float(n == label) for n in range(len(labels))], bare=True)
    return Label([each / sum(mass) for each in mass], bare=False)


def _token_at(reply: Reply, offset: int) -> Token | None:
    """The tokens may begin with the model's thinking, which the text does not have."""
    start = "".join(token.text for token in reply.tokens).rfind(reply.text)
    end = 0
    for token in reply.tokens if start >= 0 else ():
        end += len(token.text)
        if end > start + offset:
            return token
    return None
