"""Where words begin and end in any script. Chinese, Japanese, Thai and their like put no spaces between them."""

import re
from collections.abc import Iterator

from icu4py.breakers import WordBreaker

_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uff66-\uff9f]")
# The vowel signs of South and South-East Asia are no letters to Python.
_WORD = re.compile(r"(?:[^\W_]+|[\u0900-\u0963\u0966-\u0eff\u1000-\u1049\u1780-\u17d3]+)+")


def word_bounds(text: str) -> Iterator[tuple[int, int]]:
    """Of each run of letters and digits or, in a script without spaces, of each word that a dictionary knows."""
    for run in _WORD.finditer(text):
        start = run.start()
        for word in WordBreaker(run[0], "und") if _UNSPACED.search(run[0]) else [run[0]]:
            yield start, (start := start + len(word))


def words_in(text: str) -> list[str]:
    if not _UNSPACED.search(text):
        return _WORD.findall(text)
    return [text[start:end] for start, end in word_bounds(text)]


def word_count(text: str) -> int:
    return len(words_in(text) if _UNSPACED.search(text) else text.split())
