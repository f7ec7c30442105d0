"""Fits the multilingual kit's grader.npz: `python -m benchmarks.languages.fit_grader DATA`.

It prints how well the result tells the good wordings of the tuning questions from the others.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from scipy.special import softmax
from sklearn.metrics import roc_auc_score

from benchmarks.languages.graded import graded_parts, written_parts
from benchmarks.points.judged import Judged
from benchmarks.readers.network import Network
from benchmarks.readers.tokens import Tokens, of_pairs
from benchmarks.readers.training import Chances, fit, logits_of
from psvgraph.language.kits import MULTILINGUAL
from psvgraph.language.networks.hub import model_files
from psvgraph.stages.points.pieces import for_grader
from psvgraph.stages.points.screens import GRADES
from psvgraph.support import SILENT

FROZEN, STEPS, TOKENS, RATE = 3, 600, 640, 1.5e-4
TASKS = ("labels", "wordings")


def lessons(judged: Sequence[Judged], tasks: Sequence[str], tokenizer: Path) -> tuple[Tokens, Chances]:
    """The three answers stand for bad, fair and good."""
    marked = [(task, *item) for each in judged for task in tasks for item in each.marks[task].items()]
    targets = np.eye(3, dtype=np.float32)[[{"G": 2, "F": 1}.get(mark, 0) for _, _, mark in marked], None]
    return of_pairs([for_grader(text, task == "labels") for task, text, _ in marked], tokenizer), targets


def main(data: Path) -> None:
    torch.manual_seed(0)
    grader, real = MULTILINGUAL.grader, graded_parts(data)
    assert grader and grader.changes
    weights, tokenizer = model_files(grader.model, SILENT)
    network, fitting = (
        Network(weights, grader.layers, FROZEN),
        [x for x in (*real, *written_parts()) if not x.is_tuning],
    )
    np.savez_compressed(grader.changes, **fit(network, *lessons(fitting, TASKS, tokenizer), STEPS, TOKENS, RATE))
    for task in TASKS:
        tokens, targets = lessons([each for each in real if each.is_tuning], [task], tokenizer)
        grades = softmax(logits_of(network, tokens, 1)[:, 0], axis=1) @ GRADES
        print(f"{task}: ROC-AUC {roc_auc_score(targets[:, 0, 2], grades):.2f} on {len(grades)} of real answers")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
