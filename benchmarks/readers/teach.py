"""Has the large models label the themes: `python -m benchmarks.readers.teach WORK draw|stances|pairs`.

The teacher of stances is the product's large model. That of pairs is the same pretrained one, fitted here on the labels.
"""

import random
import sys
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.special import softmax

from benchmarks.readers import drawing, scores
from benchmarks.readers.lessons import PairLesson, StanceLesson, Theme, read, write
from benchmarks.readers.network import DEVICE, SLOTS, Network
from benchmarks.readers.tokens import of_pairs, of_stances, of_texts, on_device
from benchmarks.readers.training import Chances, fit, logits_of, padded
from psvgraph.language.kits import ENGLISH, LARGE_STANCES
from psvgraph.language.networks.hub import model_files
from psvgraph.support import SILENT

_SECONDS, _RATE, _TOKENS = 75, 4e-5, 8000  # On an H100, that is about three epochs.


def draw(work: Path) -> None:
    """The lessons of a theme that is translated start with its language, and keep their texts in parts."""
    random.seed(0)
    themes = [Theme(*row) for row in read(work, "themes")]
    others = [(language, Theme(*row)) for language, row in read(work, "translated-themes")]
    vectors = _vectors(list({text for each in (*themes, *(x for _, x in others)) for text in drawing.texts_in(each)}))
    stances = [("", *case) for each in themes for case in drawing.stance_cases(each, vectors, 3, 0.1)]
    stances += [(code, *case) for code, each in others for case in drawing.stance_cases(each, vectors, 10, 0.45)]
    write(work, "drawn-stances", stances)
    pairs = [("", *case) for each in themes for case in drawing.point_cases(each, vectors, 12, 0.1)]
    pairs += [
        (code, *case)
        for share in (0, 0.9)
        for code, each in others
        for case in drawing.point_cases(each, vectors, 12, share)
    ]
    write(work, "drawn-pairs", pairs)
    write(work, "drawn-reviews", (pair for each in themes for pair in drawing.reviews(each)))


def _vectors(texts: list[str]) -> dict[str, NDArray[np.float32]]:
    weights, tokenizer = model_files(ENGLISH.vectors.model, SILENT)
    network = Network(weights, [ENGLISH.vectors.layers], changes=ENGLISH.vectors.changes)
    tokens, found = of_texts(texts, tokenizer), torch.zeros(len(texts), 384, device=DEVICE)
    with torch.no_grad():
        for rows in tokens.batches(np.arange(len(texts)), 50_000):
            batch = tokens.batch(rows)
            found[on_device(rows)] = (network.states(batch)[0].float() * (batch.owners == 0)[..., None]).sum(1)
    return dict(zip(texts, torch.nn.functional.normalize(found).cpu().numpy(), strict=True))


def stances(work: Path) -> None:
    """Where there is a label, it has half of the say."""
    weights, tokenizer = model_files(LARGE_STANCES.model, SILENT)
    network = Network(weights, [LARGE_STANCES.layers], changes=LARGE_STANCES.changes)
    with np.load(LARGE_STANCES.changes) as fitted:
        for name, each in network.heads.named_parameters():
            each.data = torch.tensor(fitted[f"heads.{name}"], device=DEVICE).float() / LARGE_STANCES.temperature
    scores.on_stances(network, [StanceLesson(*row) for row in read(work, "tuning-stances")], tokenizer, "teacher")
    labelled, drawn = [StanceLesson(*row) for row in read(work, "stances")], read(work, "drawn-stances")
    cases = [
        *(each[:3] for each in labelled),
        *((question, " ".join(parts), some) for _, question, parts, some in drawn),
    ]
    said = softmax(logits_of(network, of_stances(cases, tokenizer), SLOTS), axis=2)
    said *= np.arange(SLOTS)[:, None] < np.array([len(each[2]) for each in cases])[:, None, None]
    said[: len(labelled)] = (said[: len(labelled)] + padded([each.targets for each in labelled])) / 2
    _keep(work, "stances", said)


def pairs(work: Path) -> None:
    weights, tokenizer = model_files(LARGE_STANCES.model, SILENT)
    network, labelled = Network(weights, [12]), [PairLesson(*row) for row in read(work, "pairs")]
    targets = np.array([[each.target] for each in labelled], dtype=np.float32)
    tokens = of_pairs([each[:2] for each in labelled], tokenizer)
    fit(network, tokens, targets, lambda: np.arange(len(labelled)), _RATE, _SECONDS, _TOKENS, rounded=False)
    temperature = scores.on_pairs(
        network, [PairLesson(*row) for row in read(work, "tuning-pairs")], tokenizer, "teacher"
    )
    cases = [each[:2] for each in labelled] + [(text, point) for text, point in read(work, "drawn-reviews")]
    cases += [
        (" ".join(parts), drawing.asked(text, is_topic)) for _, parts, text, is_topic in read(work, "drawn-pairs")
    ]
    said = softmax(logits_of(network, of_pairs(cases, tokenizer), 1) / temperature, axis=2)
    allowed = said[: len(labelled)] * targets + 1e-9 * targets
    said[: len(labelled)] = (said[: len(labelled)] + allowed / allowed.sum(axis=2, keepdims=True)) / 2
    _keep(work, "pairs", said)


def _keep(work: Path, name: str, said: Chances) -> None:
    """A row for each labelled lesson, then for each drawn review if these are pairs, and then for each drawn lesson."""
    np.savez_compressed(work / f"taught-{name}.npz", chances=np.round(said * 255).astype(np.uint8))


if __name__ == "__main__":
    {"draw": draw, "stances": stances, "pairs": pairs}[sys.argv[2]](Path(sys.argv[1]))
