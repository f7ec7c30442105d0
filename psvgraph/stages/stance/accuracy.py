"""The local models' measured errors, for the report to quote. `benchmarks/error_rate.py` writes the file."""

import json
from dataclasses import dataclass
from pathlib import Path

FILE = Path(__file__).parent / "accuracy.json"


@dataclass(frozen=True)
class ErrorRate:
    """`reversed` and `invented` are shares of the stances that findings count, `missed` of those in the labels."""

    model: str
    issues: int
    arguments: int
    pairs: int
    reversed: float
    invented: float
    missed: float


def measured_accuracy(model: str) -> ErrorRate | None:
    """None unless the measurement is of exactly this model."""
    return next((each for each in measured_errors() if each.model == model), None)


def measured_errors() -> list[ErrorRate]:
    return [ErrorRate(**each) for each in json.loads(FILE.read_text(encoding="utf-8"))]
