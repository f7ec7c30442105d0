"""Model-written sentences with gaps, whose stances hold whatever fills them.

In real answers nearly everyone is for "tradition", so a small model learns the name and stops reading. Here the name
says nothing.
"""

import random
from collections.abc import Iterator, Sequence

from benchmarks.labelled import LABELS, OWN
from benchmarks.stance.examples import Example

_GAPS = "ABC"
_UNNAMED = 3  # neutral concepts for each text


def filled_frames(coded: Sequence[Example], dice: random.Random) -> Iterator[Example]:
    """Each frame once, with a question of the `coded` answers and concepts that are judged in them."""
    for line in (OWN / "stances" / "frames.txt").read_text(encoding="utf-8").splitlines():
        frame, _, marks = line.partition(" |")
        names: dict[str, None] = {}
        while len(names) < len(_GAPS) + _UNNAMED:
            judged = dice.choice(coded).concepts.items()
            names |= dict.fromkeys([name for name, (label, _) in judged if LABELS[label] != "neutral"][-1:])
        filling = dict(zip(_GAPS, names, strict=False))
        concepts = dict.fromkeys(names, (LABELS.index("neutral"), 1.0))
        for sign, gap in map(list, marks.split()):
            concepts[filling[gap]] = (LABELS.index("for" if sign == "+" else "against"), 1.0)
        yield Example(dice.choice([None, dice.choice(coded).question]), frame.format(**filling), concepts)
