"""A transcript, in which each turn begins with its speaker's label."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from psvgraph.stages.read.names import role_of
from psvgraph.stages.read.paragraphs import Passage
from psvgraph.stages.read.sides import sides_of

_TIME = r"(?:[\[(]?\d\d?:\d\d(?::\d\d)?[\])]?\s*)?"
_NAME = r"[^\W\d][\w.'-]*(?: [^\Wa-z][\w.'-]*){0,3}"
_LABEL = re.compile(rf"{_TIME}(?:\[([^\[\]]{{1,40}})\]:?|({_NAME})\s*{_TIME}:)(?:\s+|$)(.*)", re.DOTALL)


class Turn(NamedTuple):
    """It begins `at` this page."""

    who: str
    at: int | None
    said: list[Passage]


def turns_of(paragraphs: Sequence[Passage]) -> list[Turn]:
    """There are none unless most paragraphs have a label, and some speak again.

    "Question" and "Answer", or "Pro" and "Con", are nobody's names.
    """
    found = [_LABEL.fullmatch(each.text) for each in paragraphs]
    labels = [each[1] or each[2] for each in found if each]
    is_other = any(role_of(each) in ("text", "issue") for each in labels) or set(labels) == {"Q", "A"}
    if 2 * len(labels) <= len(paragraphs) or not 1 < len(set(labels)) < len(labels) or is_other:
        return []
    if sum(map(bool, sides_of(labels).values())) > 1:
        return []
    turns: list[Turn] = []
    for paragraph, label in zip(paragraphs, found, strict=True):
        if label:
            said = [paragraph._replace(text=label[3])] if label[3] else []
            turns.append(Turn(label[1] or label[2], paragraph.page, said))
        elif turns:
            turns[-1].said.append(paragraph)
    return turns
