"""The words by which files name the two sides."""

import re
import unicodedata
from collections.abc import Iterable

from psvgraph.domain import Side
from psvgraph.support import InputError

_PAIRS = (
    ("pro", "con"),
    ("for", "against"),
    ("yes", "no"),
    ("agree", "disagree"),
    ("support", "oppose"),
    ("1", "-1"),
)
_SIDES: dict[str, Side] = {}
for _pro, _con in _PAIRS:
    _SIDES.update({_pro: "pro", _con: "con"})
_OTHER_WORDS: dict[str, Side] = {
    **dict.fromkeys(("in favor", "in favour", "favor", "favour", "supports", "agrees", "y", "true"), "pro"),
    **dict.fromkeys(("contra", "anti", "opposed", "opposes", "object", "disagrees", "n", "false"), "con"),
}
_NEITHER = re.compile(
    r"neutral|neither.*|undecided|unsure|not sure|(i )?(don.t|do not) know|no opinion|mixed|abstain|n/?a|none|null|-+"
    r"|prefer not to \w+"
)
_DEGREE = re.compile(r"^(strongly|somewhat|slightly|mostly|tend to) ")


def read_side(cell: str, where: str) -> Side | None:
    """An empty cell is no side. `where` names the cell in the error."""
    if not cell:
        return None
    side = _SIDES.get(_plain(cell))
    if side is None:
        raise InputError(
            f"{where} has the side {cell!r}, which psvgraph does not know. "
            f"Write {', '.join('/'.join(pair) for pair in _PAIRS)}, or leave the cell empty."
        )
    return side


def sides_of(cells: Iterable[str]) -> dict[str, Side | None]:
    """What each of a column's values means, if it is known. None is for those such as "neutral"."""
    words = {cell: _DEGREE.sub("", " ".join(_plain(cell).split())) for cell in set(cells)}
    # Beside 1 alone, 0 may as well mean "against".
    neither = {"", "0"} if "-1" in words.values() else {""}
    return {
        cell: side
        for cell, word in words.items()
        if (side := _SIDES.get(word) or _OTHER_WORDS.get(word)) or word in neither or _NEITHER.fullmatch(word)
    }


def is_yes_or_no(cells: Iterable[str]) -> bool:
    return any(_plain(cell) in ("yes", "no", "y", "n", "true", "false") for cell in set(cells))


def _plain(cell: str) -> str:
    word = unicodedata.normalize("NFKC", cell).casefold().replace("\N{MINUS SIGN}", "-").removeprefix("+").rstrip(".")
    return re.sub(r"(?<=\d)[.,]0+$", "", word)
