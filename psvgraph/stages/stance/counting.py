"""Which stances the findings count."""

from typing import NamedTuple

from psvgraph.domain import SURE, Signature, Stances


class Thresholds(NamedTuple):
    """The least probability of a stance on a concept that is `named` or goes without saying, and of any other."""

    named: float
    implied: float


# On the checking issues, the local model's stances below these were right about half of the time, or little more.
LOCAL = Thresholds(0.8, 0.95)
# What another model reads between the lines has not been measured.
OTHERS = Thresholds(SURE, float("inf"))


def mark_counted(stances: Stances, signature: Signature, least: Thresholds) -> Stances:
    """The subject and the user's own concepts go without saying."""
    marked = {}
    for concept in signature.concepts:
        name, given = concept.name, concept.subject or concept.reason == "user"
        named = (given or (name in evoked and evoked[name].named) for evoked in signature.evoked)
        marked[name] = [
            stance._replace(counted=True)
            if max(stance.probabilities[::2]) >= (least.named if is_named else least.implied)
            else stance
            for stance, is_named in zip(stances[name], named, strict=True)
        ]
    return marked
