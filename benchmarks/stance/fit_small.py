"""Fits the small English stance model: `python -m benchmarks.stance.fit_small DATA`."""

import random
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from scipy.special import log_softmax
from sklearn.metrics import f1_score

from benchmarks.readers.network import SLOTS, Network
from benchmarks.readers.tokens import Tokens, of_stances
from benchmarks.readers.training import Chances, fit, logits_of
from benchmarks.stance.coded import coded_answers, hard_answers
from benchmarks.stance.examples import Example, checking, epoch, examples_of, varied
from benchmarks.stance.frames import filled_frames
from psvgraph.language.kits import SMALL_STANCES
from psvgraph.language.networks.hub import model_files
from psvgraph.support import SILENT

EPOCHS, FROZEN, TOKENS, RATE = 3, 3, 800, 1.3e-4
_TEMPERATURES = np.arange(1, 3, 0.1)


def lessons(examples: Sequence[Example], tokenizer: Path) -> tuple[Tokens, Chances]:
    targets = np.zeros((len(examples), SLOTS, 3), dtype=np.float32)
    for rows, example in zip(targets, examples, strict=True):
        for row, (label, weight) in zip(rows, example.concepts.values(), strict=False):
            row[label] = weight
    return of_stances([(each.question, each.text, list(each.concepts)) for each in examples], tokenizer), targets


def main(data: Path) -> None:
    torch.manual_seed(0)
    dice, tuned = random.Random(0), SMALL_STANCES
    assert tuned.changes
    weights, tokenizer = model_files(tuned.model, SILENT)
    coded, examples = examples_of([*coded_answers(data), *hard_answers()]), []
    for _ in range(EPOCHS):
        examples += [*epoch(data, dice), *(varied(each, dice) for each in coded)]
        examples += [*filled_frames(coded, dice), *filled_frames(coded, dice)]
    network, (tokens, targets) = Network(weights, tuned.layers, FROZEN), lessons(examples, tokenizer)
    np.savez_compressed(tuned.changes, **fit(network, tokens, targets, tokens.sizes.sum() // TOKENS, TOKENS, RATE))

    for name, pairs in checking(data).items():
        tokens, targets = lessons(examples_of(pairs), tokenizer)
        labelled = targets.any(axis=2)
        logits, truth = logits_of(network, tokens, SLOTS)[labelled], targets[labelled]
        best = _TEMPERATURES[np.argmax([(log_softmax(logits / each, axis=1) * truth).sum() for each in _TEMPERATURES])]
        score = f1_score(truth.argmax(axis=1), logits.argmax(axis=1), average="macro")
        print(f"{name}: macro F1 {score:.3f}, least log-loss at a temperature of {best:.1f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
