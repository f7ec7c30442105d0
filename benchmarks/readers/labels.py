"""Gathers what people and language models labelled: `python -m benchmarks.readers.labels DATA WORK`.

Each kind has a file to fit on, and one from the tuning questions by which a run is judged.
"""

import random
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.points.coded import coded_questions
from benchmarks.points.coded_pairs import coded_pairs, compared_pairs, review_pairs
from benchmarks.points.judged import judged_parts
from benchmarks.points.pairs import Pair, debate_pairs
from benchmarks.readers.lessons import PairLesson, StanceLesson, write
from benchmarks.stance.examples import Example, checking, epoch, examples_of
from psvgraph.language.embedding import Remembering, point_embedder

_DRAWS = 3  # Each takes other texts and wordings.
_CERTAIN = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


def stance_lessons(examples: Iterable[Example]) -> Iterator[StanceLesson]:
    for each in examples:
        targets = [_CERTAIN[label] for label, _ in each.concepts.values()]
        yield StanceLesson(each.question, each.text, list(each.concepts), targets)


def pair_lessons(groups: dict[str, Iterable[Pair]]) -> Iterator[PairLesson]:
    return (PairLesson(*pair, group) for group, pairs in groups.items() for pair in sorted(set(pairs)))


def main(data: Path, work: Path) -> None:
    random.seed(0)
    dice, embedder = random.Random(0), Remembering(point_embedder())
    write(work, "stances", stance_lessons(each for _ in range(_DRAWS) for each in epoch(data, dice)))
    checks = [pair for name in ("real arguments", "mixed views", "VAST") for pair in checking(data)[name]]
    write(work, "tuning-stances", stance_lessons(examples_of(checks)))

    judged = judged_parts(data)
    for name, is_tuning, draws in (("pairs", False, _DRAWS), ("tuning-pairs", True, 1)):
        parts, questions = [each for each in judged if each.is_tuning == is_tuning], coded_questions(data)[is_tuning]
        groups: dict[str, Iterable[Pair]] = {
            "coded": [pair for _ in range(draws) for pair in coded_pairs(questions, embedder)],
            "offered": compared_pairs(parts),
            "reviews": review_pairs(parts),
            "debates": [] if is_tuning else debate_pairs(data, embedder),
        }
        write(work, name, pair_lessons(groups))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
