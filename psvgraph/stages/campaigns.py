"""Copies and near-copies of one text. No model is needed, and the time grows with the length of the texts."""

import re
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from psvgraph.domain import SIDES, Argument, repeats

# Many people come up with the same short answer, such as "I am against it", without copying it.
FEWEST_WORDS = 6
# Near-copies have this share of their pairs of adjacent words in common, and this many words at least.
ALIKE, FEWEST_WORDS_ALIKE = 0.6, 10
# Just two texts of up to this many words may be alike by chance, and a few shorter ones the same.
NO_COINCIDENCE, FEWEST_SHORT_COPIES = 25, 8
_BANDS, _BAND_SIZE = 24, 3
_MOST_IN_A_BUCKET = 8
_WORD = re.compile(r"[^\W_]+")
_TURNING = re.compile(
    r"\b(?:not?|never|cannot|against|for|oppos\w*|support\w*|(?:dis)?agree\w*|(?:dis)?approv\w*|reject\w*|accept\w*"
    r"|favou?r\w*|yes|love\w*|hate\w*|good|bad|more|less|fewer|keep|scrap|ban\w*|allow\w*|(?:il)?legal\w*|right|wrong"
    r"|increas\w*|decreas\w*|reduc\w*|rais\w*|lower\w*|higher|better|worse|(?:un)?fair|(?:un)?safe)\b"
)


def find_campaigns(arguments: Sequence[Argument]) -> list[list[int]]:
    """The sets of copies that chance does not explain. However short they are, it explains no repeated block."""
    found = [rows for rows in find_copies(arguments) if not _by_chance([_plain(arguments[row].text) for row in rows])]
    taken, pasted = {row for rows in found for row in rows}, dict[int, list[int]]()
    for row, original in repeats(arguments).items():
        if original not in taken:
            pasted.setdefault(original, [original]).append(row)
    return [*found, *pasted.values()]


def find_copies(arguments: Sequence[Argument]) -> list[list[int]]:
    """The positions of each set of two or more copies on one side, the largest set first. Its first is the original."""
    found = []
    for side in (*SIDES, None):
        rows = [row for row, argument in enumerate(arguments) if argument.side == side]
        found += [[rows[i] for i in copies] for copies in _copies([arguments[row].text for row in rows])]
    return sorted(found, key=lambda rows: (-len(rows), rows[0]))


def _copies(texts: Sequence[str]) -> list[list[int]]:
    """Letter case, spacing and punctuation make no difference.

    Each near-copy is compared with the original itself, so a set cannot drift.
    """
    spelt = [_plain(text) for text in texts]
    sets: dict[int, list[int]] = {}
    original: dict[str, int] = {}
    buckets: dict[tuple[int, bytes], list[int]] = defaultdict(list)
    masks = np.random.default_rng(0).integers(2**63, size=(2, _BANDS * _BAND_SIZE, 1), dtype=np.uint64) | np.uint64(1)
    for row, text in enumerate(spelt):
        length = text.count(" ") + 1
        if length < FEWEST_WORDS:
            continue
        if text not in original and length >= FEWEST_WORDS_ALIKE:
            pairs = _pairs(text)
            # MinHash: texts that are alike very probably share a band.
            hashes = np.array([zlib.crc32(pair.encode()) for pair in pairs], dtype=np.uint64)
            bands = (hashes * masks[0] + masks[1]).min(axis=1).reshape(_BANDS, _BAND_SIZE)
            shared = [buckets[number, band.tobytes()] for number, band in enumerate(bands)]
            candidates = sorted({other for bucket in shared for other in bucket})
            original[text] = next((other for other in candidates if _alike(text, pairs, spelt[other])), row)
            for bucket in shared if original[text] == row else ():
                if len(bucket) < _MOST_IN_A_BUCKET:
                    bucket.append(row)
        sets.setdefault(original.setdefault(text, row), []).append(row)
    return [rows for rows in sets.values() if len(rows) > 1]


def _by_chance(texts: Sequence[str]) -> bool:
    length = len(texts[0].split())
    if length < FEWEST_WORDS_ALIKE:
        return len(texts) < FEWEST_SHORT_COPIES
    return len(texts) == 2 and texts[0] != texts[1] and length <= NO_COINCIDENCE


def _plain(text: str) -> str:
    folded = unicodedata.normalize("NFKC", text).casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(_WORD.findall(folded.replace("n't", " not")))


def _pairs(text: str) -> set[str]:
    return {f"{first} {second}" for first, second in pairwise(text.split())}


def _alike(text: str, pairs: set[str], other: str) -> bool:
    """One word can turn a letter into its opposite, and then it is no copy."""
    others = _pairs(other)
    if len(pairs & others) < ALIKE * len(pairs | others):
        return False
    return _turning(text, other) == _turning(other, text)


def _turning(text: str, other: str) -> list[str]:
    """The words that could reverse the meaning, where they stand beside a word of the other text."""
    words, known = text.split(), set(other.split())
    return sorted(
        word
        for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False)
        if _TURNING.fullmatch(word) and (before in known or after in known)
    )
