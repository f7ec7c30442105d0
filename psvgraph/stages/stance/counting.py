"""Which stances the findings count."""

from collections.abc import Sequence
from typing import NamedTuple

from psvgraph.chat.model import PREFIX as CHAT
from psvgraph.domain import SURE, Signature, Stances
from psvgraph.language.kits import ENGLISH, Kit
from psvgraph.stages.stance.baseline import NAME as BASELINE
from psvgraph.stages.stance.local import PREFIX


class Thresholds(NamedTuple):
    """The least probability of a stance on a concept that is `named` or goes without saying, and of any other."""

    named: float
    implied: float


# On the checking issues, the local model's stances below these were right about half of the time, or little more.
LOCAL = Thresholds(0.8, 0.95)
IN_OTHER_LANGUAGES = Thresholds(0.85, 0.97)  # The multilingual model has more of them the wrong way round.
# What another model reads between the lines has not been measured.
OTHERS = Thresholds(SURE, float("inf"))
_NEVER = Thresholds(float("inf"), float("inf"))


def thresholds(model: str, kit: Kit) -> Thresholds:
    """For the model of this name, on a text for this kit. One that the user trained knows only English."""
    if model.startswith(PREFIX):
        return LOCAL if kit == ENGLISH else IN_OTHER_LANGUAGES
    return OTHERS if kit == ENGLISH or model.startswith(CHAT) or model == BASELINE else _NEVER


def mark_counted(stances: Stances, signature: Signature, by_row: Sequence[Thresholds]) -> Stances:
    """The subject and the user's own concepts go without saying."""
    marked = {}
    for concept in signature.concepts:
        name, given = concept.name, concept.subject or concept.reason == "user"
        named = (given or (name in evoked and evoked[name].named) for evoked in signature.evoked)
        marked[name] = [
            stance._replace(counted=True)
            if max(stance.probabilities[::2]) >= (least.named if is_named else least.implied)
            else stance
            for stance, is_named, least in zip(stances[name], named, by_row, strict=True)
        ]
    return marked
