"""Fits what tells cells and headers apart: `python -m benchmarks.reading.fit DATA`. It needs the `train` extra.

Three tables in benchmarks/data/reading are model-written. `real.tsv` has model labels of real cells, by their digests.
Made-up names and addresses come from Faker. The figures that it prints are by five-fold cross-validation.
"""

import csv
import gzip
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from faker import Faker
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from psvgraph.domain import digest
from psvgraph.stages.read.learnt import BUCKETS, FILE, KINDS, Judge, clues, features
from psvgraph.stages.read.non_answers import LONGEST

FOLDER = Path(__file__).parents[1] / "data" / "reading"
_LOCALES = "en_GB en_US en_IN de_DE fr_FR es_ES it_IT nl_NL pt_BR pl_PL cs_CZ sv_SE ru_RU ja_JP zh_CN"
_REAL = ("consultations/eu-ai-white-paper.csv.gz", "consultations/r-survey-rounds.csv.gz", "points/nhs-themes.csv.gz")
_LOOSENESS = 4.0
Examples = list[tuple[str, str]]  # kinds and texts


def written(name: str) -> Examples:
    lines = (FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return [(kind, text) for kind, _, text in (line.partition("\t") for line in lines)]


def real_cells(data: Path) -> Iterator[str]:
    for name in _REAL:
        with gzip.open(data / name, "rt", encoding="utf-8-sig", newline="") as file:
            yield from (cell.strip() for row in csv.reader(file) for cell in row if 0 < len(cell.strip()) <= LONGEST)


def coded_answers(data: Path) -> Iterator[str]:
    """Those that make a point."""
    with gzip.open(data / "points/model-coded.jsonl.gz", "rt", encoding="utf-8") as file:
        for question in map(json.loads, file):
            makers = sorted({at for code in question["codes"] for at in code["made_by"]})
            texts = (question["answers"][at] for at in makers)
            yield from (text for text in texts if len(text) <= LONGEST)


def made_up() -> Iterator[tuple[str, str]]:
    for locale in _LOCALES.split():
        (faker := Faker(locale)).seed_instance(0)
        for _ in range(400 if locale.startswith("en") else 80):
            yield "person", faker.name()
        yield from (("person", faker.first_name()) for _ in range(150 if locale.startswith("en") else 15))
        for _ in range(40):
            yield from (("address", faker.street_address()), ("address", faker.address()), ("words", faker.city()))
    # Streets stand among the options, since a group may be named after one. With a house's number it is an address.
    (towns := Faker("en_GB")).seed_instance(0)
    for number, (_, text) in enumerate(written("options")):
        if re.fullmatch(r"([A-Z][a-z]+ ){1,2}(Road|Street|Lane|Avenue|Close|Way|Drive)", text):
            yield from (("address", f"{number % 90 + 1} {text}{town}") for town in ("", f", {towns.city()}"))


def alone(answers: Examples) -> Examples:
    """A word of "no comment" or of "see the letter" is an answer by itself, or with a number."""
    whole = {text.casefold().strip(" .[]()<>") for kind, text in answers if kind != "words"}
    uses = Counter(word for text in whole for word in re.findall(r"[^\W\d]{4,}", text))
    words = sorted(word for word in uses.keys() - whole if uses[word] > 2)
    return [("words", text) for word in words for text in (word, word.title(), f"{word.title()} 3", f"More {word}")]


def examples(data: Path) -> dict[Judge, Examples]:
    labels = {key: kind for kind, key in written("real")}
    real = [(labels[key], cell) for cell in dict.fromkeys(real_cells(data)) if (key := digest(cell)) in labels]
    options, answers = written("options"), written("answers")
    coded = [("words", text) for text in coded_answers(data) if digest(text) not in labels]
    return {
        "answers": [*alone(answers), *answers, *real, *coded, *(("words", text) for _, text in options[::3])],
        "values": [*options, *made_up(), *(("words", text) for _, text in answers), *coded[::8]],
        "headers": written("headers"),
    }


def matrix(texts: list[str]) -> csr_array:
    cells = [(row, *each) for row, text in enumerate(texts) for clue in clues(text) for each in features(clue)]
    rows, buckets, values = zip(*cells, strict=True)
    places = np.array(rows, dtype=np.int32), np.array(buckets, dtype=np.int32)
    return csr_array((values, places), shape=(len(texts), BUCKETS))


def main(data: Path, validate: bool) -> None:
    fitted: dict[str, Any] = {}
    for judge, some in examples(data).items():
        given = matrix([text for _, text in some])
        wanted, used = np.array([KINDS[judge].index(kind) for kind, _ in some]), np.unique(given.indices)
        model = LogisticRegression(C=_LOOSENESS, fit_intercept=False, max_iter=500)
        if validate:
            said = cross_val_predict(model, given[:, used], wanted, cv=StratifiedKFold(5, shuffle=True, random_state=0))
            for kind, precision, recall, _, size in zip(
                KINDS[judge], *precision_recall_fscore_support(wanted, said), strict=True
            ):
                print(f"{judge}, {kind}: precision {precision:.2f} and recall {recall:.2f}, of {size:,}")
        fitted[judge] = np.zeros((BUCKETS, len(KINDS[judge])), dtype=np.float16)
        fitted[judge][used] = (model.fit(given[:, used], wanted).coef_.T * 64).round() / 64
    np.savez_compressed(FILE, **fitted)


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--quick" not in sys.argv)
