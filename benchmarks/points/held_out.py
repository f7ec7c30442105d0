"""Measures points on what nothing was fitted on or chosen by: `python -m benchmarks.points.held_out DATA OUT`.

It writes two coded surveys to OUT, scores them as `psvgraph evaluate points` does, and writes the figures that a
briefing quotes to psvgraph/stages/points/accuracy.json.
"""

import csv
import gzip
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import chain
from pathlib import Path

from benchmarks.points.data import rows
from psvgraph.evaluation import evaluate_points
from psvgraph.evaluation.coded import read_coded
from psvgraph.evaluation.matches import LabelledIssue
from psvgraph.evaluation.tables import open_table
from psvgraph.stages.points import accuracy
from psvgraph.support import SILENT

_SETS, _QUESTIONS, _ANSWERS, _FEWEST_MAKERS = ("pr-contributors", "google-app-access"), 5, 400, 10
_NO_CODE = ("nothing", "none", "no assessment", "no_recall")

Rows = list[dict[str, str]]


def people_coded(data: Path) -> Iterator[tuple[Rows, Rows]]:
    """The answers and the top-level codes of each set's largest questions."""
    for name in _SETS:
        every = rows(data / f"points/{name}-answers.csv.gz")
        for question, _ in Counter(row["question"] for row in every).most_common(_QUESTIONS):
            own = [row for row in every if row["question"] == question][:_ANSWERS]
            given = [sorted({code.split("->")[0] for code in row["codes"].split("|")} - {""}) for row in own]
            counts = Counter(code for codes in given for code in codes)
            wanted = [code for code, count in counts.items() if count >= _FEWEST_MAKERS and code not in _NO_CODE]
            answers = [
                {"question": question, "text": row["text"], "codes": "|".join(codes)}
                for row, codes in zip(own, given, strict=True)
            ]
            yield answers, [{"question": question, "code": code, "kind": "topic"} for code in wanted]


def model_coded(data: Path) -> Iterator[tuple[Rows, Rows]]:
    """The `check` questions, with the first wording of each code."""
    with gzip.open(data / "points/model-coded.jsonl.gz", "rt", encoding="utf-8") as lines:
        records = [record for record in map(json.loads, lines) if record["split"] == "check"]
    for record in records:
        question, codes = record["question"], record["codes"]
        answers = [
            {
                "question": question,
                "text": text,
                "codes": "|".join(code["id"] for code in codes if number in code["made_by"]),
                "denies": "|".join(code["id"] for code in codes if number in code["denied_by"]),
            }
            for number, text in enumerate(record["answers"])
        ]
        yield (
            answers,
            [
                {"question": question, "code": code["id"], "wording": code["wordings"][0], "kind": code["kind"]}
                for code in codes
            ],
        )


def write(file: Path, table: Sequence[dict[str, str]]) -> Path:
    with file.open("w", encoding="utf-8", newline="") as lines:
        writer = csv.DictWriter(lines, list(table[0]))
        writer.writeheader()
        writer.writerows(table)
    return file


def written(questions: Iterable[tuple[Rows, Rows]], out: Path, name: str) -> tuple[Path, Path]:
    """The files of a coded survey's answers and codes."""
    answers, codes = zip(*questions, strict=True)
    return write(out / f"{name}.csv", list(chain(*answers))), write(out / f"{name}-codes.csv", list(chain(*codes)))


def people_issues(data: Path) -> list[LabelledIssue]:
    with tempfile.TemporaryDirectory() as folder:
        answers, codes = written(people_coded(data), Path(folder), "people-coded")
        return read_coded(open_table(answers, ("text",), SILENT), codes, (), SILENT)[0]


def main(data: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    results = {}
    for name, questions in (("people-coded", people_coded(data)), ("model-coded", model_coded(data))):
        answers, codes = written(questions, out, name)
        results[name] = result = evaluate_points(answers, codes=codes, find=name == "people-coded")
        print(name, result.makers, result.recovery, *result.kinds.items(), result.classes, sep="\n  ", flush=True)
    people = results["people-coded"]
    figures = accuracy.PointAccuracy(
        model=people.matcher,
        codes=people.statements,
        precision=round(people.makers.precision or 0, 2),
        recall=round(people.makers.recall or 0, 2),
        close=round(people.kinds["topic"].close, 2),
    )
    accuracy.FILE.write_text(json.dumps(asdict(figures), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
