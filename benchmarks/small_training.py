"""Training files for a run that one CPU core can manage: short texts, none on an issue that is reported on.

`python -m benchmarks.small_training DATA OUT` writes them.
"""

import random
import sys
from dataclasses import asdict
from pathlib import Path

from benchmarks.labelled import real_arguments, rows_of, write_rows

_MOST_WORDS = 16
_MOST_WORDS_OF_PAIRS = 25
_NEUTRALS_KEPT = 0.25


def main(data: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    reported = {pair.issue for pair in real_arguments(data, tuning=False)}
    for name in ("semeval-2016", "valueeval-2023"):
        rows = rows_of(data / "stance" / f"{name}.csv.gz")
        short = [row for row in rows if len(row["text"].split()) <= _MOST_WORDS and row.get("issue") not in reported]
        write_rows(out / f"{name}-short.csv", short)
    dice = random.Random(0)
    pairs = [pair for pair in real_arguments(data, tuning=True) if len(pair.text.split()) <= _MOST_WORDS_OF_PAIRS]
    kept = [pair for pair in pairs if pair.label != "neutral" or dice.random() < _NEUTRALS_KEPT]
    write_rows(out / "pairs-short.csv", list(map(asdict, kept)))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
