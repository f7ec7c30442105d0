"""What a short text is, by its words and their letters. `python -m benchmarks.reading.fit DATA` makes the file.

These are three small logistic regressions, so that reading a file needs no download and no list of words.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

FILE = Path(__file__).parent / "learnt.npz"
BUCKETS = 2**16
Judge = Literal["answers", "values", "headers"]
KINDS: dict[Judge, tuple[str, ...]] = {
    "answers": ("words", "blank", "attachment", "deleted"),
    "values": ("words", "person", "address", "withhold", "publish"),
    "headers": (
        *("closed", "stance", "open", "follow_up", "write_in"),
        *("label", "personal", "may_publish", "keep_private", "weight"),
    ),
}
_TOKEN = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+|\d+|[?\[<@/]")  # Chinese and Japanese have no spaces.
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_MOST_TOKENS = 40


@lru_cache(maxsize=100_000)
def chances(judge: Judge, text: str) -> dict[str, float]:
    """For each of the judge's kinds."""
    logits = sum(_logits(judge, each) for each in clues(text))
    odds = np.exp(logits - np.max(logits))
    return dict(zip(KINDS[judge], (odds / odds.sum()).round(3).tolist(), strict=True))


def clues(text: str) -> Iterator[str]:
    """Each word, each two in a row, and each one's shape. Of a long text, its start and its end."""
    tokens = _TOKEN.findall(_CAMEL.sub(" ", unicodedata.normalize("NFKC", text)))
    tokens = tokens if len(tokens) <= _MOST_TOKENS else [*tokens[: _MOST_TOKENS // 2], *tokens[-_MOST_TOKENS // 2 :]]
    words = ["0" if token.isdigit() else token.casefold() for token in tokens]
    yield from words
    yield from (f"{first} {second}" for first, second in pairwise(["^", *words, "$"]))
    yield from (f"shape {'0' if each.isdigit() else 'A' if each.istitle() else 'a'}" for each in tokens)
    yield f"length {min(len(words), 8)}"
    yield "any text"


def features(clue: str) -> list[tuple[int, float]]:
    """Buckets with their values. A word has its runs of letters too, which weigh as much as it does."""
    padded = "" if " " in clue else f"<{clue}>"
    runs = [padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1)]
    weighed = [(clue, 1.0), *((f"letters {run}", len(runs) ** -0.5) for run in runs)]
    return [(zlib.crc32(name.encode(errors="replace")) % BUCKETS, value) for name, value in weighed]


@lru_cache(maxsize=200_000)
def _logits(judge: Judge, clue: str) -> NDArray[np.float64]:
    buckets, values = zip(*features(clue), strict=True)
    return np.asarray(np.array(values) @ _fitted()[judge][list(buckets)])


@cache
def _fitted() -> dict[str, NDArray[np.float64]]:
    with np.load(FILE) as arrays:
        return {name: array.astype(np.float64) for name, array in arrays.items()}
