"""Whether one group raises a point or a concept more than the others do, out of all its voices."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Difference, DifferenceKind, Grouping, Point, Share, Vectors
from psvgraph.stages.findings.languages import chance_despite_languages, languages_by_voice
from psvgraph.stages.findings.standing_out import (
    LEVEL,
    PARTS,
    SMALLEST,
    by_length,
    is_plain,
    large_enough,
    least_shown,
    words_by_voice,
)
from psvgraph.support.deals import dealt_gaps, head_start
from psvgraph.support.shares import Flags, Weights, effective_size, standing_out

# That a group makes a point tells a reader more than that it uses a word, so points have most of the chance.
_WORTH = {"point": 1.0, "concept": 0.25}
_LEVEL = LEVEL * PARTS["raised"]
_BY_ITSELF = 0.01  # the chance within which a topic's gap and its claim's are two gaps


def raised(vectors: Vectors) -> dict[DifferenceKind, tuple[list[str], NDArray[np.int8]]]:
    """For each kind, the names, and a 1 where an argument raises one. The subject goes without saying."""
    others = [c for c, concept in enumerate(vectors.concepts) if not concept.subject]
    return {
        "point": (list(vectors.point_table.place), vectors.point_table.counted_values),
        "concept": ([vectors.concepts[c].name for c in others], vectors.named[:, others].astype(np.int8)),
    }


def raising_differences(vectors: Vectors, grouping: Grouping) -> tuple[list[Difference], float | None]:
    """The differences, with the points first and the surest first, and the least share that could have shown one.

    Groups that were formed from the texts differ in them by construction, so they are not tested.
    """
    if grouping.inferred or len(grouping.groups) < 2:
        return [], None
    voices, kinds = vectors.roster.voices, raised(vectors)
    things = [(kind, name) for kind, (names, _) in kinds.items() for name in names]
    membership = voices.membership([group.members for group in grouping.groups])
    values = np.hstack([values for _, values in kinds.values()])
    rows, groups = large_enough(membership, voices.weights)
    membership, has = membership[rows], voices.prevailing(values)[rows] > 0
    columns = np.flatnonzero((has.sum(axis=0) >= SMALLEST) & ~has.all(axis=0)).tolist()
    if not (len(groups) and columns):
        return [], None
    strata, worth = by_length(words_by_voice(vectors)[rows]), np.array([_WORTH[things[c][0]] for c in columns])
    weights, languages = voices.weights_of(rows), languages_by_voice(vectors)[rows]
    dealt = partial(dealt_gaps, membership[:, groups], has[:, columns], worth=worth, level=_LEVEL, weights=weights)
    tests, bar = dealt(strata * (languages.max() + 1) + languages)  # People are compared within their language.
    if languages.any():  # Groups may have no language in common. Then only a gap that no language could make shows.
        for n, (c, test) in enumerate(zip(columns, dealt(strata).tests, strict=True)):
            if things[c][0] == "point" and test.chance <= _LEVEL < tests[n].chance:
                higher = membership[:, groups[test.group]] == test.higher
                chance = chance_despite_languages(higher, has[:, c], languages, strata, weights)
                tests[n] = test._replace(chance=max(len(columns) * len(groups) * chance, test.chance))

    found: dict[int, Difference] = {}
    for c, test in zip(columns, tests, strict=True):
        if (chance := test.chance / PARTS["raised"]) <= LEVEL:
            counts = {group.name: voices.count(values[:, c], group.members) for group in grouping.groups}
            shares = tuple(Share(name, count.base, count.number, count.weighted) for name, count in counts.items())
            if is_plain(shares, test := test._replace(group=int(groups[test.group]))):
                found[c] = Difference(*things[c], chance, shares, None, shares[test.group].name, test.higher)
    found = dict(sorted(found.items(), key=lambda each: (each[1].kind != "point", each[1].p_value)))
    once = _each_gap_once(found, vectors.statements, membership, has, strata, weights)
    return once, _detectable(membership[:, groups], strata, bar, worth.max(), weights)


def _each_gap_once(
    found: dict[int, Difference],
    points: Sequence[Point],
    membership: Flags,
    has: Flags,
    strata: NDArray[np.intp],
    weights: Weights | None,
) -> list[Difference]:
    """A topic gives way to its claims, which say more, if its gap goes when their makers are not counted.

    Otherwise a claim gives way to its topic, unless it has a gap even among those who write about that topic.
    """

    def holds(c: int, counted: Flags, alike: NDArray[np.intp]) -> bool:
        group = [share.name for share in found[c].groups].index(found[c].stands_out)
        (test,) = standing_out(membership[:, [group]], counted[:, None], alike, weights)
        return test.chance <= _BY_ITSELF and test.higher == found[c].higher

    def likeness(a: int, b: int) -> float:
        return float(np.cov([[share.share for share in found[c].groups] for c in (a, b)])[0, 1])

    kept, on_points = dict(found), [c for c in found if c < len(points)]
    for topic in (c for c in on_points if points[c].is_topic):
        claims = [c for c in on_points if points[c].parent == points[topic].id and not points[c].is_topic]
        if claims and not holds(topic, has[:, topic] & ~has[:, claims].any(axis=1), strata):
            given, others = max(claims, key=partial(likeness, topic)), [topic]
        else:
            given, others = topic, [c for c in claims if not holds(c, has[:, c], 2 * strata + has[:, topic])]
        kept[given] = replace(found[given], same_gap=tuple(kept.pop(c).about for c in others))
    return list(kept.values())


def _detectable(
    membership: Flags, strata: NDArray[np.intp], bar: float, worth: float, weights: Weights | None
) -> float | None:
    """Between the two largest groups. So far as they differ in how much they write, fewer of them are compared."""
    largest = membership[:, np.argsort(-membership.sum(axis=0), kind="stable")[:2]].T
    first, second = largest if len(largest) == 2 else (largest[0], ~largest[0])
    m, n = int(first.sum()), int(second.sum())
    contrast, sizes = first / m - second / n, np.bincount(strata)[strata]
    within = contrast - np.bincount(strata, contrast)[strata] / sizes
    people = float(within @ within) * (m * n / (m + n)) ** 2
    people *= 1 if weights is None else effective_size(weights) / len(weights)
    return least_shown(people, lambda shares: np.sqrt(np.maximum(bar - head_start(shares, m, n, worth), 0)))
