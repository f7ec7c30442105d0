"""The paper's own selection: the concepts that one side evokes most often beyond the other."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from psvgraph.domain import Reason
from psvgraph.stages.signature.candidates import Candidate, Choice


def select_as_paper(candidates: Sequence[Candidate], size: int, sided: bool) -> list[Choice]:
    """The sides take turns, so that any start of the list is a signature too."""
    lemmas: set[str] = set()

    def best(reason: Reason, scores: list[float], count: int) -> Iterator[Choice]:
        for score, candidate in sorted(zip(scores, candidates, strict=True), key=lambda p: (-p[0], p[1].name)):
            if count and score > 0 and candidate.lemma not in lemmas:
                lemmas.add(candidate.lemma)
                count -= 1
                yield candidate, reason, score

    if not sided:
        return list(best("frequent", [candidate.arguments for candidate in candidates], size))
    pro = best("pro", [candidate.contrast for candidate in candidates], size - size // 2)
    con = best("con", [-candidate.contrast for candidate in candidates], size // 2)
    return [choice for turn in zip_longest(pro, con) for choice in turn if choice]
