"""Fits the persuasiveness model to scored arguments, and measures it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, KFold
from sklearn.svm import LinearSVR

from psvgraph.domain import Argument
from psvgraph.language.embedding import load_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.stages.outcome import stored
from psvgraph.stages.outcome.features import NAMES, ten_features
from psvgraph.stages.outcome.persuasiveness import (
    HIGHEST,
    KIND,
    LOWEST,
    SHIPPED,
    WORDS,
    Floats,
    Persuasiveness,
    levels,
    with_length,
)
from psvgraph.stages.outcome.reading import mean_vector
from psvgraph.stages.read.contests import joined_text
from psvgraph.stages.read.json_records import json_records
from psvgraph.stages.read.table import read_table
from psvgraph.stages.read.text import read_text
from psvgraph.support import SILENT, File, InputError, Note, Progress, as_paths, batches

_FOLDS = 10
_FEWEST = 20
_VECTORS, _PAPER = "sentence vectors", "ten features"
_RIDGE = 10


@dataclass(frozen=True)
class PersuasivenessScore:
    """`test` is 10-fold or unseen issues, and `model` sentence vectors, ten features or word count.

    `error_rate` is the paper's E, and `mean_distance` its ME. `correlation` is Spearman's, within issues.
    """

    file: str
    test: str
    model: str
    error_rate: float
    mean_distance: float
    correlation: float


class _Scored(NamedTuple):
    file: int
    motion: str
    group: str  # Scores are comparable within one.
    argument: Argument
    score: float


def train_persuasiveness(
    files: Iterable[File], out: File, *, model: str = "vectors", progress: Progress = SILENT
) -> list[PersuasivenessScore]:
    """Fit a model to files of arguments with a `score`, save it as `out`, and return cross-validated scores.

    The `model` is `vectors` or `paper`. Both are scored.
    """
    if model not in SHIPPED:
        raise InputError(f"There is no persuasiveness model {model!r}.", "Give {model} vectors or paper.")
    paths = as_paths(files)
    stored.check_target(KIND, out)
    rows = [row for number, path in enumerate(paths) for row in _read(number, path, progress)]
    scores = np.array([row.score for row in rows])
    if len(rows) < _FEWEST or len(set(scores)) < 2:
        raise InputError(f"Training needs at least {_FEWEST} arguments, with different scores. Bring more.")
    counts, words, meanings = measures([row.argument for row in rows], progress)
    features = {
        _PAPER: np.log1p(counts),
        "word count": np.log1p(words[:, None]),
        _VECTORS: with_length(meanings, words),
    }

    relative = not set(scores) <= set(range(LOWEST, HIGHEST + 1))
    groups = _members([(row.file, row.motion, row.group) for row in rows])
    labels = scores.copy()
    for members in groups if relative else ():
        labels[members] = np.floor(HIGHEST * (rankdata(scores[members]) - 0.5) / len(members)) + 1
        for table in features.values():
            table[members] -= table[members].mean(axis=0)
    if relative:
        progress.note("The scores are not whole numbers from 1 to 6, so each issue's are cut into six equal parts.")

    file_of = np.array([row.file for row in rows])
    weights = len(rows) / len(paths) / np.bincount(file_of)[file_of]  # Each file counts the same.
    results = []
    with progress.stage("Cross-validating"):
        for test, folds in _tests(rows, progress).items():
            for name, table in features.items():
                predicted = np.empty(len(rows))
                for train, held in folds:
                    predicted[held] = _fit(name, table[train], labels[train], weights[train]).predict(table[held])
                for number, path in enumerate(paths):
                    own = [members for members in groups if file_of[members[0]] == number]
                    results.append(
                        PersuasivenessScore(path.name, test, name, *_figures(predicted, labels, scores, own))
                    )
    name, names = (_VECTORS, [WORDS]) if model == "vectors" else (_PAPER, list(NAMES))
    fitted = _fit(name, features[name], labels, weights)
    found, intercept = fitted.coef_.round(5).tolist(), round(float(np.squeeze(fitted.intercept_)), 5)
    named, vector = dict(zip(names, found[-len(names) :], strict=True)), found[: -len(names)]
    stored.save(Persuasiveness(named, intercept, relative, [path.name for path in paths], vector), KIND, out)
    return sorted(results, key=lambda result: result.file)


def measures(arguments: Sequence[Argument], progress: Progress) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Each argument's ten counts, its number of words, and the mean of its sentences' vectors."""
    counts, meanings = list[list[int]](), list[NDArray[np.float32]]()
    with progress.stage("Reading sentences", len(arguments)) as advance:
        for some in batches(arguments, 1000):
            parsed = load_parser(progress).parse([each.text for each in some], advance)
            counts += [ten_features(each, text) for each, text in zip(some, parsed, strict=True)]
            meanings += map(mean_vector, load_embedder(progress).embed_sentences(parsed))
    return np.array(counts), np.array([len(each.text.split()) for each in arguments]), np.array(meanings)


def _fit(name: str, table: Floats, labels: Floats, weights: Floats) -> Any:
    if name == _VECTORS:
        return Ridge(_RIDGE).fit(table, labels, weights)
    return LinearSVR(loss="squared_epsilon_insensitive", dual=False, intercept_scaling=10).fit(table, labels, weights)


def _tests(rows: Sequence[_Scored], progress: Progress) -> dict[str, list[Any]]:
    tests = {"10-fold": list(KFold(_FOLDS, shuffle=True, random_state=0).split(rows))}
    motions = [row.motion.casefold() for row in rows]
    if len(set(motions)) > 1:
        splitter = GroupKFold(min(_FOLDS, len(set(motions))), shuffle=True, random_state=0)
        tests["unseen issues"] = list(splitter.split(rows, groups=motions))
    else:
        progress.note("All arguments have one `motion`, so the model cannot be tested on unseen issues.")
    return tests


def _figures(predicted: Floats, labels: Floats, scores: Floats, groups: list[NDArray[np.intp]]) -> list[float]:
    rows = np.concatenate(groups)
    distances = np.abs(levels(predicted[rows]) - labels[rows])
    ranks = [np.concatenate([(rankdata(each[g]) - 0.5) / len(g) - 0.5 for g in groups]) for each in (predicted, scores)]
    correlation = ranks[0] @ ranks[1] / (np.linalg.norm(ranks[0]) * np.linalg.norm(ranks[1]) or 1)
    return [round(float(figure), 4) for figure in ((distances > 0).mean(), distances.mean(), correlation)]


def _members(keys: Sequence[object]) -> list[NDArray[np.intp]]:
    members: dict[object, list[int]] = {}
    for row, key in enumerate(keys):
        members.setdefault(key, []).append(row)
    return [np.array(rows) for rows in members.values()]


def _read(file: int, path: Path, progress: Progress) -> list[_Scored]:
    notes: list[Note] = []
    if {".json", ".jsonl"} & set(path.suffixes):
        records = json_records(path, read_text(path, notes))
    else:
        table = read_table(path)
        records = [(row.number, {name.lower(): cell for name, cell in row.cells.items()}) for row in table.rows]
        notes += table.notes
    for note in notes:
        progress.tell(note)
    rows = []
    for number, record in records:
        text, assertion = joined_text(record, f"Row {number} of {path}")
        try:
            score = float(record["score"])
        except (KeyError, TypeError, ValueError):
            score = math.nan
        if not (text and math.isfinite(score)):
            raise InputError(f"Row {number} of {path} needs a `text` or a `justification`, and a number as `score`.")
        motion, group = (str(record.get(key) or "") for key in ("motion" if "motion" in record else "issue", "group"))
        rows.append(_Scored(file, motion, group, Argument(str(number), text, columns={"assertion": assertion}), score))
    if not rows:
        raise InputError(f"{path} has only a header. Add rows with a text and a score.")
    return rows
