"""Training as a whole: from labelled files to a model's folder."""

import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

from psvgraph.domain import STANCES
from psvgraph.evaluation.metrics import StanceScores, stance_scores
from psvgraph.stages.stance.trained import folder
from psvgraph.support import SILENT, File, InputError, Progress, note
from psvgraph.training import sources
from psvgraph.training.dataset import Dataset, build_dataset

LOSSES = ("paper", "cross-entropy")
_MOST_CHECKED = 400  # With a limit, checks must not take longer than the training between them.
_NEARLY_ALL = 0.95
_CLASS_WEIGHTS = ((1.0, 1.0, 1.0), (1.33, 1.0, 1.0), (1.0, 1.0, 1.33))


@dataclass(frozen=True)
class TrainingResult:
    """`stance_model` is the name stored with the model's stances, and `test` its scores on the test part."""

    folder: Path
    stance_model: str
    test: StanceScores

    @property
    def collapsed_to(self) -> str | None:
        """The one stance that the model gives to nearly all test pairs, those with other labels included."""
        for stance in STANCES:
            others = [given for label, given in self.test.confusion.items() if label != stance]
            pairs = sum(sum(given.values()) for given in others)
            if pairs and sum(given[stance] for given in others) >= _NEARLY_ALL * pairs:
                return stance
        return None


def train_stance(
    out: File,
    *,
    semeval: File | None = None,
    valueeval: File | None = None,
    pairs: File | None = None,
    base_model: File = "cardiffnlp/twitter-roberta-base-sentiment-latest",
    ensemble: bool = False,
    runs: int = 1,
    limit: int | None = None,
    freeze: int = 0,
    seed: int = 0,
    loss: str = "paper",
    progress: Progress = SILENT,
) -> TrainingResult:
    """Fine-tune a stance model and save it in the folder `out`. The settings are those of `psvgraph train stance`."""
    folder.require_extra("Training")
    for option, value, least in (("{runs}", runs, 1), ("{limit}", limit, 1), ("{freeze}", freeze, 0)):
        if value is not None and value < least:
            raise InputError(f"{value} is too few.", f"Give {option} {least} or more.")
    if loss not in LOSSES:
        raise InputError(f"There is no loss {loss!r}.", "Give {loss} {known}.", known=" or ".join(LOSSES))
    folder.check_destination(Path(out))
    data = _dataset(semeval, valueeval, pairs, limit, seed, progress)

    from psvgraph.stages.stance.pairs import predict_pairs
    from psvgraph.stages.stance.trained.model import TrainedModel
    from psvgraph.training.base import BaseModel
    from psvgraph.training.fitting import check_lengths, save_best_run
    from psvgraph.training.loss import Loss

    base, dice = BaseModel(str(base_model), freeze, progress), Random(seed)
    check_lengths(base, data, progress)
    members = len(_CLASS_WEIGHTS) if ensemble else 1
    settings = {"runs": runs, "limit": limit, "freeze": freeze, "seed": seed, "loss": loss}
    with folder.replacing(Path(out)) as new:
        for member, weights in zip(folder.member_folders(new, members), _CLASS_WEIGHTS, strict=False):
            best = save_best_run(member, base, data, Loss(loss, weights), runs, limit, dice, progress)
            folder.write_manifest(member, 1, {**settings, "class_weights": weights, "best_check": best._asdict()})
        if ensemble:
            folder.write_manifest(new, members, settings)
    model = TrainedModel(Path(out))
    predicted = predict_pairs([(text, concept) for text, concept, _ in data.test], model, progress)
    result = TrainingResult(Path(out), model.name, stance_scores([pair.label for pair in data.test], predicted))
    if result.collapsed_to:
        warning = "Warning: the model answers {stance!r} on nearly every test pair, so it has learnt nothing."
        advice = "Do not use it. Train on more pairs, with a higher {limit} or a lower {freeze}, or try another {loss}."
        progress.tell(note("collapsed", warning, advice=advice, stance=result.collapsed_to))
    return result


def _dataset(
    semeval: File | None, valueeval: File | None, pairs: File | None, limit: int | None, seed: int, progress: Progress
) -> Dataset:
    if not (semeval or valueeval or pairs):
        raise InputError("There is nothing to train on.", "Give at least one of {semeval}, {valueeval} and {pairs}.")
    data = build_dataset(
        sources.read_tweets(semeval, progress) if semeval else [],
        sources.read_value_arguments(valueeval, progress) if valueeval else [],
        sources.read_instances(pairs, progress) if pairs else [],
        seed,
    )
    progress.note("There are {:,} training, {:,} development and {:,} test pairs.".format(*map(len, data)))
    for label in sorted(set(range(len(STANCES))) - {pair.label for pair in data.train}):
        progress.note(f"No training pair is labelled {STANCES[label]!r}, so the model cannot learn that stance.")
    if limit is None:
        return data
    most = math.ceil(limit / 8)
    progress.note(f"With this limit, a run ends after {limit:,} instances, and is scored on at most {most:,} pairs.")
    return Dataset(data.train, data.development[: min(most, _MOST_CHECKED)], data.test[:most])
