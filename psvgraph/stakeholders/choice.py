"""Which groups the user asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from psvgraph.debate import Argument
from psvgraph.errors import InputError
from psvgraph.language.embedding import load_embedder
from psvgraph.progress import Progress
from psvgraph.stakeholders.groups import INFERRED, OPINION, Grouping, by_column, columns_of, resolve
from psvgraph.stakeholders.inferred import clean_names, infer_groups
from psvgraph.stakeholders.opinion import opinion_groups
from psvgraph.stakeholders.proposal import propose
from psvgraph.vectors import Vectors


@dataclass(frozen=True)
class GroupChoice:
    """`by` is a column, "opinion", "inferred", or None for the default. `names` are groups to infer."""

    by: str | None = None
    names: tuple[str, ...] = ()

    def check(self, arguments: Sequence[Argument]) -> str:
        """What these arguments will be grouped by."""
        if not self.names:
            return resolve(arguments, self.by)
        if self.by not in (None, INFERRED):
            raise InputError("--stakeholder names groups to infer, so it cannot go with --group-by. Drop one of them.")
        clean_names(self.names)
        return INFERRED


def form_groups(vectors: Vectors, choice: GroupChoice, progress: Progress) -> Grouping:
    by = choice.check(vectors.arguments)
    # A column that happens to be named "opinion" is used only when it is asked for.
    if by in columns_of(vectors.arguments) and (choice.by or by not in (OPINION, INFERRED)):
        return by_column(vectors.arguments, by)
    if by == OPINION:
        with progress.stage("Forming opinion groups"):
            return opinion_groups(vectors)
    embedder = load_embedder(progress)
    with progress.stage("Inferring stakeholders"):
        return infer_groups(vectors, clean_names(choice.names) or propose(vectors, embedder), embedder)
