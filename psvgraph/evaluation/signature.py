"""The chosen concepts against labels of relevance and granularity, and against key points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from psvgraph.chat.model import ChatModel, open_chat
from psvgraph.domain import Debate, Signature
from psvgraph.evaluation import tables
from psvgraph.evaluation.drafts import signature_of
from psvgraph.evaluation.metrics import Retrieval, names_key_point, retrieval, share
from psvgraph.pipeline.settings import Settings, alignment_for
from psvgraph.stages.read.table import Table
from psvgraph.stages.signature.filters import choose_filters
from psvgraph.support import SILENT, File, InputError, Progress

_YES_OR_NO = {"yes": True, "no": False, "true": True, "false": False, "1": True, "0": False}
_GRANULARITY = {"appropriate": True, "too general": False, "too specific": False, **_YES_OR_NO}

# For each debate by name, whether each labelled concept is good.
Labels = dict[str, dict[str, bool]]
Signatures = Sequence[tuple[Debate, Signature]]


@dataclass(frozen=True)
class LabelScores(Retrieval):
    """`unlabelled` counts the chosen concepts that have no label, and so are in none of the figures."""

    unlabelled: int


@dataclass(frozen=True)
class KeyPoints:
    total: int
    named: int
    share: float | None


@dataclass(frozen=True)
class SignatureScores:
    """A part is None if its file was not given."""

    relevance: LabelScores | None
    granularity: LabelScores | None
    key_points: KeyPoints | None


@dataclass(frozen=True)
class IssueSignature(SignatureScores):
    issue: str
    concepts: list[str]


@dataclass(frozen=True)
class SignatureEvaluation(SignatureScores):
    """The figures pool the concepts and key points of all issues."""

    issues: list[IssueSignature]


def evaluate_signature(
    file: File,
    *,
    labels: File | None = None,
    key_points: File | None = None,
    issues: Iterable[str] = (),
    concepts: int = 30,
    signature: str = "balanced",
    filters: Iterable[str] = (),
    chat_model: str | ChatModel | None = None,
    paths: bool = True,
    progress: Progress = SILENT,
) -> SignatureEvaluation:
    """Choose the concepts for a file of arguments, and score them. No stance model runs."""
    chosen_filters = choose_filters(filters, open_chat(chat_model), progress)
    settings = Settings(concepts, (), signature, None, chosen_filters, alignment=alignment_for(signature, paths))
    debates, chosen = tables.open_debates(file, issues, progress)
    relevant = granular = points = None
    if labels:
        table = tables.open_table(labels, ("concept", "relevant", "granularity"), progress)
        relevant = _read_labels(table, "relevant", _YES_OR_NO, debates)
        granular = _read_labels(table, "granularity", _GRANULARITY, debates)
    if key_points:
        points = _read_key_points(tables.open_table(key_points, ("text",), progress), debates)

    def scores(some: Signatures) -> tuple[LabelScores | None, LabelScores | None, KeyPoints | None]:
        names = [(debate, found.wordings) for debate, found in some]
        return (
            label_scores(names, relevant) if relevant else None,
            label_scores(names, granular) if granular else None,
            _key_point_scores(some, points) if points else None,
        )

    signatures = []
    with progress.stage("Evaluating issues", len(chosen)) as advance:
        for debate in chosen:
            signatures.append((debate, signature_of(debate, settings, progress)))
            advance(1)
    each = [
        IssueSignature(*scores([(debate, found)]), tables.title(debate), list(found.wordings))
        for debate, found in signatures
    ]
    return SignatureEvaluation(*scores(signatures), each)


def label_scores(signatures: Sequence[tuple[Debate, Sequence[str]]], labels: Labels) -> LabelScores:
    verdicts = [labels[debate.name].get(name) for debate, names in signatures for name in names]
    good, unlabelled = sum(sum(labels[debate.name].values()) for debate, _ in signatures), verdicts.count(None)
    return LabelScores(**vars(retrieval(verdicts.count(True), len(verdicts) - unlabelled, good)), unlabelled=unlabelled)


def _key_point_scores(signatures: Signatures, points: dict[str, list[str]]) -> KeyPoints:
    named = []
    for debate, found in signatures:
        words = [*found.wordings, *(word for name in found.wordings for word in found.joined_to(name))]
        named += [names_key_point(words, point, debate.question or "") for point in points[debate.name]]
    return KeyPoints(len(named), sum(named), share(sum(named), len(named)))


def _read_labels(table: Table, column: str, meanings: dict[str, bool], debates: Sequence[Debate]) -> Labels:
    labels: Labels = {debate.name: {} for debate in debates}
    for row in table.rows:
        concept = " ".join(tables.filled(table, row, "concept").lower().split())
        if not table.cell(row, column):
            continue
        good = tables.label(table, row, column, meanings)
        for debate in tables.debates_of_row(table, row, debates):
            if labels[debate.name].setdefault(concept, good) != good:
                raise InputError(
                    f"{tables.place(table, row)} contradicts an earlier row on {concept!r}. Keep one of them."
                )
    return labels


def _read_key_points(table: Table, debates: Sequence[Debate]) -> dict[str, list[str]]:
    points: dict[str, list[str]] = {debate.name: [] for debate in debates}
    for row in table.rows:
        if len(debates) > 1:
            tables.filled(table, row, "issue")
        for debate in tables.debates_of_row(table, row, debates):
            points[debate.name].append(tables.filled(table, row, "text"))
    return points
