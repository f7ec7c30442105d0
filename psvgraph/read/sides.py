"""The words by which files name the two sides."""

from psvgraph.debate import Side
from psvgraph.errors import InputError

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


def read_side(cell: str, where: str) -> Side | None:
    """An empty cell is no side. `where` names the cell in the error."""
    if not cell:
        return None
    side = _SIDES.get(cell.casefold().removeprefix("+").removesuffix(".0").rstrip("."))
    if side is None:
        raise InputError(
            f"{where} has the side {cell!r}, which psvgraph does not know. "
            f"Write {', '.join('/'.join(pair) for pair in _PAIRS)}, or leave the cell empty."
        )
    return side
