"""The functions behind `psvgraph outcome`."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace

from psvgraph.domain import EN, Debate, Outcome, TrackRecord, check_debate, missing_side
from psvgraph.evaluation.contests import labelled_debates
from psvgraph.graph.records import read_issue
from psvgraph.language.detection import with_languages
from psvgraph.language.embedding import load_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.language.kits import ENGLISH
from psvgraph.pipeline.counting import count
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import parse_debate
from psvgraph.pipeline.startup import working_on
from psvgraph.pipeline.storing import store_change
from psvgraph.report.english import outcome as wording
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.outcome import stored
from psvgraph.stages.outcome.baselines import BASELINES
from psvgraph.stages.outcome.exchange import no_exchange, read_exchange
from psvgraph.stages.outcome.methods import DEFAULT, PAPER, SETTINGS
from psvgraph.stages.outcome.model import KIND, OutcomeModel, fit_model, load_model
from psvgraph.stages.outcome.persuasiveness import load_persuasiveness
from psvgraph.stages.outcome.prediction import predict
from psvgraph.stages.outcome.published import PublishedRow, table_4
from psvgraph.stages.outcome.sketch import sketch
from psvgraph.stages.outcome.stage import predict_export
from psvgraph.stages.outcome.validation import Accuracy, accuracies, cross_validate
from psvgraph.stages.stance.local import local_model
from psvgraph.support import SILENT, File, InputError, Progress, as_paths, as_tuple

__all__ = ["wording"]  # for the command line
REPEATS, SHUFFLES = 5, 20


@dataclass(frozen=True)
class OutcomeEvaluation:
    """`left_out` has the reason for each debate that could not be scored."""

    default: str
    methods: dict[str, Accuracy]
    debates: int
    left_out: list[str]


@dataclass(frozen=True)
class PublishedEvaluation:
    """`majority` is the share of the debates that the more successful side won."""

    rows: list[PublishedRow]
    shuffles: int
    majority: float
    debates: int
    left_out: list[str]


def predict_outcome(source: str | Debate, *, model: File | None = None, progress: Progress = SILENT) -> Outcome:
    """Predict the winner of a stored issue, by its name, and store the result. A `Debate` needs no database.

    A stored issue keeps the `model` for its later runs, until this is called with another one or with none.
    """
    fitted = load_model(model)
    if isinstance(source, Debate):
        return _predict_debate(source, fitted, progress)
    with working_on(source, progress) as graph:
        issue, memory = read_issue(graph, source), Memory(source)
        require_two_sides(issue.debate)
        vectors, parsed = judged(issue), parse_debate(issue.debate, memory, progress)
        prediction = predict_export(vectors, parsed, memory.for_concepts[ENGLISH], fitted)
        new = replace(issue, prediction=prediction, outcome_model=json.dumps(asdict(fitted)) if model else None)
        store_change(graph, issue, vectors, new, count(new, vectors))
    return prediction.outcome


def evaluate_outcome(
    files: File | Iterable[File],
    *,
    methods: Iterable[str] = (),
    repeats: int = REPEATS,
    persuasiveness: File | None = None,
    progress: Progress = SILENT,
) -> OutcomeEvaluation:
    """Cross-validate the methods, by default the paper's, and the baselines on these files' debates together."""
    chosen = _checked(list(as_tuple(methods) or PAPER), repeats)
    debates, wins, left_out = labelled_debates(as_paths(files), chosen, load_persuasiveness(persuasiveness), progress)
    found = accuracies(cross_validate([*BASELINES, *chosen], debates, wins, repeats, progress), wins)
    return OutcomeEvaluation(DEFAULT, found, len(wins), left_out)


def evaluate_outcome_as_published(
    files: File | Iterable[File],
    *,
    shuffles: int = SHUFFLES,
    persuasiveness: File | None = None,
    progress: Progress = SILENT,
) -> PublishedEvaluation:
    """The paper's Table 4 by its own protocol, for the true winners and for shuffled ones.

    Persuasiveness is by the paper's ten features, unless another model is named.
    """
    if shuffles < 1:
        raise InputError("The winners are shuffled at least once.", "Give {shuffles} a number such as 20.")
    scorer = load_persuasiveness(persuasiveness or "paper")
    debates, wins, left_out = labelled_debates(as_paths(files), PAPER, scorer, progress)
    majority = round(float(max(wins.mean(), 1 - wins.mean())), 4)
    return PublishedEvaluation(table_4(debates, wins, shuffles, progress), shuffles, majority, len(wins), left_out)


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
    debates, wins, _ = labelled_debates(paths, [method], scorer, progress)
    model = fit_model(method, debates, wins, repeats, [path.name for path in paths], scorer, progress)
    stored.save(model, KIND, out)
    return model.records["all"]


def require_two_sides(debate: Debate) -> None:
    if why := missing_side(debate):
        raise InputError(f"{debate.name!r} {why}. A winner needs arguments for and against: give each its `side`.")


def _predict_debate(debate: Debate, model: OutcomeModel, progress: Progress) -> Outcome:
    """Only its English arguments take part."""
    debate = with_languages(debate)
    require_two_sides(debate)
    check_debate(debate)
    debate = replace(debate, arguments=tuple(each for each in debate.arguments if each.language == EN))
    parsed = load_parser(progress).parse([argument.text for argument in debate.arguments])
    local_model().load(progress)
    stances = sketch(debate.arguments, parsed, local_model())
    points = read_exchange(debate.arguments, parsed, progress) if model.needs_points else no_exchange(len(parsed))
    return predict(debate, parsed, load_embedder(progress).embed_sentences(parsed), stances, points, model).outcome


def _checked(methods: list[str], repeats: int) -> list[str]:
    if unknown := [method for method in methods if method not in SETTINGS]:
        raise InputError(f"There is no method {unknown[0]!r}. Choose one of: {', '.join(SETTINGS)}.")
    if repeats < 1:
        raise InputError("Cross-validation runs at least once.", "Give {repeats} a number such as 5.")
    return list(dict.fromkeys(methods))
