"""BERTopic's time on a file, with its defaults: `python benchmarks/bertopic_time.py FILE`.

It needs `pip install bertopic`. FILE has a column `text`, as `benchmarks.large_debate` writes it.
The imports are timed too, as they are for psvgraph.
"""

import csv
import sys
import time
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    start = time.perf_counter()
    with Path(sys.argv[1]).open(encoding="utf-8-sig", newline="") as lines:
        topics, _ = import_module("bertopic").BERTopic().fit_transform([row["text"] for row in csv.DictReader(lines)])
    print(f"{time.perf_counter() - start:.0f} s, {len(set(topics) - {-1})} topics")
