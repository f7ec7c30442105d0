"""The sentences that points are sought among, with their vectors and wordings."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from psvgraph.domain import Debate, digest
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points.gathering import Rows, Said, unit
from psvgraph.stages.points.vectors import without
from psvgraph.stages.points.wordings import Phrasebook, Wording
from psvgraph.stages.read.cautions import seems_foreign

# These two hold the time and the memory for 10,000 answers to under a minute and 500 MB.
MOST_SENTENCES = 8000
_MOST_SEEDS = 3000
_SIGNS = {"pro": 1, "con": -1, None: 0}


class Sample:
    """The English sentences of a debate, each person's once. Of a very large one, an even share of every text."""

    def __init__(self, debate: Debate, parsed: Sequence[ParsedText], embedder: Embedder) -> None:
        self._arguments, self._parsed, self._embedder = debate.arguments, parsed, embedder
        english = [row for row, argument in enumerate(debate.arguments) if not seems_foreign(argument.text)]
        self._book = Phrasebook(debate.question, [parsed[row] for row in english])
        first: dict[str | int, int] = {}
        self._person = {row: first.setdefault(debate.arguments[row].author or row, row) for row in english}
        places = {
            (digest(sentence.text), self._person[row]): (row, place)
            for row in english
            for place, sentence in enumerate(parsed[row].sentences)
            if sentence.style.lemmas
        }
        # By their digests, so that the order of the rows changes nothing.
        self._places = [places[key] for key in sorted(places, key=lambda key: digest(self._text(*places[key])))]
        self._places = self._places[:MOST_SENTENCES]
        self.people = len({self._person[row] for row, _ in self._places})

    def _text(self, row: int, place: int) -> str:
        return self._parsed[row].sentences[place].text

    def read(self) -> Said:
        vectors = self._embedder.embed([self._text(*place) for place in self._places])
        self._direction = unit(vectors.sum(axis=0))
        people = [self._person[row] for row, _ in self._places]
        signs = [_SIGNS[self._arguments[row].side] for row, _ in self._places]
        sentences, sides = Counter(people), Counter(signs)
        weights = np.array([(sentences[p] * sides[s]) ** -0.5 for p, s in zip(people, signs, strict=True)])
        weights *= self.people / weights.sum()
        return Said(without(self._direction, vectors), np.array(people), weights.astype(np.float32), np.array(signs, dtype=np.float32))

    def embed(self, texts: Sequence[str]) -> Rows:
        return without(self._direction, self._embedder.embed(texts))

    def seeds(self):
        return np.arange(min(len(self._places), _MOST_SEEDS))

    def wordings(self, sentence: int) -> list[Wording]:
        row, place = self._places[sentence]
        return list(self._book.wordings(self._parsed[row], place))

    def origin(self, sentence: int) -> str:
        return digest(self._arguments[self._places[sentence][0]].text)
