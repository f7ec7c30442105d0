"""Assigns each argument to the groups that could plausibly have made it, or to none (the paper's A.4).

It reads the stored stances and sentence vectors, and runs no stance model.
"""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import INFERRED, Group, Grouping, Vectors
from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import stems
from psvgraph.stages.stakeholders.groups import MOST_GROUPS
from psvgraph.support import InputError, Note, note

_OWN_CAUSE = 0.6  # From this cosine on, a concept stands for the group itself, as "hunting" does for hunters.
_CONCERN = 0.1  # How much nearer to the group than the debate's mean an argument must be to be about its concerns.
_SPEAKS_AS = re.compile(r"\b(?:(?<!such )as an?|i am an?|i\Wm an?|being an?|we|us)((?: [\w-]+){1,2})", re.IGNORECASE)


def clean_names(names: Sequence[str]) -> list[str]:
    distinct = {name.casefold(): name for name in (" ".join(name.split()) for name in names)}
    if "" in distinct or len(distinct) > MOST_GROUPS:
        raise InputError(
            "Those groups cannot be inferred.",
            "Give {stakeholders} a name each time, and at most {most} different ones.",
            most=MOST_GROUPS,
        )
    return list(distinct.values())


def infer_groups(vectors: Vectors, names: Sequence[str], embedder: Embedder) -> Grouping:
    """An author could be of a group if they say so, back its cause, or speak of its concerns without opposing it."""
    named = embedder.embed(names)
    nearness = embedder.embed([argument.text for argument in vectors.arguments]) @ named.T
    causes = embedder.embed([concept.name for concept in vectors.concepts]) @ named.T >= _OWN_CAUSE
    support = vectors.values @ causes.astype(int)
    concerned = nearness - nearness.mean(axis=0) >= _CONCERN
    plausible = _self_described(vectors, names) | (support > 0) | (concerned & (support == 0))
    plausible[vectors.roster.voices.of_row < 0] = False
    formed_by = tuple(concept.id for concept, row in zip(vectors.concepts, causes, strict=True) if row.any())
    groups = [
        Group(name, tuple(np.flatnonzero(column).tolist())) for name, column in zip(names, plausible.T, strict=True)
    ]
    notes = []
    if not names:
        advice = "Name the groups yourself with {stakeholders}."
        notes.append(note("no_groups_named", "The answers name no kinds of people.", "reader", advice=advice))
    return inferred_grouping(groups, notes, formed_by)


def inferred_grouping(groups: Sequence[Group], notes: Sequence[Note], formed_by: tuple[str, ...] = ()) -> Grouping:
    """Without the groups that are empty, and with a note on each of those."""
    empty = [
        note("empty_group", "No answer could be assigned to {group!r}.", "reader", group=group.name)
        for group in groups
        if not group.members
    ]
    filled = tuple(group for group in groups if group.members)
    return Grouping(INFERRED, "inferred", filled, (*notes, *empty), formed_by)


def _self_described(vectors: Vectors, names: Sequence[str]) -> NDArray[np.bool_]:
    heads = [set(stems(name)[-1:]) for name in names]
    claimed = [set(stems(" ".join(_SPEAKS_AS.findall(argument.text)))) for argument in vectors.arguments]
    return np.array([[bool(head & each) for head in heads] for each in claimed], dtype=bool)
