"""Which groups the user asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from psvgraph.chat.model import ChatModel
from psvgraph.domain import INFERRED, OPINION, Argument, Group, Grouping, Vectors
from psvgraph.language.embedding import load_embedder
from psvgraph.stages.corrections.groups import correct_groups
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
            raise InputError("--stakeholder names groups to infer, so it cannot go with --group-by. Drop one of them.")
        clean_names(self.names)
        return INFERRED

    def column(self, arguments: Sequence[Argument]) -> str | None:
        """One that happens to be named "opinion" or "inferred" is used only when it is asked for."""
        by = self.check(arguments)
        return by if by in columns_of(arguments) and (self.by or by not in (OPINION, INFERRED)) else None

    def infers(self, arguments: Sequence[Argument]) -> bool:
        return self.check(arguments) == INFERRED and not self.column(arguments)


@dataclass(frozen=True)
class KeptGroups:
    """The grouping that an issue had, and its arguments then."""

    grouping: Grouping
    arguments: tuple[Argument, ...]


def form_groups(vectors: Vectors, choice: GroupChoice | KeptGroups, progress: Progress) -> Grouping:
    """With the user's corrections."""
    formed = _again(vectors, choice) if isinstance(choice, KeptGroups) else _form(vectors, choice, progress)
    return correct_groups(vectors, formed)


def _again(vectors: Vectors, kept: KeptGroups) -> Grouping:
    """Inferred groups keep their members, since a chat model may have been paid for them."""
    old = kept.grouping
    if old.source != INFERRED:
        return (
            by_column(vectors.arguments, old.by) if old.source == "data" else opinion_groups(vectors.table_of("both"))
        )
    rows = {argument.id: row for row, argument in enumerate(vectors.arguments)}
    ids = {group.name: [kept.arguments[row].id for row in group.members] for group in old.groups}
    groups = [Group(name, tuple(rows[id] for id in some if id in rows)) for name, some in ids.items()]
    shown = {concept.name for concept in vectors.concepts}
    formed_by = tuple(name for each in old.formed_by if (name := vectors.corrections.names.get(each, each)) in shown)
    return Grouping(old.by, old.source, tuple(group for group in groups if group.members), old.notes, formed_by)


def _form(vectors: Vectors, choice: GroupChoice, progress: Progress) -> Grouping:
    if column := choice.column(vectors.arguments):
        return by_column(vectors.arguments, column)
    if not choice.infers(vectors.arguments):
        with progress.stage("Forming opinion groups"):
            return opinion_groups(vectors.table_of("both"))
    if choice.chat:
        return ask_for_groups(choice.chat, vectors.question, vectors.arguments, clean_names(choice.names), progress)
    embedder = load_embedder(progress)
    with progress.stage("Inferring stakeholders"):
        return infer_groups(vectors, clean_names(choice.names) or propose(vectors, embedder), embedder)
