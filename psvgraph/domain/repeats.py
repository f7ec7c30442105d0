"""Blocks of rows that were pasted into a file again."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, takewhile

from psvgraph.domain.debate import Argument

# One short answer may recur by chance. So many different ones in the same order do not.
_FEWEST_TEXTS = 4
_TRIED = 3


def repeats(arguments: Sequence[Argument]) -> dict[int, int]:
    """For each row of a repeated block, the row that it repeats. Their ids may differ, and nothing else."""
    keys = [(each.text, each.side, each.author, tuple(each.columns.items())) for each in arguments]
    seen: dict[object, list[int]] = defaultdict(list)
    found: dict[int, int] = {}
    row = 0

    def run(first: int) -> int:
        return sum(1 for _ in takewhile(lambda n: row + n < len(keys) and keys[first + n] == keys[row + n], count()))

    while row < len(keys):
        length, first = max(((run(first), -first) for first in seen[keys[row]][:_TRIED]), default=(0, 0))
        if len({key[0] for key in keys[row : row + length]}) >= _FEWEST_TEXTS:
            for n in range(length):
                found[row + n] = found.get(n - first, n - first)
        for each in range(row, row := row + (length if row in found or len(set(keys[row : row + length])) == 1 else 1)):
            seen[keys[each]].append(each)
    return found
