"""Open questions whose answers a language model coded, as an analyst would. The `check` questions are never read here.

They come from the public data's `points/model-coded.jsonl.gz` and from `data/points/coded.jsonl`. The second has long
answers coded sentence by sentence, denials, and abstract topics. It names a real answer only by its digest.
"""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.points.data import HELD_OUT
from benchmarks.public import public_texts

FOLDER = Path(__file__).parent.parent / "data" / "points"
# No network is fitted on these. They choose every setting, and fit the few coefficients of the last step.
TUNING = frozenset(
    f"q{number}"
    for numbers in (
        (8, 12, 14, 23, 27, 31, 45, 54, 59, 211, 215, 219, 222, 233, 241, 403, 412, 420, 429, 450, 457),  # real
        (110, 112, 124, 302, 306, 310, 314, 510, 540, 570, 600, 630, 660, 690, 720, 750),  # model-written
    )
    for number in numbers
)


@dataclass(frozen=True)
class Code:
    """Its `kind` is "topic", "claim" or "narrow". Its `wordings` are the coder's own, a terse one, and another."""

    kind: str
    wordings: list[str]
    opposite: str | None


@dataclass(frozen=True)
class Question:
    """`texts` are what was coded: whole answers, or their sentences. `owners` has the number of each one's answer.

    `values` has a row for each text and a column for each code: 1 if it makes it, -1 if it denies it, or else 0.
    """

    id: str
    text: str
    is_real: bool
    answers: list[str]
    texts: list[str]
    owners: NDArray[np.int64]
    codes: list[Code]
    values: NDArray[np.int64]

    @property
    def answer_values(self) -> NDArray[np.int64]:
        """The same with a row for each answer."""
        sums = np.zeros((len(self.answers), len(self.codes)), dtype=np.int64)
        np.add.at(sums, self.owners, self.values)
        return np.sign(sums)


def coded_questions(data: Path) -> tuple[list[Question], list[Question]]:
    """The questions to fit on, and those to tune on."""
    questions = [question_of(each, data) for each in _records(data)]
    return [q for q in questions if q.id not in TUNING], [q for q in questions if q.id in TUNING]


def _records(data: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(data / "points/model-coded.jsonl.gz", "rt", encoding="utf-8") as public:
        lines = [*public, *(FOLDER / "coded.jsonl").read_text(encoding="utf-8").splitlines()]
    for record in map(json.loads, lines):
        is_debate = record["source"] == "ukp-convarg"
        if record.get("split") != "check" and not (is_debate and HELD_OUT.search(record["question"])):
            yield record


def question_of(record: dict[str, Any], data: Path) -> Question:
    answers = record.get("answers") or [_public_text(data, each) for each in record["digests"]]
    spans = record.get("sentences") or [(number, 0, None) for number in range(len(answers))]
    values = np.zeros((len(spans), len(record["codes"])), dtype=np.int64)
    for k, code in enumerate(record["codes"]):
        values[code["denied_by"], k] = 1 if code["kind"] == "topic" else -1
        values[code["made_by"], k] = 1
    return Question(
        id=record["id"],
        text=record["question"],
        is_real=record["source"] != "model-written",
        answers=answers,
        texts=[" ".join(answers[number][start:end].split()) for number, start, end in spans],
        owners=np.array([number for number, _, _ in spans]),
        codes=[Code(code["kind"], code["wordings"], code.get("opposite")) for code in record["codes"]],
        values=values,
    )


def _public_text(data: Path, digests: str | list[str]) -> str:
    """Several of one respondent's answers make a long submission."""
    return "\n\n".join(public_texts(data)[each] for each in ([digests] if isinstance(digests, str) else digests))
