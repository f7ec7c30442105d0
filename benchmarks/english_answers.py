"""Writes the EU's consultation with only its English answers: `python -m benchmarks.english_answers DATA FILE`.

Version 0.1.0 reads no others, so this gives two versions the same work.
"""

import csv
import gzip
import sys
from pathlib import Path

import psvgraph
from psvgraph.domain import EN
from psvgraph.language.detection import with_languages
from psvgraph.report.spreadsheet import to_csv


def main(data: Path, file: Path) -> None:
    source = data / "consultations" / "eu-ai-white-paper.csv.gz"
    answers = [each for debate in psvgraph.read_debates(source) for each in with_languages(debate).arguments]
    others = {_letters(each.text) for each in answers if each.language != EN}
    with gzip.open(source, "rt", encoding="utf-8-sig", newline="") as lines:
        rows = [["" if _letters(cell) in others else cell for cell in row] for row in csv.reader(lines, delimiter=";")]
    file.write_bytes(to_csv(rows))


def _letters(text: str) -> str:
    """The reader tidies a text's spaces and marks."""
    return "".join(filter(str.isalpha, text))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
