"""Copies and near-copies of one text. No model is needed, and the time grows with the length of the texts."""

import re
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import compress, pairwise

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import SIDES, Argument, repeats
from psvgraph.support import Advance, words_in

# Many people come up with the same short sentence, such as "It is too expensive for us", without copying it.
FEWEST_WORDS = 10
# Near-copies have this share of their pairs of adjacent words in common.
ALIKE = 0.6
# Just two texts of up to this many words may be alike by chance.
NO_COINCIDENCE = 25
_BANDS, _BAND_SIZE = 24, 3
_MOST_IN_A_BUCKET = 8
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


def find_copies(arguments: Sequence[Argument], advance: Advance = lambda steps: None) -> list[list[int]]:
    """The positions of each set of two or more copies on one side, the largest set first. Its first is the original."""
    found = []
    for side in (*SIDES, None):
        rows = [row for row, argument in enumerate(arguments) if argument.side == side]
        found += [[rows[i] for i in copies] for copies in _copies([arguments[row].text for row in rows], advance)]
    return sorted(found, key=lambda rows: (-len(rows), rows[0]))


def _copies(texts: Sequence[str], advance: Advance) -> list[list[int]]:
    """Letter case, spacing and punctuation make no difference.

    Each near-copy is compared with the original itself, so a set cannot drift.
    """
    sets: dict[str, list[int]] = defaultdict(list)
    original: dict[str, str] = {}
    originals = _Originals()
    for row, text in enumerate(map(_plain, texts)):
        advance(1)
        if len(text.split()) >= FEWEST_WORDS:
            if text not in original:
                original[text] = originals.find_or_add(text)
            sets[original[text]].append(row)
    return [rows for rows in sets.values() if len(rows) > 1]


class _Originals:
    """The texts so far that copy no other, indexed by MinHash: texts that are alike very probably share a band."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._pairs: list[NDArray[np.uint64]] = []
        self._buckets: dict[bytes, list[int]] = defaultdict(list)
        shape = (2, _BANDS * _BAND_SIZE, 1)
        self._factors, self._offsets = np.random.default_rng(0).integers(2**63, size=shape, dtype=np.uint64) | 1

    def find_or_add(self, text: str) -> str:
        """The first text of which this is a near-copy, or else itself."""
        pairs = _pairs(text)
        bands = (pairs * self._factors + self._offsets).min(axis=1).reshape(_BANDS, _BAND_SIZE)
        buckets = [self._buckets[band.tobytes()] for band in bands]
        for other in self._alike(pairs, sorted(set().union(*buckets))):
            # One word can turn a letter into its opposite, and then it is no copy.
            if _turning(text, other) == _turning(other, text):
                return other
        for bucket in buckets:
            if len(bucket) < _MOST_IN_A_BUCKET:
                bucket.append(len(self._texts))
        self._texts.append(text)
        self._pairs.append(pairs)
        return text

    def _alike(self, pairs: NDArray[np.uint64], candidates: list[int]) -> list[str]:
        if not candidates:
            return []
        others = [self._pairs[each] for each in candidates]
        joined, sizes = np.concatenate(others), np.array(list(map(len, others)))
        is_shared = pairs.take(pairs.searchsorted(joined), mode="clip") == joined
        shared = np.add.reduceat(is_shared, sizes.cumsum() - sizes, dtype=int)
        return [self._texts[each] for each in compress(candidates, shared >= ALIKE * (len(pairs) + sizes - shared))]


def _by_chance(texts: Sequence[str]) -> bool:
    return len(texts) == 2 and texts[0] != texts[1] and len(texts[0].split()) <= NO_COINCIDENCE


def _plain(text: str) -> str:
    folded = unicodedata.normalize("NFKC", text).casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(words_in(folded.replace("n't", " not")))


def _pairs(text: str) -> NDArray[np.uint64]:
    """A hash of each pair of adjacent words, once each and in rising order."""
    return np.array(sorted({zlib.crc32(b" ".join(pair)) for pair in pairwise(text.encode().split())}), dtype=np.uint64)


def _turning(text: str, other: str) -> list[str]:
    """The words that could reverse the meaning, where they stand beside a word of the other text."""
    words, known = text.split(), set(other.split())
    return sorted(
        word
        for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False)
        if _TURNING.fullmatch(word) and (before in known or after in known)
    )
