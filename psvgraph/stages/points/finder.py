"""Finds a debate's code frame: the topics that people write about, and under them the claims that they make."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import FOR, SIDES, FoundPoint, PointKind
from psvgraph.language.kits import ENGLISH, MULTILINGUAL
from psvgraph.stages.points.candidates import Candidates, candidates_in
from psvgraph.stages.points.cover import Cover
from psvgraph.stages.points.matcher import Matcher, Matches, load_matcher
from psvgraph.stages.points.parents import with_parents
from psvgraph.stages.points.pieces import pieces_of
from psvgraph.stages.points.sample import Sample
from psvgraph.stages.points.usage import has_their_words
from psvgraph.support import SILENT, Progress

FEWEST_ANSWERS, FEWEST_MAKERS = 20, 3
_FEWEST_SENTENCES = 100  # A few long submissions are enough too.
MOST: dict[PointKind, int] = {"topic": 18, "claim": 14}
# The search ends when the best candidate adds fewer people than this, or this share of those who are searched.
_LEAST_GAIN, _LEAST_SHARE, _LEAST_SHARE_OF_NEW = 2, {"topic": 0.008, "claim": 0.005}, 0.06
_FIRST_LOOK = 0.3  # By vectors and its grade, a candidate is worth at least this part of the people whom it adds.
_TRIES = {ENGLISH: 2.5, MULTILINGUAL: 1.5}  # for each point that may be found. A multilingual one takes far longer.
_FEWEST_TRIES = 3
# The best few wordings are tried on so many texts, until the reader is this sure of one.
_FINALISTS, _TRIED_ON, _LEAST_BORNE = 3, 5, 0.5
_USAGE = 0.4  # Among its rivals, a label counts for its writers to this power.
_LIKELY, _TWIN = 0.25, 0.8  # chances: of a first guess that is worth a look, and that one wording says another
# A point is borne out if the matcher expects this share of those whom it counts to be right. The reader
# alone must be this sure of them too, on average, which is the best sign that its wording is not too narrow.
_LEAST_PRECISION, _LEAST_READING = 0.68, {"topic": 0.5, "claim": 0.67}
_READ_BY_ITSELF = 25
_NEARLY_ALL = 0.85  # A topic that more than this share write about is only what was asked.
_LEAST_NEW = 0.45  # the share of a point's makers whose words no earlier point covers
# This many times the makers, in number and as a share. Less could be a point that both sides share.
_OUTDONE = 2
_LARGE = 300  # Beyond so many people, a claim that few make is called rare.


class Found(NamedTuple):
    """It covers the words of so many people that no point of its kind covered before."""

    point: FoundPoint
    adds: int


def find_points(
    matcher: Matcher,
    most: int | None = None,
    taken: Sequence[FoundPoint] = (),
    known: Collection[str] = (),
    progress: Progress = SILENT,
    kinds: Sequence[PointKind] = ("topic", "claim"),
) -> list[FoundPoint]:
    """Points for what the `taken` ones do not cover, in the answers whose texts are not `known` from an earlier search.

    The one that adds most people comes first. A claim's `parent` is the text of its topic, which may be a taken one.
    """
    sample = matcher.sample
    wanted = np.array([argument.text not in known for argument in sample.arguments], dtype=bool)
    if not is_enough(sample) or sample.count(wanted) < FEWEST_MAKERS:
        return []
    load_matcher(progress, matcher.kit)
    found: list[Found] = []
    with progress.stage("Finding the points", sum(MOST[kind] for kind in kinds)) as advance:
        for kind in kinds:
            for each in islice(_search(matcher, kind, taken, wanted), MOST[kind]):
                found.append(each)
                advance(1)
        points = [each.point for each in sorted(found, key=lambda each: -each.adds)][:most]
        return with_parents(points, taken, matcher)


def is_enough(sample: Sample) -> bool:
    return len(sample.arguments) >= FEWEST_ANSWERS or sample.sentences >= _FEWEST_SENTENCES


def _search(
    matcher: Matcher, kind: PointKind, taken: Sequence[FoundPoint], wanted: NDArray[np.bool_]
) -> Iterator[Found]:
    """Takes again and again what would cover most, and has the matcher say what it really covers."""
    sample = matcher.sample
    candidates = candidates_in(sample, kind)
    cover, chosen = Cover(matcher, candidates, wanted), dict[FoundPoint, NDArray[np.bool_]]()
    for point in (each for each in taken if each.kind == kind):
        said = matcher.on_sample(point, wanted)
        chosen[point] = said.makers
        cover.add(matcher.query(point).centre, said)
    least = max(_LEAST_GAIN, (_LEAST_SHARE[kind] if wanted.all() else _LEAST_SHARE_OF_NEW) * sample.count(wanted))

    def added(said: Matches) -> int:
        return sample.count(said.makers & cover.is_new(said.rows))

    def holds(point: FoundPoint, said: Matches) -> bool:
        makers = said.makers & wanted
        is_new = added(said) >= max(least, _LEAST_NEW * sample.count(makers))
        if not is_new or (point.kind == "topic" and sample.count(said.makers) > _NEARLY_ALL * sample.size):
            return False
        if not has_their_words(point, said.makers, sample.texts):
            return False
        return is_borne_out(point, said, matcher) and not _has_twin(point, makers, chosen, matcher)

    # The multilingual reader is slow, so it spends on a part of the answers only that part of its time.
    tested = wanted if matcher.kit == MULTILINGUAL else np.ones_like(wanted)
    for _ in range(round(max(_TRIES[matcher.kit] * MOST[kind] * tested.mean(), _FEWEST_TRIES))):
        if not (worths := cover.take_rivals(least * _FIRST_LOOK)):
            return
        worths = {n: worth for n, worth in worths.items() if _may_be_new(candidates.points[n], chosen, matcher, cover)}
        for number in _best_wordings(matcher, candidates, worths):
            point = candidates.points[number]
            # Most that fail do so on their likeliest makers, which are a third of the reading.
            guess = matcher.guess(point).chances * tested
            likeliest = guess >= min(0.5, np.sort(guess)[-2 * _TRIED_ON])
            if all(holds(point, matcher.on_sample(point, among)) for among in (likeliest & tested, tested)):
                said = matcher.on_sample(point, tested)
                yield Found(replace(point, rare=kind == "claim" and sample.size > _LARGE), added(said))
                cover.add(candidates.vectors[number], said)
                chosen[point] = said.makers
                break
            cover.discourage(number)


def _may_be_new(point: FoundPoint, chosen: Collection[FoundPoint], matcher: Matcher, cover: Cover) -> bool:
    """By vectors alone, which spares the reader."""
    if any(point.text.casefold() == other.text.casefold() for other in chosen):
        return False
    chances, rows = matcher.guess(point)
    if not has_their_words(point, chances > 0.5, matcher.sample.texts, leeway=2):  # The reader may halve them.
        return False
    likely = chances * (chances > _LIKELY) * cover.wanted
    return bool(likely[cover.is_new(rows)].sum() > _LEAST_NEW * _FIRST_LOOK * likely.sum())


def _best_wordings(matcher: Matcher, candidates: Candidates, worths: dict[int, float]) -> Iterator[int]:
    """The numbers of those that read well, reach many, and are said by those nearest to them. None may do."""
    points = candidates.points
    wanted = matcher.sample.language
    best = sorted(worths, key=lambda n: (points[n].language != wanted, -worths[n] * _plainness(candidates, n)))
    tried = ((n, matcher.reading(points[n], _spread(matcher.guess(points[n])))) for n in best[:_FINALISTS])
    return (n for n, reading in tried if reading >= _LEAST_BORNE)


def _plainness(candidates: Candidates, number: int) -> float:
    """Words that few use would get the count of a wider topic, and a wording of two parts would get that of either."""
    pieces = len(pieces_of(candidates.points[number].text))
    return float(candidates.fitness[number] * candidates.writers[number] ** _USAGE / pieces)


def _spread(guess: Matches) -> NDArray[np.intp]:
    """The parts of a few likely makers, at even steps through the likelier ones. The first is its author."""
    order = np.argsort(-guess.chances, kind="stable")[1 : max(FEWEST_MAKERS, round(guess.makers.sum() * 0.7))]
    return guess.rows[order[:: -(-len(order) // _TRIED_ON)]]


def _has_twin(
    point: FoundPoint, makers: NDArray[np.bool_], chosen: Mapping[FoundPoint, NDArray[np.bool_]], matcher: Matcher
) -> bool:
    """Whether most of its makers make an earlier point, which by the reader says it already or follows from it."""
    shared = [other for other, theirs in chosen.items() if (makers & theirs).sum() > makers.sum() / 2]
    pairs = [(a.text, matcher.query(b).statement) for other in shared for a, b in ((other, point), (point, other))]
    return bool((np.exp(matcher.read(pairs))[:, FOR] > _TWIN).any())


def is_borne_out(point: FoundPoint, said: Matches, matcher: Matcher) -> bool:
    """Whether enough people plainly make it, and it is not counted mostly for its author's opponents."""
    sample = matcher.sample
    makers = said.makers & sample.gives_view[said.rows]
    if sample.count(makers) < FEWEST_MAKERS or said.chances[makers].mean() < _LEAST_PRECISION:
        return False
    # The sample is in random order, so its first makers speak for all.
    if matcher.reading(point, said.rows[makers][:_READ_BY_ITSELF]) < _LEAST_READING[point.kind]:
        return False
    own = sample.sides.get(point.origin, set())
    if len(own) != 1 or None in own:
        return True
    sides = [np.array([each.side == side for each in sample.arguments]) for side in SIDES]
    ours, theirs = sides if SIDES[0] in own else reversed(sides)
    larger = max(1, sample.count(theirs) / sample.count(ours))
    return sample.count(makers & theirs) < _OUTDONE * larger * max(sample.count(makers & ours), 1)
