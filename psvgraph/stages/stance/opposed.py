"""Parts the copies of a letter that say opposite things."""

from psvgraph.domain import Stances

# A text leans one way when that is this much likelier than the other, however unsure the model is of a stance.
LEAN = 0.2


def split_campaigns(campaigns: list[list[int]], stances: Stances) -> list[list[int]]:
    """Texts that lean opposite ways on anything are not one campaign, however few words they differ in."""
    result = []
    for rows in campaigns:
        parts: list[tuple[list[int], set[tuple[str, bool]]]] = []
        for row in rows:
            margins = {name: each[row].probabilities[2] - each[row].probabilities[0] for name, each in stances.items()}
            leans = {(name, margin > 0) for name, margin in margins.items() if abs(margin) >= LEAN}
            fitting = [part for part in parts if not any((name, not way) in part[1] for name, way in leans)]
            if not fitting:
                parts.append(([], set()))
            members, held = (fitting or parts[-1:])[0]
            members.append(row)
            held |= leans
        result += [members for members, _ in parts if len(members) > 1]
    return result
