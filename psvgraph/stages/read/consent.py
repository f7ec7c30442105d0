"""The question on publishing, and which answers to it refuse."""

from collections import Counter
from collections.abc import Sequence

from psvgraph.stages.read.content import is_binary
from psvgraph.stages.read.learnt import chances
from psvgraph.stages.read.names import LIKELY, looks
from psvgraph.stages.read.plan import value_key
from psvgraph.stages.read.sides import sides_of

_MOST_OPTIONS, _SURE = 6, 0.7


def consent_chance(header: str, values: Sequence[str]) -> float:
    """That a column asks whether the response may be published: by its header, or by options that say so themselves."""
    options = Counter(map(value_key, values))
    if not options or 2 * sum(number for _, number in options.most_common(_MOST_OPTIONS)) < len(values):
        return 0
    judged = [chances("values", each) for each in set(values) if " " in each and len(options) <= _MOST_OPTIONS]
    by_values = min(max((each[kind] for each in judged), default=0) for kind in ("withhold", "publish"))
    return max(looks(header, "may_publish", "keep_private"), by_values)


def refusals(header: str, values: Sequence[str]) -> tuple[list[str], list[str]]:
    """The values that refuse, and those whose meaning is in doubt. A yes or a no takes its meaning from the header."""
    allows, forbids = looks(header, "may_publish"), looks(header, "keep_private")
    yes_allows = allows / (allows + forbids) if allows + forbids > LIKELY else 0.5
    sides = {value: "pro" if value[0] == "1" else "con" for value in values} if is_binary(values) else sides_of(values)
    refusing, unclear = [], []
    for value in dict.fromkeys(values):
        judged = chances("values", value)
        chance = judged["withhold"] + judged["words"] / 2
        if side := sides.get(value):
            chance = yes_allows if side == "con" else 1 - yes_allows
        if chance > 1 - _SURE:
            refusing.append(value)
        if 1 - _SURE < chance < _SURE:
            unclear.append(value)
    return refusing, unclear
