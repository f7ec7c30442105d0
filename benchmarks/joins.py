"""What ConceptNet's joins add to the counts, with `--no-paths` as the control: `python -m benchmarks.joins FILE`.

FILE has several issues. The stances that count only through a join are printed, for reading. It leaves nothing stored.
"""

import sys
import uuid
from collections import Counter
from dataclasses import replace

import numpy as np

import psvgraph
from psvgraph.domain import STANCE_WORDS
from psvgraph.stages.stance.counting import LOCAL


def measure(debate: psvgraph.Debate, paths: bool) -> Counter[str]:
    analysis = psvgraph.analyze(debate, paths=paths, choose_again=True, max_points=0)
    others = np.array([not concept.subject for concept in analysis.concepts])
    joined = [place for place, link in analysis.links.items() if link.triples and others[place[1]]]
    gained = [place for place in joined if analysis.counted[place] and analysis.psv[place].max() < LOCAL.implied]
    for row, c in gained:
        stance, written = STANCE_WORDS[int(analysis.values[row, c])], analysis.links[row, c].written
        print(f"{stance} {analysis.concepts[c].name} (as {written}): {analysis.quotes[row, c]}")
    return Counter(
        stances=int(analysis.counted[:, others].sum()),
        through_a_join=len(gained),
        mentions=int(analysis.named[:, others].sum()),
        joined_words=sum(len(concept.also) for concept in analysis.concepts),
    )


def main(file: str) -> None:
    name, totals = f"benchmark-{uuid.uuid4().hex}", {True: Counter[str](), False: Counter[str]()}
    for debate in psvgraph.read_debates(file):
        for paths, total in totals.items():
            total += measure(replace(debate, name=name, part_of=None, named_after_file=False), paths)
        psvgraph.delete(name)
    print(f"With joins: {dict(totals[True])}\nWith --no-paths: {dict(totals[False])}")


if __name__ == "__main__":
    main(sys.argv[1])
