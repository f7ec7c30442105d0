"""Someone who says that it is no deterrent is not counted as for "deterrent"."""

from collections.abc import Collection, Sequence

from psvgraph.domain import Point, Stances
from psvgraph.language.words import stems


def without_denied(stances: Stances, said: Stances, points: Sequence[Point], subjects: Collection[str]) -> Stances:
    """Who denies a point, or makes one that rebuts it, is not counted as sharing its makers' stance on its concepts.

    The stance model sees only that both speak well of deterrence. What the user set stays.
    """
    result = {name: column.copy() for name, column in stances.items()}

    def rows(text: str, value: int) -> set[int]:
        return {row for row, each in enumerate(said[text]) if each.counted and each.value == value}

    for point in points:
        makers = rows(point.text, 1)
        opposed = rows(point.text, -1).union(*(rows(p.text, 1) for p in points if point.text in p.rebuts)) - makers
        for name, column in result.items():
            if name not in subjects and (name in point.concepts or _is_in(name, point.text)):
                usual = sum(stances[name][row].value for row in makers if stances[name][row].counted)
                for row in opposed:
                    if column[row].value * usual > 0 and column[row].model_value is None:
                        column[row] = column[row]._replace(counted=False)
    return result


def _is_in(concept: str, text: str) -> bool:
    """Also by a shorter word of its family: "deterrent" is in "it deters"."""
    written = [stem for stem in stems(text) if len(stem) > 3]
    return bool(stems(concept)) and all(wanted.startswith(tuple(written)) for wanted in stems(concept))
