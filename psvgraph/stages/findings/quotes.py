"""The words that stand for a group's stance."""

import numpy as np

from psvgraph.domain import STANCE_WORDS, Group, Quote, StanceTable, Tally
from psvgraph.language.english.words import has_stems, stems
from psvgraph.support import word_count

_CANDIDATES = 25
_READABLE_WORDS = range(6, 41)
_VALUES = {"for": (1,), "against": (-1,), "split": (1, -1), None: ()}


def quotes_for(table: StanceTable, group: Group, tally: Tally, column: int, used: set[str]) -> list[Quote]:
    """A quote for the way that the group leans, or one each way if it is split. Adds their texts to `used`."""
    members = np.array([row for row in group.members if not table.arguments[row].confidential], dtype=np.intp)
    wanted = stems(table.perspectives[column].name)
    quotes = []
    for value in _VALUES[tally.lean]:
        rows = members[table.counted_values[members, column] == value]
        if not len(rows):
            continue
        chances = table.psv[rows, column, value + 1]
        likeliest = np.argsort(-chances, kind="stable")[:_CANDIDATES]
        texts = {int(rows[i]): table.columns[column].quotes[int(rows[i])] for i in likeliest}
        merits = [chances[i] + _merit(text, wanted, used) for i, text in zip(likeliest, texts.values(), strict=True)]
        row = list(texts)[int(np.argmax(merits))]
        used.add(texts[row])
        quotes.append(Quote(table.arguments[row].id, texts[row], group.name, STANCE_WORDS[value]))
    return quotes


def _merit(text: str, wanted: tuple[str, ...], used: set[str]) -> float:
    """What counts beside the model's confidence: naming the concept, being easy to read, and being new."""
    names_it = has_stems(wanted, text)
    return 0.2 * names_it + 0.1 * (word_count(text) in _READABLE_WORDS) + 0.1 * (text not in used)
