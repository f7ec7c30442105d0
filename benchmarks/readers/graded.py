"""Gathers the graded wordings in other languages: `python -m benchmarks.readers.graded DATA WORK TRANSLATIONS`.

TRANSLATIONS is the folder of `benchmarks.languages.translations`, whose tuning questions also judge a run.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.languages.graded import graded_parts, written_parts
from benchmarks.languages.translations import tuning_issues
from benchmarks.points.coded_pairs import review_pairs
from benchmarks.points.pairs import MAKES, SILENT, Pair
from benchmarks.readers.labels import pair_lessons
from benchmarks.readers.lessons import write
from psvgraph.evaluation import matches
from psvgraph.stages.points.pieces import statement_of


def coded(data: Path, folder: Path) -> Iterator[Pair]:
    for issue in (issue for name, issue in tuning_issues(data, folder) if name == "one language"):
        for argument, labels in zip(issue.debate.arguments, issue.labels, strict=True):
            for point, label in zip(issue.statements, labels, strict=True):
                statement = statement_of(point.text, point.kind == "topic")
                yield Pair(argument.text, statement, MAKES if label == matches.MAKES else SILENT)


def main(data: Path, work: Path, folder: Path) -> None:
    every = [*graded_parts(data), *written_parts()]
    fitting, tuning = (review_pairs([each for each in every if each.is_tuning == wanted]) for wanted in (False, True))
    write(work, "graded", pair_lessons({"reviews": fitting}))
    write(work, "tuning-graded", pair_lessons({"reviews": tuning, "coded": coded(data, folder)}))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
