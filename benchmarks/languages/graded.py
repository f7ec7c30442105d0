"""Phrases and clauses of real answers in other languages, which a language model graded as labels and as wordings.

`data/points/graded.jsonl` names each by the start of its digest, with the marks of `benchmarks.points.judged`.
`python -m benchmarks.languages.graded DATA` prints the parts, the commonest labels first.
"""

import csv
import gzip
import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.points.coded import FOLDER
from benchmarks.points.data import rows
from benchmarks.points.judged import Judged
from psvgraph.domain import EN, UNKNOWN, digest
from psvgraph.language.detection import languages_of
from psvgraph.language.multilingual.parser import parse
from psvgraph.support import word_count

_ANSWERS, _FEWEST_ANSWERS = 600, 70


def graded_parts(data: Path) -> list[Judged]:
    """Every sixth question is for tuning."""
    lines = (FOLDER / "graded.jsonl").read_text(encoding="utf-8").splitlines()
    records, found = {record.pop("question"): record for record in map(json.loads, lines)}, list[Judged]()
    for question, parts in _offered(data):
        marks = {
            task: {text: mark for text in some if (mark := records.get(question, {}).get(task, {}).get(_key(text)))}
            for task, some in parts.items()
        }
        found.append(Judged(question, [], len(found) % 6 == 5, {**marks, "sentences": {}}))
    return found


def written_parts() -> Iterator[Judged]:
    """Parts of model-written answers, in many languages and scripts."""
    marks = defaultdict[str, dict[str, dict[str, str]]](lambda: {"labels": {}, "wordings": {}})
    for row in rows(FOLDER / "written-graded.csv"):
        marks[row["question"]][row["task"]][row["text"]] = row["mark"]
    return (Judged(question, [], number % 12 == 11, own) for number, (question, own) in enumerate(marks.items()))


def _offered(data: Path) -> Iterator[tuple[str, dict[str, list[str]]]]:
    for question, texts in _questions(data).items():
        answers = [(t, code) for t, code in zip(texts, languages_of(texts), strict=True) if code not in (EN, UNKNOWN)]
        if len(answers) >= _FEWEST_ANSWERS:
            sentences = [each for answer in answers[:_ANSWERS] for each in parse(*answer).sentences]
            uses = Counter(phrase.written for each in sentences for phrase in each.phrases)
            labels = [text for text, number in uses.most_common() if number > 1]
            clauses = [each for sentence in sentences for each in sentence.claims if 3 <= word_count(each) <= 16]
            yield question, {"labels": labels, "wordings": sorted(set(clauses), key=digest)}


def _questions(data: Path) -> dict[str, list[str]]:
    """Neither the Chinese statements nor the answers from Ottensen are among them, since those are reported on."""
    found = defaultdict(list)
    for name in ("languages/de-cycling", "languages/polis-de-zh", "consultations/r-survey-rounds"):
        for row in (each for each in rows(data / f"{name}.csv.gz") if each.get("language") != "zh"):
            found[row["question"]].append(row["text"])
    with gzip.open(data / "consultations/eu-ai-white-paper.csv.gz", "rt", encoding="utf-8") as lines:
        header, *cells = csv.reader(lines, delimiter=";")
    for column, question in enumerate(header):
        if len(texts := {row[column] for row in cells if word_count(row[column]) > 4}) > 4 * _FEWEST_ANSWERS:
            found[question] += sorted(texts)
    return {question: random.Random(0).sample(texts, len(texts)) for question, texts in found.items()}


def _key(text: str) -> str:
    return digest(text)[:8]


if __name__ == "__main__":
    for asked, offered in _offered(Path(sys.argv[1])):
        keyed = {task: {_key(text): text for text in some} for task, some in offered.items()}
        print(json.dumps({"question": asked, **keyed}, ensure_ascii=False))
