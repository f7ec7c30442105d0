"""The pairs of a text and a point that the reader is fitted on.

ArgKP has no denials. `data/points/key-point-wordings.csv` supplies them: it is model-written and model-labelled, and
gives each key point another wording, an opposite, and the key points that deny it. Both the other wordings and the
opposites come with and without "not", so that neither that word nor the file's style gives the label away.
"""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.points.data import Cluster, Issue, argkp, perspectrum, rows
from benchmarks.points.dressing import beside, doubted, endorsed, forum_sentences, rejected
from psvgraph.language.embedding import Embedder
from psvgraph.stages.points.vectors import without

WORDINGS = Path(__file__).parent.parent / "data" / "points" / "key-point-wordings.csv"
# A label says which of denies, silent and makes may be right.
DENIES, SILENT, MAKES, NOT_MAKES = (1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0)
_NEAREST = 4  # The product shows the reader only near points, so those are the ones to learn from.
_SHORT = 14  # words in an argument that can stand in for its key point, as a found point would


class Pair(NamedTuple):
    text: str
    point: str
    label: tuple[int, int, int]


def debate_pairs(data: Path, embedder: Embedder) -> list[Pair]:
    issues, _ = argkp(data)
    pairs = [pair for issue in issues for pair in _argkp_pairs(issue, embedder)]
    pairs += [pair for claim in perspectrum(data) for pair in _perspectrum_pairs(claim)]
    forum = forum_sentences(data)
    pairs = [
        pair._replace(text=beside(pair.text, random.choice(forum))) if random.random() < 0.06 else pair
        for pair in pairs
    ]
    for issue in issues:
        others = [text for other in issues if other is not issue for text in other.texts]
        pairs += [Pair(text, random.choice(issue.points), SILENT) for text in random.sample(others, 10)]
        # To take a side is to give no reason.
        pairs += [Pair(issue.question, point, SILENT) for point in random.sample(issue.points, 3)]
    # ArgKP's arguments are mostly in lower case, and its key points never end in a full stop.
    return [Pair(restyled(text), restyled(point), label) for text, point, label in pairs]


def _argkp_pairs(issue: Issue, embedder: Embedder) -> Iterator[Pair]:
    by_id = {row["statement_id"]: row for row in rows(WORDINGS)}
    written = [by_id[id] for id in issue.point_ids]
    texts = embedder.embed(issue.texts)
    mean = texts.sum(axis=0) / np.linalg.norm(texts.sum(axis=0))
    cosines = without(mean, texts) @ without(mean, embedder.embed(issue.points)).T
    ranks = (-cosines).argsort(axis=1).argsort(axis=1)
    made = issue.match == 1
    short = np.array([len(text.split()) <= _SHORT for text in issue.texts]) & (made.sum(axis=1) == 1)
    for k, (point, row) in enumerate(zip(issue.points, written, strict=True)):
        same, opposite = row["same"], row["opposite"]
        plainest = [issue.texts[t] for t in np.argsort(-cosines[:, k]) if made[t, k] and short[t]][:3]
        denying = [issue.point_ids.index(id) for id in row["denied_by"].split()]
        yield from (Pair(same, point, MAKES), Pair(opposite, point, DENIES), Pair(opposite, same, DENIES))
        yield random.choice([Pair(point, same, MAKES), Pair(point, opposite, DENIES), Pair(same, opposite, DENIES)])
        yield from (Pair(opposite, text, DENIES) for text in plainest[:1])
        claim = random.choice([point, same])
        yield from (Pair(rejected(claim), point, DENIES), Pair(endorsed(claim), point, MAKES))
        yield random.choice([Pair(doubted(same), point, SILENT), Pair(doubted(opposite), point, SILENT)])
        unrelated = [issue.texts[t] for t in np.flatnonzero(short & issue.same_side[:, k] & (issue.match[:, k] == 0))]
        for t, text in enumerate(issue.texts):
            if unrelated and issue.same_side[t, k] and random.random() < 0.1:
                text = beside(text, random.choice(unrelated))
            wording = random.choices([point, same, random.choice(plainest or [same])], [0.6, 0.25, 0.15])[0]
            if made[t, k]:
                yield Pair(text, wording, MAKES)
                if random.random() < 0.35:
                    yield Pair(text, opposite, DENIES)
            elif made[t, denying].any():
                yield Pair(text, wording, DENIES)
                if random.random() < 0.6:
                    yield Pair(text, opposite, MAKES)
            elif issue.match[t, k] == 0 and random.random() < (0.6 if ranks[t, k] < _NEAREST else 0.04):
                sure = issue.same_side[t, k] or made[t].any()
                yield Pair(text, wording, SILENT if sure else NOT_MAKES)
                if issue.same_side[t, k] and random.random() < 0.15:
                    yield Pair(text, opposite, SILENT)


def _perspectrum_pairs(claim: list[Cluster]) -> Iterator[Pair]:
    """Clusters of one side often overlap, so the other side gives the texts that do not make a point."""
    reworded = [cluster for cluster in claim if len(cluster.texts) > 1]
    for cluster in random.sample(reworded, min(1, len(reworded))):
        point, text = sorted(random.sample(cluster.texts, 2), key=len)
        yield Pair(text, point, MAKES)
        if others := [text for other in claim if other.side != cluster.side for text in other.texts]:
            words = set(point.lower().split())
            yield Pair(max(others, key=lambda text: len(words & set(text.lower().split()))), point, NOT_MAKES)


def restyled(text: str) -> str:
    text = text.strip().rstrip(".")
    return random.choice([str.upper, str.lower])(text[0]) + text[1:] + random.choice(["", "."])
