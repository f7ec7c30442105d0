"""What a column holds, judged by its values."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from statistics import fmean
from typing import NamedTuple

from psvgraph.stages.read.learnt import chances
from psvgraph.stages.read.names import looks, role_of
from psvgraph.stages.read.sides import sides_of

_SAMPLE = 1_000
# Letters between spaces, or two of a script that has no spaces.
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|(?<!\S)[^\s\w]*[^\W\d_][^\s\d@/_=\u3040-\u9fff]*(?!\S)")
_SPELT = re.compile(r"(?s)(?=.*[^\W\d]{2}).{2,160}")
_JOINT = re.compile(r"[;,|\n]")
_STOPS = (".", "!", "\N{IDEOGRAPHIC FULL STOP}")
_START, _SENTENCE = 1000, 7  # characters of a cell, and words
_MOST_OPTIONS, _LONGEST_OPTION, _MOST_SPELLINGS = 30, 30, 200


class Wording(NamedTuple):
    """So many different `cells`, of so many `words` each, are in their writers' own words. They are this `share`.

    Such a share of those is written like `names`, and such a share has `ended` as a sentence does. Of all cells, such
    a share is `ticked`: it joins two or more options.
    """

    cells: int
    share: float
    words: float
    names: float
    ended: float
    ticked: float


def options_in(values: Sequence[str]) -> set[str]:
    """The pieces that recur, whatever joins them."""
    uses = Counter(piece for cell in spread(values) for piece in _pieces(cell))
    return {piece for piece, number in uses.most_common(_MOST_OPTIONS) if number > 1}


def wording_of(values: Sequence[str], elsewhere: Collection[str] = ()) -> Wording:
    """A cell is not its writer's own if it is made of options: those of its column, or those of a scale `elsewhere`."""
    cells, options = Counter(spread(values)), options_in(values).union(elsewhere)
    # Where every text recurs, they are options however long. Beside others, a sentence that recurs is a campaign's.
    has_letters = len(cells) == 1 or min(cells.values(), default=0) == 1
    own, different, ticked = [], 0, 0
    for cell, number in cells.items():
        words, pieces, is_ended = _WORD.findall(cell[:_START]), _pieces(cell), cell.endswith(_STOPS)
        is_letter = has_letters and number > 1 and len(words) >= (_SENTENCE if is_ended else _LONGEST_OPTION)
        is_new = is_letter or 2 * sum(map(len, pieces - options)) > sum(map(len, pieces))
        if is_new and 2 * len(words) > len(cell[:_START].split()):
            own += [(len(words), _is_name(words) and not is_ended, is_ended)] * number
            different += 1
        ticked += number * (not is_new and len(pieces) > 1)
    length, names, ended = map(fmean, zip(*own or [(0, False, False)], strict=True))
    total = max(cells.total(), 1)
    return Wording(different, len(own) / total, length, names, ended, ticked / total)


def openness(header: str, values: Sequence[str], elsewhere: Collection[str] = ()) -> float:
    """The evidence that people wrote a column in their own words, as against picking or naming something.

    It is open above 0. The header weighs only as much as to settle what the values leave in doubt.
    """
    cells, share, words, names, ended, ticked = wording_of(values, elsewhere)
    if not cells or is_sides(values):
        return -math.inf
    asked = 0.9 if role_of(header) == "text" else looks(header, "open", "follow_up")
    by_recurrence = 1.5 * _odds(share, 0.05, 0.85) - 5 / cells**2 - 5 * ticked
    by_style = 2 * math.log(min(words, 20) / 3.5) - 8 * names + 1.5 * ended
    return by_recurrence + by_style + _odds(asked, 0.02, 0.9)


def share_of(kind: str, values: Sequence[str]) -> float:
    """How much of a column is of a kind of value, such as "person"."""
    some = spread(values, 100)
    return fmean(chances("values", each)[kind] if _SPELT.fullmatch(each) else 0 for each in some) if some else 0


def is_sides(values: Sequence[str]) -> bool:
    """Whether every value is a side or says that it takes none."""
    if len(distinct := set(values)) > _MOST_SPELLINGS:
        return False
    meanings = sides_of(distinct)
    return any(meanings.values()) and meanings.keys() == distinct


def is_mostly_sides(values: Sequence[str]) -> bool:
    meanings = sides_of(some := spread(values))
    return sum(bool(meanings.get(value)) for value in some) * 2 > len(some)


def has_words(values: Sequence[str]) -> bool:
    return any(letter.isalpha() for value in spread(values) for letter in value)


def is_binary(values: Sequence[str]) -> bool:
    return {value.removesuffix(".0") for value in values} == {"0", "1"}


def mostly(pattern: re.Pattern[str], values: Sequence[str]) -> bool:
    some = spread(values)
    return 2 * sum(bool(pattern.fullmatch(each[:300])) for each in some) > len(some)


def spread(values: Sequence[str], most: int = _SAMPLE) -> Sequence[str]:
    return values[:: len(values) // most + 1]


def _is_name(words: Sequence[str]) -> bool:
    """Of a person, a place or a body: nearly every long word has a capital. One word alone does not tell."""
    long = [word for word in words if word[3:]]
    return len(words) > 1 and 4 * sum(word.istitle() for word in long) >= 3 * len(long) > 3


def _pieces(cell: str) -> set[str]:
    return {piece.strip() for piece in _JOINT.split(cell[:_START])} - {""}


def _odds(share: float, least: float, most: float) -> float:
    share = min(max(share, least), most)
    return math.log(share / (1 - share))
