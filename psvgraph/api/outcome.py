"""The functions behind `psvgraph outcome`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from psvgraph.domain.debate import Debate, check_debate, missing_side
from psvgraph.domain.outcome import Outcome, TrackRecord
from psvgraph.graph import issues
from psvgraph.graph.connection import connect
from psvgraph.graph.export import read_vectors
from psvgraph.language.embedding import load_embedder
from psvgraph.language.parsing import load_parser
from psvgraph.pipeline.drafting import read_sentences
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.settings import names
from psvgraph.pipeline.startup import issue_lock
from psvgraph.stages.outcome import stored
from psvgraph.stages.outcome.baselines import BASELINES
from psvgraph.stages.outcome.corpus import readings
from psvgraph.stages.outcome.inputs import Inputs
from psvgraph.stages.outcome.methods import DEFAULT, SETTINGS, Wins
from psvgraph.stages.outcome.model import KIND, OutcomeModel, fit_model, load_model
from psvgraph.stages.outcome.persuasiveness import Persuasiveness, load_persuasiveness
from psvgraph.stages.outcome.prediction import predict
from psvgraph.stages.outcome.sketch import sketch
from psvgraph.stages.outcome.stage import predict_export, store_prediction
from psvgraph.stages.outcome.validation import FOLDS, Accuracy, accuracies, cross_validate
from psvgraph.stages.read.contests import Contest, read_contests
from psvgraph.stages.stance.local import local_model
from psvgraph.support.errors import InputError
from psvgraph.support.files import File, as_paths
from psvgraph.support.progress import SILENT, Progress

REPEATS = 5


@dataclass(frozen=True)
class OutcomeEvaluation:
    """`left_out` has the reason for each debate that could not be scored."""

    default: str
    methods: dict[str, Accuracy]
    debates: int
    left_out: list[str]


def predict_outcome(source: str | Debate, *, model: File | None = None, progress: Progress = SILENT) -> Outcome:
    """Predict the winner of a stored issue, by its name, and store the result. A `Debate` needs no database."""
    fitted = load_model(model)
    if isinstance(source, Debate):
        return _predict_debate(source, fitted, progress)
    with connect(progress) as graph, issue_lock(source, progress):
        issue = issues.require(graph, source)
        export = read_vectors(graph, issue)
        require_two_sides(Debate(source, None, export.arguments))
        memory = Memory(source)
        parsed = memory.parse(
            [argument.text for argument in export.arguments], partial(read_sentences, progress=progress)
        )
        prediction = predict_export(export, parsed, memory.embed_sentences(parsed), fitted)
        with graph.transaction() as transaction:
            store_prediction(transaction, issue["uid"], export, prediction)
    return prediction.outcome


def evaluate_outcome(
    files: File | Iterable[File],
    *,
    methods: Iterable[str] = (),
    repeats: int = REPEATS,
    persuasiveness: File | None = None,
    progress: Progress = SILENT,
) -> OutcomeEvaluation:
    """Cross-validate the methods, by default all, and the baselines on the debates of these files together."""
    chosen = _checked(list(names(methods) or SETTINGS), repeats)
    debates, wins, left_out = _labelled(as_paths(files), load_persuasiveness(persuasiveness), progress)
    found = accuracies(cross_validate([*BASELINES, *chosen], debates, wins, repeats, progress), wins)
    return OutcomeEvaluation(DEFAULT, found, len(wins), left_out)


def train_outcome(
    files: File | Iterable[File],
    out: File,
    *,
    method: str = DEFAULT,
    repeats: int = REPEATS,
    persuasiveness: File | None = None,
    progress: Progress = SILENT,
) -> TrackRecord:
    """Fit a method to the debates of these files, save it as JSON, and return its cross-validated accuracy."""
    _checked([method], repeats)
    stored.check_target(KIND, out)
    paths, scorer = as_paths(files), load_persuasiveness(persuasiveness)
    debates, wins, _ = _labelled(paths, scorer, progress)
    model = fit_model(method, debates, wins, repeats, [path.name for path in paths], scorer, progress)
    stored.save(model, KIND, out)
    return model.records["all"]


def require_two_sides(debate: Debate) -> None:
    if why := missing_side(debate):
        raise InputError(f"{debate.name!r} {why}. A winner needs arguments for and against: give each its `side`.")


def _predict_debate(debate: Debate, model: OutcomeModel, progress: Progress) -> Outcome:
    require_two_sides(debate)
    check_debate(debate)
    parsed = load_parser(progress).parse([argument.text for argument in debate.arguments])
    local_model().load(progress)
    stances = sketch(debate.arguments, parsed, local_model())
    return predict(debate, parsed, load_embedder(progress).embed_sentences(parsed), stances, model).outcome


def _checked(methods: list[str], repeats: int) -> list[str]:
    if unknown := [method for method in methods if method not in SETTINGS]:
        raise InputError(f"There is no method {unknown[0]!r}. Give --method one of: {', '.join(SETTINGS)}.")
    if repeats < 1:
        raise InputError("Cross-validation runs at least once. Give --repeats a number such as 5.")
    return list(dict.fromkeys(methods))


def _labelled(
    paths: Sequence[Path], persuasiveness: Persuasiveness, progress: Progress
) -> tuple[list[Inputs], Wins, list[str]]:
    """The winners are taken out here, and the features are made from the arguments and the poll alone."""
    contests = [contest for path in paths for contest in read_contests(path)]
    for note in dict.fromkeys(note for contest in contests for note in contest.debate.notes):
        progress.note(note)
    seen: set[tuple[str, ...]] = set()
    reasons = [_why_not(contest, seen) for contest in contests]
    left_out = [f"{contest.debate.name} {why}" for contest, why in zip(contests, reasons, strict=True) if why]
    if left_out:
        progress.note(f"Left out, {len(left_out)} of {len(contests)} debates:\n  " + "\n  ".join(left_out))
    kept = [contest for contest, why in zip(contests, reasons, strict=True) if not why]
    wins = np.array([contest.winner == "pro" for contest in kept], dtype=bool)
    if min(wins.sum(), (~wins).sum()) < FOLDS:
        raise InputError(
            f"Cross-validation needs at least {FOLDS} wins for each side, and these debates have {wins.sum()} for "
            f"pro and {(~wins).sum()} for con. Bring more, each with two sides and a `winner` or votes."
        )
    found = readings([contest.debate.arguments for contest in kept], progress)
    polls = [contest.debate.poll for contest in kept]
    debates = [
        Inputs(each, persuasiveness.strengths(each.counts), poll) for each, poll in zip(found, polls, strict=True)
    ]
    return debates, wins, left_out


def _why_not(contest: Contest, seen: set[tuple[str, ...]]) -> str | None:
    if why := missing_side(contest.debate):
        return why
    if contest.winner is None:
        return "has no winner, and no votes both before and after"
    if contest.winner == "tie":
        return "is a tie"
    texts = (contest.debate.question or "", *(argument.text for argument in contest.debate.arguments))
    if texts in seen:
        return "repeats an earlier debate, and so would be tested on what was trained on"
    seen.add(texts)
    return None
