"""Which groups the user asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from psvgraph.chat.model import ChatModel
from psvgraph.domain import INFERRED, OPINION, Argument, Grouping, Vectors
from psvgraph.language.embedding import concept_embedder
from psvgraph.language.kits import kit_for
from psvgraph.stages.stakeholders.chat import ask_for_groups
from psvgraph.stages.stakeholders.groups import by_column, columns_of, resolve
from psvgraph.stages.stakeholders.inferred import clean_names, infer_groups
from psvgraph.stages.stakeholders.opinion import opinion_groups
from psvgraph.stages.stakeholders.proposal import propose
from psvgraph.support import InputError, Progress


@dataclass(frozen=True)
class GroupChoice:
    """`by` is a column, "opinion", "inferred", or None for the default. `names` are groups to infer.

    They are inferred by `chat`, or else on this machine.
    """

    by: str | None = None
    names: tuple[str, ...] = ()
    chat: ChatModel | None = None
    follows: str | None = None  # the closed question whose answers are the default groups

    def check(self, arguments: Sequence[Argument]) -> str:
        """What these arguments will be grouped by."""
        if not self.names:
            return resolve(arguments, self.by, self.follows)
        if self.by not in (None, INFERRED):
            raise InputError(
                "Groups cannot both be inferred and come from a column.", "Drop {stakeholders} or {group_by}."
            )
        clean_names(self.names)
        return INFERRED

    def column(self, arguments: Sequence[Argument]) -> str | None:
        """One that happens to be named "opinion" or "inferred" is used only when it is asked for."""
        by = self.check(arguments)
        return by if by in columns_of(arguments) and (self.by or by not in (OPINION, INFERRED)) else None

    def infers(self, arguments: Sequence[Argument]) -> bool:
        return self.check(arguments) == INFERRED and not self.column(arguments)


def form_groups(vectors: Vectors, choice: GroupChoice, progress: Progress) -> Grouping:
    if column := choice.column(vectors.arguments):
        return by_column(vectors.arguments, column)
    if not choice.infers(vectors.arguments):
        with progress.stage("Forming opinion groups"):
            return opinion_groups(vectors.table_of("both"))
    if choice.chat:
        return ask_for_groups(choice.chat, vectors.question, vectors.arguments, clean_names(choice.names), progress)
    embedder = concept_embedder(kit_for(*vectors.debate.languages), progress)
    with progress.stage("Inferring stakeholders"):
        return infer_groups(vectors, clean_names(choice.names) or propose(vectors, embedder), embedder)
