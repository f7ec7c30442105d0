"""Our files of labels name a real text only by its digest. This finds it in the public data."""

import csv
import gzip
import json
from functools import cache
from pathlib import Path

from psvgraph.domain import digest

_TABLES = {
    "consultations/ai-act-feedback.csv.gz": ",",
    "consultations/covid-worry-rounds.csv.gz": ",",
    "consultations/eu-ai-white-paper.csv.gz": ";",
    "consultations/polis-statements.csv.gz": ",",
    "consultations/r-survey-rounds.csv.gz": ",",
    "debates/ukp-convarg.csv": ",",
    "stance/valueeval-2023.csv.gz": ",",
    "stance/vast-train.csv.gz": ",",
    "points/argkp-matches.csv.gz": ",",
    "points/chatbot-answers.csv": ",",
    "points/comarg.csv.gz": ",",
    "points/nhs-themes.csv.gz": ",",
    "points/perspectrum.csv.gz": ",",
}
_ARGUMENTS = ("persuasiveness/ibm-argq.jsonl.gz", "persuasiveness/webis-argquality.jsonl.gz", "outcome/iq2.jsonl.gz")


@cache
def public_texts(data: Path) -> dict[str, str]:
    """Every cell of the files that were coded, and each of its paragraphs, by its digest."""
    cells: set[str] = set()
    for name, separator in _TABLES.items():
        with (gzip.open if name.endswith(".gz") else open)(data / name, "rt", encoding="utf-8") as lines:
            cells.update(cell for row in csv.reader(lines, delimiter=separator) for cell in row)
    for name in _ARGUMENTS:
        with gzip.open(data / name, "rt", encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                cells.update([record["motion"], *(each["justification"] for each in record.get("arguments", [record]))])
    return {digest(text): text for cell in cells for text in map(str.strip, (cell, *cell.split("\n")))}
