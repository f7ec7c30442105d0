"""Fits psvgraph/stages/points/vectors.npz: `python -m benchmarks.points.fit_vectors DATA`."""

import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

from benchmarks import lora
from benchmarks.points.data import UNDECIDED, Issue, argkp
from benchmarks.points.packed import Packed
from psvgraph.stages.points import vectors
from psvgraph.support import paths

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
RANK, RATE, TEXTS = 8, 1.5e-3, 32  # More epochs, and Perspectrum, were no better on the tuning issues.
_LONGEST = 96


class Batch(NamedTuple):
    """Texts on one issue, and all of its points."""

    texts: list[str]
    points: list[str]
    match: NDArray[np.int64]


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL, cache_dir=paths.cache() / "models")
        self.bert = AutoModel.from_pretrained(MODEL, cache_dir=paths.cache() / "models", add_pooling_layer=False)
        lora.adapt(self.bert, lambda name: not name.endswith(("key", "attention.output.dense")), RANK)
        self.eval()

    def embed(self, texts: Sequence[str]) -> torch.Tensor:
        packed = Packed(self.tokenizer(list(texts), truncation=True, max_length=_LONGEST)["input_ids"])
        states = self.bert.embeddings(input_ids=packed.ids[None], position_ids=packed.positions[None])[0]
        for layer in self.bert.encoder.layer:
            own = layer.attention.self
            context = packed.attend(own.query(states), own.key(states), own.value(states), own.num_attention_heads)
            states = layer.attention.output(context, states)
            states = layer.output(layer.intermediate(states), states)
        sums = torch.zeros(len(texts) + 1, states.shape[1]).index_add(0, packed.owners, states.float())
        return torch.nn.functional.normalize(sums[:-1])

    def cosines(self, texts: list[str], points: list[str]) -> torch.Tensor:
        """Without the texts' mean direction, as in the product."""
        both = self.embed(texts + points)
        with torch.autocast("cpu", enabled=False):
            mean = torch.nn.functional.normalize(both[: len(texts)].mean(0), dim=0)
            both = torch.nn.functional.normalize(both - (both @ mean)[:, None] * mean)
            return both[: len(texts)] @ both[len(texts) :].T

    def loss(self, batch: Batch) -> torch.Tensor:
        logits, match = 10 * self.cosines(batch.texts, batch.points) - 3, torch.tensor(batch.match)
        decided = match != UNDECIDED
        return torch.nn.functional.binary_cross_entropy_with_logits(logits[decided], match[decided].float())


def argkp_batches(issue: Issue) -> list[Batch]:
    order = random.sample(range(len(issue.texts)), len(issue.texts))
    parts = np.array_split(order, max(1, len(order) // TEXTS))
    return [Batch([issue.texts[r] for r in rows], issue.points, issue.match[rows]) for rows in parts]


def main(data: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)
    training, _ = argkp(data)
    steps = [batch for issue in training for batch in argkp_batches(issue)]
    random.shuffle(steps)
    network = Network()
    lora.fit(network, steps, network.loss, RATE, paths.cache() / "features" / "point-vectors.pt")
    np.savez_compressed(vectors.FILE, **lora.fitted(network.bert))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
