"""Draws from a theme what the product would ask: mostly concepts and points that are near a text."""

import random
from collections.abc import Iterator, Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from benchmarks.points.pairs import restyled
from benchmarks.readers.lessons import Theme
from psvgraph.stages.points.pieces import passage_of, review_of, statement_of
from psvgraph.support import opening

T = TypeVar("T")
Vectors = Mapping[str, NDArray[np.float32]]
Parts = tuple[str, ...]  # The text is these in a row, so that it can be put together from their translations.

_WITHOUT_QUESTION, _LONGEST_PASSAGE = 0.2, 70


def texts_in(theme: Theme) -> Iterator[str]:
    """All that needs a vector."""
    yield from (each for own in (*theme.answers, *theme.phrases, theme.labels, theme.claims) for each in own)
    yield from (wording for wording, _ in theme.codes)


def stance_cases(
    theme: Theme, vectors: Vectors, draws: int, joined: float
) -> Iterator[tuple[str | None, Parts, list[str]]]:
    """So large a share of the answers is `joined` to another one."""
    names = [*(each for own in theme.phrases for each in own), *theme.labels]
    names = list(dict.fromkeys([*names, *(text for text, is_topic in theme.codes if is_topic and len(text) < 30)]))
    if not names:
        return
    matrix = np.array([vectors[name] for name in names])
    for own, phrases in zip(theme.answers, theme.phrases, strict=True):
        near = [names[n] for n in np.argsort(-(matrix @ sum(vectors[each] for each in own)))[:30]]
        for _ in range(draws):
            parts = [random.choice(own)] if random.random() < 0.15 else list(own)
            if random.random() < joined:
                parts.insert(random.choice([0, len(parts)]), random.choice(random.choice(theme.answers)))
            groups = ((phrases, 4), (near, 4), (theme.labels[:3], 2), (theme.labels, 3), (names, 1))
            concepts = list(dict.fromkeys(each for some, most in groups for each in _some(some, most)))
            yield None if random.random() < _WITHOUT_QUESTION else theme.question, tuple(parts), concepts


def point_cases(theme: Theme, vectors: Vectors, each: int, joined: float) -> Iterator[tuple[Parts, str, bool]]:
    """A passage, a point, and whether that is a topic. A point gets about so many passages."""
    places = [(own, n) for own in theme.answers for n in range(len(own))]
    passages = [tuple(own[row] for row in passage_of(own, n)) for own, n in places]
    matrix = np.array([vectors[own[n]] for own, n in places])
    mean = matrix.sum(axis=0) / np.linalg.norm(matrix.sum(axis=0))
    matrix = matrix - np.outer(matrix @ mean, mean) * 0.8
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True)
    room = 3 + len(places) // 3
    points = [(text, True) for text in theme.labels[:room]] + [(text, False) for text in _some(theme.claims, room)]
    for text, is_topic in (*theme.codes, *points):
        most = min(each, 2 + len(places) // 4)
        near = np.argsort(-(matrix @ vectors[text]))[: 2 * most].tolist()
        for row in {*near[: most // 2], *_some(near[most // 2 :], most // 2), random.randrange(len(places))}:
            parts = list(passages[row])
            if random.random() < joined:
                parts.insert(random.choice([0, len(parts)]), random.choice(random.choice(theme.answers)))
            if sum(len(part.split()) for part in parts) <= _LONGEST_PASSAGE:
                yield tuple(parts), text, is_topic
    # The finder also asks whether one point says or denies another.
    claims = [text for text, is_topic in (*theme.codes, *points) if not is_topic]
    for text, is_topic in (*theme.codes, *points) if claims else ():
        near = np.argsort([-vectors[claim] @ vectors[text] for claim in claims])[:4].tolist()
        yield (claims[random.choice(near)],), text, is_topic


def reviews(theme: Theme) -> Iterator[tuple[str, str]]:
    labels = [*theme.labels[:40], *(text for text, is_topic in theme.codes if is_topic)]
    yield from (review_of(text, True, theme.question) for text in labels)
    yield from (review_of(text, False, theme.question) for text in _some(theme.claims, 50))


def asked(text: str, is_topic: bool) -> str:
    return statement_of(random.choice([text, opening(text)]), is_topic) if is_topic else restyled(text)


def _some(items: list[T], most: int) -> list[T]:
    return random.sample(items, min(most, len(items)))
