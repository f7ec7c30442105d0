"""A transcript, in which each turn begins with its speaker's label."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from psvgraph.stages.read.learnt import chances
from psvgraph.stages.read.names import role_of
from psvgraph.stages.read.paragraphs import Passage

_TIME = r"(?:[\[(]?\d\d?:\d\d(?::\d\d)?[\])]?\s*)"
_NAME = r"[^\W\d][\w.'-]*(?: [^\Wa-z][\w.'-]*){0,3}"
_LABEL = re.compile(rf"(?s){_TIME}?(?:\[([^\[\]]{{1,40}})\]:?|({_NAME})\s*(?:{_TIME}?:|{_TIME}$))(?:\s+|$)(.*)")


class Turn(NamedTuple):
    """It begins `at` this page."""

    who: str
    at: int | None
    said: list[Passage]


def turns_of(paragraphs: Sequence[Passage]) -> list[Turn]:
    """There are none unless most of it follows a label, some speak again, and a label is plainly a person's.

    "Question" and "Answer", or "Parking" and "Lighting", are nobody's names.
    """
    found = [_LABEL.fullmatch(each.text) for each in paragraphs]
    labels = [each[1] or each[2] for each in found if each]
    labelled = len(labels) + sum(not each[3] for each in found if each)
    if 2 * labelled <= len(paragraphs) or not 1 < len(set(labels)) < len(labels) or not any(map(_is_a_speaker, labels)):
        return []
    turns: list[Turn] = []
    for paragraph, label in zip(paragraphs, found, strict=True):
        if label:
            said = [paragraph._replace(text=label[3])] if label[3] else []
            turns.append(Turn(label[1] or label[2], paragraph.page, said))
        elif turns:
            turns[-1].said.append(paragraph)
    return turns


def _is_a_speaker(label: str) -> bool:
    word = re.sub(r"[\d_\s]+$", "", label)
    is_numbered = word != label and role_of(word) not in ("text", "issue") and word != "Q"
    return is_numbered or role_of(word) == "author" or chances("values", label.title())["person"] > 0.5
