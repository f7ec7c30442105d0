"""Writes a debate of N real one-sentence arguments: `python -m benchmarks.large_debate DATA N FILE`.

They are drawn from all 64 motions of IBM-ArgQ, so they have more different words than one consultation would.
The set has 27,289. Each one beyond them is the first half of one argument and the second half of another.
"""

import random
import sys
from pathlib import Path

from psvgraph.report.spreadsheet import to_csv
from psvgraph.stages.read.json_records import json_records
from psvgraph.stages.read.text import read_text


def spliced(first: str, second: str) -> str:
    start, end = first.split(), second.split()
    return " ".join(start[: len(start) // 2] + end[len(end) // 2 :])


def main(data: Path, size: int, file: Path) -> None:
    source, chance = data / "persuasiveness" / "ibm-argq.jsonl.gz", random.Random(0)
    real = [(each["side"], each["justification"]) for _, each in json_records(source, read_text(source, []))]
    chance.shuffle(real)
    rows = real[:size]
    while len(rows) < size:
        (side, first), (_, second) = chance.sample(real, 2)
        rows.append((side, spliced(first, second)))
    file.write_bytes(to_csv([("side", "text"), *rows]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
