"""The aggregation methods, and plain text cosine, against what is known about pairs of arguments."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from psvgraph.chat.model import ChatModel
from psvgraph.domain import Debate, Scores
from psvgraph.evaluation import tables
from psvgraph.evaluation.drafts import points_of, signature_of, stances_of
from psvgraph.evaluation.metrics import mean_of_defined, roc_auc
from psvgraph.evaluation.pairwise import PAIRWISE, compare_directly
from psvgraph.evaluation.trials import (
    MOST_PAIRS,
    NO_ISSUE,
    Trial,
    Trials,
    labelled_trials,
    same_side_trials,
    sampled,
    vote_trials,
)
from psvgraph.language.embedding import load_embedder
from psvgraph.pipeline.settings import Settings, alignment_for
from psvgraph.stages.aggregate.acceptability import pairwise
from psvgraph.stages.aggregate.methods import METHODS, prepare
from psvgraph.stages.signature.filters import choose_filters
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.choice import named_chat, open_model
from psvgraph.stages.stance.model import StanceModel
from psvgraph.support import SILENT, File, InputError, Progress, as_tuple

COSINE = "cosine"
_NOTHING_TO_SCORE = {
    "same_side": ("pairs both on one side and on two", "Fill in a 'side' column, or give {pairs} or {votes}."),
    "pairs": ("pairs with different labels, so there is nothing to tell apart", "Label more pairs."),
    "votes": ("both agree and disagree votes by people who wrote on it", "Check the voters and the ids."),
}


@dataclass(frozen=True)
class Auc:
    """ROC-AUC of one method's three scores. `level` is global or concept; `length` None is the whole signature."""

    level: str
    method: str
    length: int | None
    agreement: float | None
    orthogonality: float | None
    disagreement: float | None


@dataclass(frozen=True)
class IssueAgreement:
    """`cases` counts the pairs or votes that were scored."""

    issue: str
    concepts: list[str]
    cases: int
    left_out: dict[str, int]
    auc: list[Auc]


@dataclass(frozen=True)
class AgreementEvaluation:
    """`test` is same_side, pairs or votes. `auc` holds the means over the issues in which a figure is defined."""

    test: str
    stance_model: str
    cases: int
    left_out: dict[str, int]
    auc: list[Auc]
    issues: list[IssueAgreement]


@dataclass(frozen=True)
class _Plan:
    model: StanceModel | None
    chat: ChatModel | None
    settings: Settings
    methods: Sequence[str]
    lengths: Sequence[int]
    on: str


def evaluate_agreement(
    file: File,
    *,
    pairs: File | None = None,
    votes: File | None = None,
    issues: Iterable[str] = (),
    methods: Iterable[str] = (),
    lengths: Iterable[int] = (),
    concepts: int = 30,
    signature: str = "balanced",
    filters: Iterable[str] = (),
    stance_model: str | ChatModel = "local",
    chat_model: str | ChatModel | None = None,
    sample: int | None = None,
    on: str = "concepts",
    progress: Progress = SILENT,
) -> AgreementEvaluation:
    """Score aggregation methods, by default all, on a file of arguments: by its sides, or by `pairs` or `votes`.

    Arguments are compared `on` concepts, points or both.
    """
    methods = list(dict.fromkeys(as_tuple(methods)))
    chat = named_chat(chat_model, stance_model)
    chosen_filters = choose_filters(filters, chat, progress)
    settings = Settings(concepts, (), signature, None, chosen_filters, alignment=alignment_for(signature))
    plan = _Plan(open_model(stance_model), chat, settings, methods or METHODS, sorted(set(lengths)), on)
    _check(plan, sample)
    debates, chosen = tables.open_debates(file, issues, progress)
    test, trials = _trials(debates, chosen, pairs, votes, sample, progress)
    if not any(_tells_apart(kept) for debate in chosen for kept in _by_level(trials[debate.name].kept)):
        lacking, advice = _NOTHING_TO_SCORE[test]
        raise InputError(f"No issue has {lacking}.", advice)
    if plan.model is None:
        baseline.require_sides([argument for debate in chosen for argument in debate.arguments])
    results = []
    with progress.stage("Evaluating issues", len(chosen)) as advance:
        for debate in chosen:
            results.append(_evaluate_issue(debate, trials[debate.name], plan, progress))
            advance(1)
    return AgreementEvaluation(
        test,
        plan.model.name if plan.model else baseline.NAME,
        sum(result.cases for result in results),
        dict(sum((Counter(result.left_out) for result in results), trials.get(NO_ISSUE, Trials()).left_out)),
        _means(auc for result in results for auc in result.auc),
        results,
    )


def _check(plan: _Plan, sample: int | None) -> None:
    if sample is not None and sample < 2:
        raise InputError("A sample needs at least two pairs.", "Give {sample} a number such as 200.")
    if plan.on not in ("concepts", "points", "both"):
        raise InputError(f"Arguments cannot be compared on {plan.on!r}.", "Give {on} concepts, points or both.")
    for method in plan.methods:
        if method != PAIRWISE:
            prepare(np.eye(3), method)  # Refuses an unknown method now, and not after the model has run.
        elif plan.chat is None:
            raise InputError("The method pairwise asks a chat model.", "Name one with {chat_model} openai:MODEL.")
    for length in plan.lengths:
        if not 1 <= length <= plan.settings.concepts:
            raise InputError(
                f"A signature of {plan.settings.concepts} concepts cannot be cut to {length}.",
                "Give {lengths} from 1 to that, or raise {concepts}.",
            )


def _trials(
    debates: Sequence[Debate],
    chosen: Sequence[Debate],
    pairs: File | None,
    votes: File | None,
    sample: int | None,
    progress: Progress,
) -> tuple[str, dict[str, Trials]]:
    if pairs and votes:
        raise InputError("Pairs and votes are separate tests.", "Give {pairs} or {votes}, one at a time.")
    if pairs:
        test, trials = "pairs", labelled_trials(tables.open_table(pairs, ("id1", "id2", "label"), progress), debates)
    elif votes:
        test, trials = "votes", vote_trials(tables.open_table(votes, ("voter", "id", "vote"), progress), debates)
    else:
        return "same_side", {debate.name: same_side_trials(debate, sample or MOST_PAIRS) for debate in chosen}
    return test, {name: sampled(each, sample) if sample else each for name, each in trials.items()}


def _by_level(trials: Sequence[Trial]) -> tuple[list[Trial], list[Trial]]:
    return [trial for trial in trials if not trial.concept], [trial for trial in trials if trial.concept]


def _tells_apart(trials: Sequence[Trial]) -> bool:
    return len({trial.truth for trial in trials}) > 1


def _evaluate_issue(debate: Debate, trials: Trials, plan: _Plan, progress: Progress) -> IssueAgreement:
    whole, single = (kept if _tells_apart(kept) else [] for kept in _by_level(trials.kept))
    cases = len(whole) + len(single)
    left_out = trials.left_out + Counter(cases_all_of_one_kind=len(trials.kept) - cases)
    concepts = list(signature_of(debate, plan.settings, progress).wordings) if whole else []
    auc = [row for kept in (whole, single) if kept for row in _score(debate, kept, concepts, plan, progress)]
    return IssueAgreement(tables.title(debate), concepts, cases, dict(left_out), auc)


def _score(
    debate: Debate, trials: Sequence[Trial], signature: Sequence[str], plan: _Plan, progress: Progress
) -> Iterator[Auc]:
    """The rows for trials of one level."""
    level = "concept" if trials[0].concept else "global"
    # A view is an argument as a trial sees it: on the trial's concept, or on the signature.
    views: dict[tuple[int, str], int] = defaultdict(lambda: len(views))
    owner, first, second = np.transpose(
        [
            (t, views[a, trial.concept], views[trial.second, trial.concept])
            for t, trial in enumerate(trials)
            for a in trial.firsts
        ]
    )
    wanted = [(a, name) for a, concept in views for name in ([concept] if concept else signature)]
    if set(plan.methods) != {PAIRWISE}:
        psv = stances_of(debate, wanted, plan.model, progress).reshape(len(views), -1, 3)
        if level == "global" and plan.on != "concepts":
            psv = _with_points(psv, points_of(debate, progress)[[a for a, _ in views]], plan.on, debate)
    texts = [debate.arguments[a].text for a, _ in views]
    truth = np.transpose([trial.truth for trial in trials])

    def row(method: str, length: int | None, scores: Sequence[Scores | None]) -> Auc:
        means = [
            None if s is None else np.bincount(owner, s[:, :length].mean(axis=1)) / np.bincount(owner) for s in scores
        ]
        return Auc(
            level, method, length, *(None if m is None else roc_auc(t, m) for t, m in zip(truth, means, strict=True))
        )

    with progress.stage("Scoring the methods", len(plan.methods) + 1) as advance:
        for method in plan.methods:
            if plan.chat and method == PAIRWISE:
                asked = [[trials[t].concept] if trials[t].concept else signature for t in owner]
                pairs = [(texts[a], texts[b], some) for a, b, some in zip(first, second, asked, strict=True)]
                scores = list(np.moveaxis(compare_directly(plan.chat, debate.question, pairs, progress), -1, 0))
            else:
                found = pairwise(psv[first], psv[second], method)
                scores = [found.agreement, found.orthogonality, found.disagreement]
            for length in (None, *(plan.lengths if level == "global" else ())):
                yield row(method, length, scores)
            advance(1)
        vectors = load_embedder(progress).embed(texts)
        cosine = np.einsum("pd,pd->p", vectors[first], vectors[second], dtype=np.float64)[:, None]
        yield row(COSINE, None, (cosine, -cosine, -cosine))


def _with_points(on_concepts: Scores, on_points: Scores, on: str, debate: Debate) -> Scores:
    if on == "points" and not on_points.size:
        raise InputError(f"No points were found in {tables.title(debate)!r}.", "Leave it out, or give {on} both.")
    return on_points if on == "points" else np.concatenate([on_concepts, on_points], axis=1)


def _means(rows: Iterable[Auc]) -> list[Auc]:
    alike = defaultdict(list)
    for row in rows:
        alike[row.level, row.method, row.length].append((row.agreement, row.orthogonality, row.disagreement))
    return [Auc(*key, *map(mean_of_defined, zip(*figures, strict=True))) for key, figures in alike.items()]
