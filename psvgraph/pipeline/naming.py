"""Tells by their answers which stored analysis a file belongs to, since its name may mislead."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from psvgraph.domain import Corrections, Debate, digest
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.pipeline.kept import read_earlier
from psvgraph.support import Progress

_RELATED = 0.1  # of the texts of the smaller of the two


def with_free_name(graph: Graph, debates: Sequence[Debate], progress: Progress) -> list[Debate]:
    """One issue, or the questions of a survey. A name that the user gave stays."""
    if not debates[0].named_after_file:
        return list(debates)
    own = debates[0].part_of or debates[0].name
    texts = {digest(argument.text) for debate in debates for argument in debate.arguments}

    def fits(name: str) -> bool:
        stored = [read_earlier(graph, each) for each in issues.questions_of(graph, name) or [name]]
        known = {digest(text) for each in stored for text in each.texts}
        known |= {removal.target.text for each in stored for removal in each.corrections.removed}
        return len(known & texts) >= _RELATED * min(len(known), len(texts))

    name = next(filter(fits, (own if number == 1 else f"{own}-{number}" for number in count(1))))
    if name != own:
        progress.note(
            f"{own!r} is an analysis of other answers, and stays as it is. This one is stored as {name!r}. "
            f"To replace the other, give --name {own!r}."
        )
    return [
        replace(each, name=name + each.name.removeprefix(own), part_of=each.part_of and name, named_after_file=False)
        for each in debates
    ]


def with_removals_of_survey(graph: Graph, debate: Debate, corrections: Corrections) -> Corrections:
    """A question whose header was reworded is stored under a new name, and what was removed from it stays out."""
    texts = {argument.text for argument in debate.arguments}
    for name in issues.questions_of(graph, debate.part_of) if debate.part_of else ():
        other = read_earlier(graph, name)
        same = 2 * len(texts.intersection(other.texts)) > len(set(other.texts))
        if same and name != debate.name:
            removed = [each for each in other.corrections.removed if each not in corrections.removed]
            authors = list(dict.fromkeys([*corrections.removed_authors, *other.corrections.removed_authors]))
            corrections = replace(corrections, removed=[*corrections.removed, *removed], removed_authors=authors)
    return corrections
