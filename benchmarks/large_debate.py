"""Writes a debate of N real one-sentence arguments: `python -m benchmarks.large_debate DATA N FILE`.

They are drawn from all 64 motions of IBM-ArgQ, so they have more different words than one consultation would.
"""

import random
import sys
from pathlib import Path

from psvgraph.report.spreadsheet import to_csv
from psvgraph.stages.read.json_records import json_records
from psvgraph.stages.read.text import read_text

if __name__ == "__main__":
    source = Path(sys.argv[1], "persuasiveness", "ibm-argq.jsonl.gz")
    records = [record for _, record in json_records(source, read_text(source, []))]
    random.Random(0).shuffle(records)
    rows = [(record["side"], record["justification"]) for record in records[: int(sys.argv[2])]]
    Path(sys.argv[3]).write_bytes(to_csv([("side", "text"), *rows]))
