"""Joins the different words that a debate has for one thing: "price" and "expensive" count towards "cost"."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psvgraph.graph.alignment import Bond, find_bonds
from psvgraph.graph.database import Graph
from psvgraph.language.english.words import terms
from psvgraph.stages.align.paths import HUB_DEGREE
from psvgraph.stages.align.vectors import NameVectors

# The least cosine of two words that one edge calls alike, and of two with any other short path between them.
# Either sign alone joins too much: vectors take "men" for "women", and the graph takes "water" for "food".
ALIKE, LINKED = 0.65, 0.72
_MOST_HEADS = 120  # Four times as many as a signature has.


class Word(NamedTuple):
    """A word or a phrase of the debate, with its `node` in ConceptNet. Only a recurring noun `may_lead`."""

    lemma: str
    name: str
    node: str
    may_lead: bool


def find_joins(graph: Graph, words: Sequence[Word], vectors: NameVectors) -> dict[str, tuple[str, Bond]]:
    """By lemma, the lemma that a word counts towards, and why. The `words` come in falling order of use.

    A word joins the nearest one that is used more, and that has joined no other. Phrases with a word in common stay
    apart, since one can be for hunting and against trophy hunting.
    """
    heads = [row for row, word in enumerate(words) if word.may_lead][:_MOST_HEADS]
    if not heads:
        return {}
    vectors.prepare(word.name for word in words)
    embedded = np.array([vectors[word.name] for word in words], dtype=np.float64)
    cosines = (embedded @ embedded[heads].T).round(4)
    near = [
        (words[row], words[heads[column]], cosines[row, column])
        for row, column in sorted(np.argwhere(cosines >= ALIKE).tolist(), key=lambda at: (at[0], -cosines[*at]))
        if heads[column] < row and words[row].node != words[heads[column]].node
    ]
    near = [(word, head, cosine) for word, head, cosine in near if terms(word.name).isdisjoint(terms(head.name))]
    bonds = find_bonds(graph, sorted({(word.node, head.node) for word, head, _ in near}), HUB_DEGREE)
    joins: dict[str, tuple[str, Bond]] = {}
    for word, head, cosine in near:
        bond = bonds.get((word.node, head.node))
        if bond and (bond.alike or cosine >= LINKED) and head.lemma not in joins:
            joins.setdefault(word.lemma, (head.lemma, bond))
    return joins
