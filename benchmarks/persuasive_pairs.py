"""How often each shipped model of persuasiveness prefers the reply that changed a view on ChangeMyView.

`python -m benchmarks.persuasive_pairs DATA`. Neither model was fitted on these pairs.
"""

import gzip
import json
import sys
from pathlib import Path

import numpy as np

from psvgraph.domain import Argument
from psvgraph.stages.outcome.persuasiveness import SHIPPED, load_persuasiveness
from psvgraph.support import SILENT
from psvgraph.support.statistics import wilson_interval
from psvgraph.training.persuasiveness import measures

ALIKE = 1.25  # The longer reply of a pair of like length has at most this many times the words of the other.


def main(data: Path) -> None:
    with gzip.open(data / "outcome" / "cmv-pairs.jsonl.gz") as lines:
        replies = ["\n\n".join(pair[key]) for pair in map(json.loads, lines) for key in ("winner", "loser")]
    counts, words, meanings = measures([Argument(str(n), text) for n, text in enumerate(replies)], SILENT)
    scores = {name: load_persuasiveness(name).strengths(counts, words, meanings) for name in SHIPPED}
    lengths = words.reshape(-1, 2)
    alike = lengths.max(axis=1) <= ALIKE * lengths.min(axis=1)
    for name, each in {**scores, "more words": words}.items():
        right = (np.sign(each[::2] - each[1::2]) + 1) / 2  # A tie is half right.
        for title, hits in (("all", right), ("of like length", right[alike])):
            low, high = wilson_interval(hits.sum(), len(hits))
            print(f"{name}, {len(hits)} pairs ({title}): {hits.mean():.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
