"""Applies the corrections to a run's stances, before they are stored."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from psvgraph.domain import Argument, Finder, Overrides, Stance, Stances, join_windows, rounded

Quoter = Callable[[int, str, int], str]  # the sentence of the argument in a row that best shows a stance


def correct_stances(
    stances: Stances,
    overrides: Overrides,
    arguments: Sequence[Argument],
    campaigns: Sequence[Sequence[int]],
    quote: Quoter,
) -> Stances:
    """From the model's stances by wording to the user's by name. A merged perspective takes its first part's place.

    A stance that is set on one of the `campaigns` is set on all its members, since they count as one.
    """
    finder, members = Finder(arguments), {row: rows for rows in campaigns for row in rows}
    values: dict[tuple[str, bool], dict[int, int]] = defaultdict(dict)
    for each in overrides.stances:
        if (row := finder.find(each.target)) is not None:
            values[each.concept, each.part].update(dict.fromkeys(members.get(row, [row]), each.value))

    def overruled(name: str, part: bool, column: list[Stance]) -> list[Stance]:
        column = column.copy()
        for row, value in values[name, part].items():
            said = column[row]
            column[row] = Stance(
                (float(value < 0), float(value == 0), float(value > 0)),
                (said.quote or quote(row, name, value)) if value else None,
                counted=bool(value),
                model_value=said.value if said.model_value is None else said.model_value,
                answers=said.answers or {name: said},
            )
        return column

    corrected = {}
    for name in dict.fromkeys(overrides.names.get(wording, wording) for wording in stances):
        present = stances.keys() & overrides.wordings(name) or {name}
        parts = {wording: overruled(wording, True, stances[wording]) for wording in sorted(present)}
        rows = (dict(zip(parts, some, strict=True)) for some in zip(*parts.values(), strict=True))
        corrected[name] = overruled(name, False, parts[name] if list(parts) == [name] else list(map(_joined, rows)))
    return corrected


def _joined(by_wording: dict[str, Stance]) -> Stance:
    """A stance on any part is one on the whole. The user's come first, then counted ones. A clash does not count."""
    counted = [each for each in by_wording.values() if each.counted]
    counted = [each for each in counted if each.model_value is not None] or counted
    parts = counted or list(by_wording.values())
    joined = Stance(tuple(rounded(join_windows([np.array([each.probabilities]) for each in parts]))[0].tolist()), None)
    strongest = max(parts, key=lambda each: each.probabilities[joined.value + 1])
    return strongest._replace(
        probabilities=joined.probabilities,
        quote=next((each.quote for each in (strongest, *parts) if each.quote), None) if joined.value else None,
        counted={each.value for each in counted} == {joined.value},
        answers={
            key: said for name, each in by_wording.items() for key, said in (each.answers or {name: each}).items()
        },
    )
