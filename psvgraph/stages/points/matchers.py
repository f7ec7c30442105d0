"""One frame for answers in any languages.

An English answer is matched to an English point by the English kit, just as in a file with no other language. Every
other pair goes to the multilingual kit.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import EN, Debate, FoundPoint, PointKind, Probabilities
from psvgraph.language.embedding import Embedder, Remembering, point_embedder
from psvgraph.language.kits import ENGLISH, MULTILINGUAL, Kit, kit_for
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.points.finder import find_points, is_enough
from psvgraph.stages.points.matcher import Matcher, said_on
from psvgraph.stages.points.sample import Sample
from psvgraph.support import SILENT, Progress


class Matchers:
    """A kit's matcher is made, and its models are fetched, when it is first needed.

    Points are worded in the `language` that is given, or else in the debate's, wherever an answer offers that.
    """

    def __init__(
        self,
        debate: Debate,
        parsed: Sequence[ParsedText],
        copies: Sequence[Sequence[int]] = (),
        progress: Progress = SILENT,
        language: str | None = None,
        embedder_of: Callable[[Kit], Embedder] | None = None,
    ) -> None:
        self._debate, self._parsed, self._progress = debate, parsed, progress
        self.language = language or debate.language

        def matcher(kit: Kit) -> Matcher:
            embedder = embedder_of(kit) if embedder_of else Remembering(point_embedder(progress, kit))
            return Matcher(Sample(debate, parsed, copies, embedder, self.language))

        self.of = cache(matcher)

    def for_points(self, points: Sequence[FoundPoint]) -> Matcher:
        """The one that reads these points best, beside each other and beside the answers in their languages."""
        return self.of(kit_for(*(each.language for each in points)) if self._debate.languages[EN] else MULTILINGUAL)

    def find(
        self,
        most: int | None = None,
        taken: Sequence[FoundPoint] = (),
        known: Collection[str] = (),
        kinds: Sequence[PointKind] = ("topic", "claim"),
    ) -> list[FoundPoint]:
        """As `find_points`. For English wordings, the English answers are searched first, and then the rest."""
        found: list[FoundPoint] = []
        is_mixed = kit_for(*self._debate.languages) == MULTILINGUAL
        if not is_mixed or (self.language == self._debate.language == EN and is_enough(self.of(ENGLISH).sample)):
            english = [each for each in taken if each.language == EN]
            found = find_points(self.of(ENGLISH), most, english, known, self._progress, kinds)
            known = {*known, *(each.text for each in self._debate.arguments if each.language == EN)}
        if is_mixed and (most is None or most > len(found)):
            room = most and most - len(found)
            found += find_points(self.of(MULTILINGUAL), room, [*taken, *found], known, self._progress, kinds)
        return found

    def match_all(self, points: Sequence[FoundPoint]) -> Probabilities:
        """A row for each argument, and a column for each point."""
        languages = [each.language for each in self._debate.arguments]
        psv = np.zeros((len(languages), len(points), 3))
        kits = np.array([[kit_for(code, each.language).name for each in points] for code in languages], dtype=str)
        for kit in (each for each in (ENGLISH, MULTILINGUAL) if (kits == each.name).any()):
            matcher, wanted = self.of(kit), kits == kit.name
            rows: NDArray[np.intp] = np.flatnonzero(wanted.any(axis=1))
            texts = matcher.texts_of([self._parsed[row] for row in rows], [languages[row] for row in rows])
            said = said_on([matcher.query(each) for each in points], texts, matcher.read, list(wanted[rows].T))
            psv[wanted] = np.stack([each.psv for each in said], axis=1)[wanted[rows]]
        return psv
