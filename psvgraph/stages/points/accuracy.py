"""The matcher's measured error, for a briefing to quote. `benchmarks/points/held_out.py` writes the file."""

import json
from dataclasses import dataclass
from pathlib import Path

FILE = Path(__file__).parent / "accuracy.json"


@dataclass(frozen=True)
class PointAccuracy:
    """Against people's `codes` of real survey answers. `close` is the share of counts within 1.5 times of theirs."""

    model: str
    codes: int
    precision: float
    recall: float
    close: float


def measured_accuracy(model: str | None) -> PointAccuracy | None:
    """None unless the measurement is of exactly this matcher."""
    accuracy = PointAccuracy(**json.loads(FILE.read_text(encoding="utf-8")))
    return accuracy if accuracy.model == model else None
