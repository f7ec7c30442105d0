"""Keeps what was removed out of a debate."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from psvgraph.domain import Debate, Finder, Removal, digest
from psvgraph.support import count


def without_removed(debate: Debate, removals: Sequence[Removal], authors: Sequence[str]) -> Debate:
    """Where ids have shifted among copies, it cannot be told which was removed. Then as many go as had gone."""
    if not (removals or authors):
        return debate
    finder, by_text = Finder(debate.arguments), defaultdict(list)
    gone = {row for row, argument in enumerate(debate.arguments) if digest(argument.author) in authors}
    for removal in removals:
        by_text[removal.target.text].append(removal)
    for text, some in by_text.items():
        found = [finder.find(removal.target) for removal in some]
        gone.update(row for row in found if row is not None)
        others = [row for row in finder.rows[text] if row not in gone]
        gone.update(others[min(removal.left for removal in some) :][: found.count(None)])
    kept = tuple(argument for row, argument in enumerate(debate.arguments) if row not in gone)
    if len(kept) == len(debate.arguments):
        return debate
    note = f"Removed on request, and so left out: {count(len(debate.arguments) - len(kept), 'argument')}."
    return replace(debate, arguments=kept, notes=(*debate.notes, note))
