"""What points are sought among: a debate's English sentences and the wordings in them, as vectors."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Debate, digest
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points.vectors import without
from psvgraph.stages.points.wordings import Phrasebook, Wording
from psvgraph.stages.read.foreign import seems_foreign

Rows = NDArray[np.float32]

# These hold 10,000 answers to under a minute and 500 MB.
MOST_SENTENCES = 6000
_MOST_WORDINGS = 3000
_SIGNS = {"pro": 1, "con": -1, None: 0}


class Place(NamedTuple):
    """Sentence `number` of argument `row`. A `person` is the first row of an author."""

    text: str
    row: int
    number: int
    person: int


@dataclass(frozen=True, eq=False)
class Sample:
    """One row for each of `wordings`, then one for each sentence. `signs` are 1 for pro, -1 for con, 0 for neither."""

    wordings: Sequence[Wording]
    origins: Sequence[str]
    vectors: Rows
    people: NDArray[np.intp]
    weights: Rows
    signs: Rows
    direction: Rows

    @property
    def worded(self) -> Rows:
        return self.vectors[: len(self.wordings)]

    @cached_property
    def size(self) -> int:
        """The number of people."""
        return len(np.unique(self.people))

    def count(self, rows: NDArray[np.bool_]) -> int:
        """The number of people in those rows."""
        return len(np.unique(self.people[rows]))


def voices_in(debate: Debate) -> list[str | int]:
    """Who speaks in each row. Where people vote, a few write for all the rest, so each statement is a voice."""
    return [row if each.votes else each.author or row for row, each in enumerate(debate.arguments)]


def english_sentences(debate: Debate, parsed: Sequence[ParsedText]) -> list[Place]:
    """Each person's once, in the order of their digests: the first thousand are a fair sample of any file."""
    first: dict[str | int, int] = {}
    places: dict[tuple[str, int], Place] = {}
    for row, (argument, text, voice) in enumerate(zip(debate.arguments, parsed, voices_in(debate), strict=True)):
        person = first.setdefault(voice, row)
        if not seems_foreign(argument.text):
            for number, sentence in enumerate(text.sentences):
                if sentence.style.lemmas:
                    places.setdefault((sentence.text, person), Place(sentence.text, row, number, person))
    return sorted(places.values(), key=lambda place: digest(place.text + debate.arguments[place.row].text))


def phrasebook(debate: Debate, parsed: Sequence[ParsedText], places: Sequence[Place]) -> Phrasebook:
    return Phrasebook(debate.question, [parsed[row] for row in dict.fromkeys(place.row for place in places)])


def take_sample(debate: Debate, parsed: Sequence[ParsedText], places: Sequence[Place], embedder: Embedder) -> Sample:
    book = phrasebook(debate, parsed, places)
    worded = [(wording, place) for place in places for wording in book.wordings(parsed[place.row], place.number)]
    worded = sorted(worded, key=lambda each: each[0].cost)[:_MOST_WORDINGS]
    sentences = embedder.embed([place.text for place in places])
    direction = unit(sentences.sum(axis=0))
    rows = [*(place for _, place in worded), *places]
    signs = {place: _SIGNS[debate.arguments[place.row].side] for place in places}
    return Sample(
        wordings=[wording for wording, _ in worded],
        origins=[digest(debate.arguments[place.row].text) for _, place in worded],
        vectors=without(direction, np.vstack([embedder.embed([wording.text for wording, _ in worded]), sentences])),
        people=np.array([place.person for place in rows]),
        weights=_weights(rows, signs),
        signs=np.array([signs[place] for place in rows], dtype=np.float32),
        direction=direction,
    )


def _weights(rows: Sequence[Place], signs: dict[Place, int]) -> Rows:
    """A sentence shares its weight with its wordings. Four times the sentences give a person or side twice the say."""
    parts, by_person, by_side = Counter(rows), Counter(place.person for place in signs), Counter(signs.values())
    weights = np.array([(by_person[p.person] * by_side[signs[p]]) ** -0.5 / parts[p] for p in rows], dtype=np.float32)
    return np.asarray(weights * (len(signs) / weights.sum()), dtype=np.float32)


def unit(vectors: Rows) -> Rows:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6), dtype=np.float32)
