"""The answers among which points are sought, and by which the matcher learns how a debate words a point."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import EN, Debate, Side, digest
from psvgraph.language.embedding import Embedder
from psvgraph.language.kits import MULTILINGUAL, kit_for
from psvgraph.language.sentences import ParsedText, Sentence
from psvgraph.stages.points.screens import emptiness
from psvgraph.stages.points.texts import Texts

# These hold the search in any file to about a minute.
_MOST_ANSWERS, _MOST_SENTENCES = 2000, 6000
_OF_EACH = 120  # sentences, at even steps, where a few long submissions would fill the sample
# A group is searched by itself if it has so many people, and this share of all.
_SMALLEST_GROUP, _SMALLEST_SHARE = 8, 0.03
_VIEW = 0.45  # Points are sought only in sentences that give a view with this chance.


class Sample:
    """The answers that the `embedder` reads, in the order of their digests, so that the first are a fair sample.

    A person's repeats and the `copies` of a campaign are left out. `people` has a number for each answer's voice.
    Points should be worded in the given `language`.
    """

    def __init__(
        self,
        debate: Debate,
        parsed: Sequence[ParsedText],
        copies: Sequence[Sequence[int]],
        embedder: Embedder,
        language: str = EN,
    ) -> None:
        self.question, self.embedder, self.language = debate.question, embedder, language
        voices, copied = _voices_in(debate), {row for rows in copies for row in rows[1:]}
        distinct = {
            (argument.text, voices[row]): row
            for row, argument in enumerate(debate.arguments)
            if row not in copied
            and parsed[row].sentences
            and embedder.kit in (MULTILINGUAL, kit_for(argument.language))
        }
        rows = sorted(distinct.values(), key=lambda row: _place(debate, row))[:_MOST_ANSWERS]
        most = max(_OF_EACH, _MOST_SENTENCES // max(len(rows), 1))
        before = accumulate((min(len(parsed[row].sentences), most) for row in rows), initial=0)
        rows = [row for row, sentences in zip(rows, before, strict=False) if sentences < _MOST_SENTENCES]
        numbers = {voice: number for number, voice in enumerate(dict.fromkeys(voices[row] for row in rows))}
        self.arguments = [debate.arguments[row] for row in rows]
        self._sentences = [own[:: -(-len(own) // most)] for own in (parsed[row].sentences for row in rows)]
        self.sentences = sum(map(len, self._sentences))
        self.people, self.size = np.array([numbers[voices[row]] for row in rows], dtype=np.intp), len(numbers)

    @cached_property
    def texts(self) -> Texts:
        sentences = [[sentence.text for sentence in own] for own in self._sentences]
        return Texts(sentences, [each.language for each in self.arguments], self.embedder)

    @cached_property
    def views(self) -> dict[tuple[int, int], Sentence]:
        """The sentences that likely give a view, by the number of their answer and their own."""
        every = {(t, s): each for t, own in enumerate(self._sentences) for s, each in enumerate(own)}
        empty = emptiness([each.text for each in every.values()], self.question, self.embedder, _VIEW)
        return {place: each for (place, each), kind in zip(every.items(), empty, strict=True) if not kind}

    @cached_property
    def quotable(self) -> dict[tuple[int, int], Sentence]:
        """Those of the `views` that may word a point."""
        return {place: each for place, each in self.views.items() if not self.arguments[place[0]].confidential}

    @cached_property
    def gives_view(self) -> NDArray[np.bool_]:
        """For each row of `texts`."""
        places = zip(self.texts.text_of.tolist(), self.texts.sentence_of.tolist(), strict=True)
        return np.array([place in self.views for place in places], dtype=bool)

    @cached_property
    def groups(self) -> list[NDArray[np.bool_]]:
        """The answers of each side, and of each cell that enough people share in a column."""
        members = defaultdict(list)
        for number, argument in enumerate(self.arguments):
            for cell in (("", argument.side), *argument.columns.items()):
                members[cell].append(number)
        least = max(_SMALLEST_GROUP, _SMALLEST_SHARE * self.size)
        large = (some for (_, cell), some in members.items() if cell and len(set(self.people[some])) >= least)
        return [np.isin(np.arange(len(self.arguments)), some) for some in large]

    @cached_property
    def sides(self) -> dict[str, set[Side | None]]:
        """Those of the writers of each text, by its digest."""
        sides = defaultdict(set)
        for argument in self.arguments:
            sides[digest(argument.text)].add(argument.side)
        return dict(sides)

    def count(self, answers: NDArray[np.bool_]) -> int:
        """The number of people who wrote them."""
        return len(np.unique(self.people[answers]))


def _voices_in(debate: Debate) -> list[str | int]:
    """Who speaks in each row. Where people vote, a few write for all the rest, so each statement is a voice."""
    return [row if each.votes else each.author or row for row, each in enumerate(debate.arguments)]


def _place(debate: Debate, row: int) -> str:
    """The id keeps the many who wrote one word from being in the sample, or out of it, all together."""
    return digest(debate.arguments[row].text, debate.arguments[row].id)
