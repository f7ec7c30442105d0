"""A reader who takes claims from their topic, and does linear algebra on the rest, learns no count of one to four."""

import random
from itertools import product

import numpy as np
from scipy.linalg import null_space

from psvgraph.report.publication import published
from psvgraph.report.summarizing import summary_of
from psvgraph.report.summary import POOL
from tests.made_up import analysis

NAMES = ("Cost", "It is dear", "It is cheap")
# What someone may have written: a mark for the topic, and for each of its claims.
KINDS = ("...", "+..", "++.", "+.+", "+-.", "+++")


def small_counts(seed, show=published):
    """The reader knows which kinds of answer there are at all, and so whether anyone makes both claims."""
    rng = random.Random(seed)
    groups, kinds = "abc"[: rng.randint(1, 3)], KINDS[: rng.randint(3, 6)]
    sizes = rng.choice([[0, 1, 3, 6, 9], [0, 0, 2, 7, 8, 12], [2, *range(5, 12)]])
    cells = {(group, kind): rng.choice(sizes) + 5 * (kind == "...") for group, kind in product(groups, kinds)}
    people = [cell for cell, number in cells.items() for _ in range(number)]
    marks = {name: [kind[c] for _, kind in people] for c, name in enumerate(NAMES)}
    summary = show(summary_of(analysis([(g, ".") for g, _ in people], points=marks, topics={NAMES[0]: NAMES[1:]})))

    def where(among, c=0, marks=".+-"):
        return [group in among and kind[c] in marks for group, kind in cells]

    truth, known = np.array(list(cells.values())), [where(group) for group in groups]
    for c, point in enumerate(sorted(summary.points, key=lambda each: NAMES.index(each.text))):
        assert POOL not in point.makers.groups
        rows = {groups: point.makers.total, **point.makers.groups}
        known += [where(among, c, "+") for among, row in rows.items() if row.counts[0] is not None]
        known += [] if point.deniers is None else [where(groups, c, "-")]
    asked = np.array(
        [
            np.outer(some_groups, some_kinds).ravel()
            for some_groups in product((0, 1), repeat=len(groups))
            for some_kinds in product((0, 1), repeat=len(kinds))
        ]
    )
    asked, empty = asked[asked @ truth < 5], np.zeros(len(cells), dtype=bool)
    while True:  # A count that is known to be nought shows that each of its parts is.
        free = null_space(np.array(known, dtype=float)[:, ~empty])
        follows = asked[np.abs(asked[:, ~empty] @ free).max(axis=1, initial=0) < 1e-7]
        if not (more := follows[follows @ truth == 0].any(axis=0) & ~empty).any():
            return [int(number) for number in follows @ truth if number]
        empty |= more


def test_no_small_count_follows_from_a_topic_and_its_claims():
    assert [seed for seed in range(60) if small_counts(seed)] == []
    assert any(small_counts(seed, show=lambda private: private) for seed in range(5))


def shown(topic, claim):
    """Of two groups of 30, so many in each write about the topic and make its claim."""
    marks = {
        name: "".join("+" * n + "." * (30 - n) for n in sizes)
        for name, sizes in zip(NAMES, (topic, claim), strict=False)
    }
    made = analysis([(group, ".") for group in "ab" for _ in range(30)], points=marks, topics={NAMES[0]: NAMES[1:]})
    tables = [point.makers for point in published(summary_of(made)).in_outline()]
    return [[row.counts[0] for row in (table.total, *table.groups.values())] for table in tables]


def test_no_more_is_withheld_than_the_difference_needs():
    assert shown((20, 15), (10, 10)) == [[35, 20, 15], [20, 10, 10]]
    assert shown((20, 12), (10, 10)) == [[32, 20, 12], [20, None, None]]
    assert shown((11, 12), (10, 10)) == [[None, None, None], [20, 10, 10]]
