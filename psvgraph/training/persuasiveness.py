"""Fits the persuasiveness model to scored arguments, and measures it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata
from sklearn.model_selection import GroupKFold, KFold
from sklearn.svm import LinearSVR

from psvgraph.domain import Argument
from psvgraph.language.parsing import load_parser
from psvgraph.stages.outcome import stored
from psvgraph.stages.outcome.features import NAMES, ten_features
from psvgraph.stages.outcome.persuasiveness import HIGHEST, KIND, LOWEST, Floats, Persuasiveness, inputs, levels
from psvgraph.stages.read.contests import joined_text
from psvgraph.stages.read.json_records import json_records
from psvgraph.stages.read.table import read_table
from psvgraph.stages.read.text import read_text
from psvgraph.support import SILENT, File, InputError, Progress, as_paths

_FOLDS = 10
_FEWEST = 20


@dataclass(frozen=True)
class PersuasivenessScore:
    """`test` is 10-fold or unseen issues, and `model` ten features or word count.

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


def train_persuasiveness(files: Iterable[File], out: File, *, progress: Progress = SILENT) -> list[PersuasivenessScore]:
    """Fit a model to files of arguments with a `score`, save it as `out`, and return its cross-validated scores."""
    paths = as_paths(files)
    stored.check_target(KIND, out)
    rows = [row for number, path in enumerate(paths) for row in _read(number, path, progress)]
    scores = np.array([row.score for row in rows])
    if len(rows) < _FEWEST or len(set(scores)) < 2:
        raise InputError(f"Training needs at least {_FEWEST} arguments, with different scores. Bring more.")
    with progress.stage("Reading sentences", len(rows)) as advance:
        parsed = load_parser(progress).parse([row.argument.text for row in rows], advance)
    counts = np.array([ten_features(row.argument, text) for row, text in zip(rows, parsed, strict=True)])
    words = np.array([[len(row.argument.text.split())] for row in rows])

    relative = not set(scores) <= set(range(LOWEST, HIGHEST + 1))
    groups = _members([(row.file, row.motion, row.group) for row in rows])
    labels, features = scores.copy(), {"ten features": np.empty(counts.shape), "word count": np.empty(words.shape)}
    for members in groups:
        features["ten features"][members] = inputs(counts[members], relative)
        features["word count"][members] = inputs(words[members], relative)
        if relative:
            labels[members] = np.floor(HIGHEST * (rankdata(scores[members]) - 0.5) / len(members)) + 1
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
                    predicted[held] = _fit(table[train], labels[train], weights[train]).predict(table[held])
                for number, path in enumerate(paths):
                    own = [members for members in groups if file_of[members[0]] == number]
                    results.append(
                        PersuasivenessScore(path.name, test, name, *_figures(predicted, labels, scores, own))
                    )
    svm = _fit(features["ten features"], labels, weights)
    fitted = dict(zip(NAMES, svm.coef_.round(5).tolist(), strict=True))
    model = Persuasiveness(fitted, round(float(svm.intercept_[0]), 5), relative, [path.name for path in paths])
    stored.save(model, KIND, out)
    return sorted(results, key=lambda result: result.file)


def _fit(table: Floats, labels: Floats, weights: Floats) -> Any:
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
    notes: list[str] = []
    if {".json", ".jsonl"} & set(path.suffixes):
        records = json_records(path, read_text(path, notes))
    else:
        table = read_table(path)
        records = [(row.number, {name.lower(): cell for name, cell in row.cells.items()}) for row in table.rows]
        notes += table.notes
    for note in notes:
        progress.note(note)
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
