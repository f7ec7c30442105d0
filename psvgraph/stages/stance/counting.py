"""Which stances the findings count."""

from psvgraph.domain import SURE, Signature, Stances


def mark_counted(stances: Stances, signature: Signature) -> Stances:
    """Those that the model is sure of, on a concept that the author names.

    What it reads between the lines is wrong too often. The subject and the user's own concepts go without saying.
    """
    marked = {}
    for concept in signature.concepts:
        name, given = concept.name, concept.subject or concept.reason == "user"
        marked[name] = [
            stance._replace(counted=True)
            if max(stance.probabilities[::2]) >= SURE and (given or (name in evoked and evoked[name].named))
            else stance
            for stance, evoked in zip(stances[name], signature.evoked, strict=True)
        ]
    return marked
