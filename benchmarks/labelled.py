"""The labelled stances, split by issue into those for tuning and those for reporting.

`python -m benchmarks.labelled DATA OUT` writes the reporting sets as files for `psvgraph evaluate`.
"""

import csv
import gzip
import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

OWN = Path(__file__).parent / "data"
LABELS = ("against", "neutral", "for")
_CORPORA = {
    "argkp": "debates/argkp.csv",
    "ukp-convarg": "debates/ukp-convarg.csv",
    "valueeval": "stance/valueeval-2023.csv.gz",
}


@dataclass(frozen=True)
class Labelled:
    issue: str
    side: str
    text: str
    concept: str
    label: str


def rows_of(file: Path) -> list[dict[str, str]]:
    """Where a column name repeats, the first counts."""
    with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8", newline="") as lines:
        header, *rows = csv.reader(lines)
    return [dict(reversed(list(zip(header, row, strict=True)))) for row in rows]


def held_out(issues: Iterable[str], every: int = 2) -> set[str]:
    """Of the issues in alphabetical order, every second (or nth) is only ever reported on."""
    return set(sorted(set(issues))[every - 1 :: every])


def mixed_views(tuning: bool) -> list[Labelled]:
    """Model-written, model-labelled texts. A quarter of the issues are held out."""
    pairs = []
    for file in sorted((OWN / "mixed-views").glob("*.jsonl")):
        texts = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
        reported = held_out((text["issue"] for text in texts), 4)
        pairs += [
            Labelled(text["issue"], "", text["text"], concept, label)
            for text in texts
            if (text["issue"] in reported) != tuning
            for label in LABELS
            for concept in text[label]
        ]
    return pairs


def real_arguments(data: Path, tuning: bool) -> Iterator[Labelled]:
    """People's arguments, each model-labelled on 20 concepts of its issue. Pairs marked unclear are left out."""
    for corpus, path in _CORPORA.items():
        arguments = {(row["issue"], row["id"]): row for row in rows_of(data / path)}
        reported = set() if corpus == "valueeval" else held_out(issue for issue, _ in arguments)
        files = sorted((OWN / "labels").glob(f"{corpus}*.jsonl"))
        for issue in (json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()):
            for id, labels in issue["arguments"].items() if (issue["issue"] in reported) != tuning else ():
                row = arguments[issue["issue"], id]
                given = {concept: label for label, concepts in labels.items() for concept in concepts}
                for concept in issue["concepts"]:
                    if given.get(concept) != "unclear":
                        yield Labelled(row["issue"], row["side"], row["text"], concept, given.get(concept, "neutral"))


def write_rows(file: Path, rows: list[dict[str, str]]) -> None:
    with file.open("w", encoding="utf-8", newline="") as lines:
        writer = csv.DictWriter(lines, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def main(data: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    write_rows(out / "mixed-views.csv", [asdict(pair) for pair in mixed_views(tuning=False)])
    write_rows(out / "real-arguments.csv", [asdict(pair) for pair in real_arguments(data, tuning=False)])
    reported = held_out(row["issue"] for row in rows_of(data / _CORPORA["argkp"]))
    for name in ("argkp.csv", "argkp-key-points.csv"):
        write_rows(out / name, [row for row in rows_of(data / "debates" / name) if row["issue"] in reported])
    debates = gzip.decompress((data / "outcome" / "idebate-counters.jsonl.gz").read_bytes()).splitlines(keepends=True)
    tested = [line for line in debates if json.loads(line)["split"] != "training"]
    (out / "counters.jsonl").write_bytes(b"".join(tested[::4]))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
