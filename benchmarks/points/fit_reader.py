"""Fits psvgraph/stages/points/reader.npz: `python -m benchmarks.points.fit_reader DATA`.

It takes passes over debates, over coded answers, and over wordings as the finder offers them. Each repeats some of what
came before, and its result is kept in the cache.
"""

import random
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from benchmarks import lora
from benchmarks.points.coded_pairs import coded_pairs, compared_pairs, review_pairs
from benchmarks.points.judged import judged_parts
from benchmarks.points.packed import Packed
from benchmarks.points.pairs import Pair, debate_pairs
from psvgraph.language.embedding import load_embedder
from psvgraph.stages.points import reader
from psvgraph.support import batches, paths

EPOCHS, RANK, RATE, PAIRS = 2, 16, 8e-4, 32
FROZEN = 3  # The lowest layers stay as they are, which saves their backward pass.
_LONGEST = 112


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        folder = paths.cache() / "models"
        self.tokenizer = AutoTokenizer.from_pretrained(reader.MODEL, cache_dir=folder)
        model = AutoModelForSequenceClassification.from_pretrained(reader.MODEL, cache_dir=folder, dtype=torch.float32)
        self.deberta, self.pooler = model.deberta, model.pooler.dense
        lora.adapt(self.deberta, lambda name: int(name.split(".")[2]) >= FROZEN and "key" not in name, RANK)
        # The model knows entailment from the rest. Denies and silent both start as the rest.
        self.classifier = torch.nn.Linear(self.pooler.out_features, 3)
        self.classifier.weight.data = model.classifier.weight.data[[1, 1, 0]]
        self.classifier.bias.data = model.classifier.bias.data[[1, 1, 0]] - torch.tensor([1.0, 0.0, 0.0])
        self.eval()

    def logits(self, texts: Sequence[str], points: Sequence[str]) -> torch.Tensor:
        packed = Packed(self.tokenizer(list(texts), list(points), truncation=True, max_length=_LONGEST)["input_ids"])
        states = self.deberta.embeddings.LayerNorm(self.deberta.embeddings.word_embeddings(packed.ids))
        table = self.deberta.encoder.get_rel_embedding()
        table = table[len(table) // 2 - _LONGEST : len(table) // 2 + _LONGEST]
        for layer in self.deberta.encoder.layer:
            own = layer.attention.self
            projected = own.query_proj(states), own.key_proj(states), own.value_proj(states)
            context = packed.attend(*projected, own.num_attention_heads, (own.query_proj(table), own.key_proj(table)))
            if layer is self.deberta.encoder.layer[-1]:
                context, states = context[packed.starts], states[packed.starts]
            states = layer.attention.output(context, states)
            states = layer.output(layer.intermediate(states), states)
        logits: torch.Tensor = self.classifier(torch.nn.functional.gelu(self.pooler(states))).float()
        return logits

    def loss(self, pairs: Sequence[Pair]) -> torch.Tensor:
        chances = self.logits([pair.text for pair in pairs], [pair.point for pair in pairs]).softmax(1)
        return -(chances * torch.tensor([pair.label for pair in pairs])).sum(1).log().mean()


def main(data: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)
    network, folder = Network(), paths.cache() / "features"
    # Each epoch draws its own pairs and wordings.
    drawn = [debate_pairs(data, load_embedder()) for _ in range(EPOCHS)]
    debates = [pair for epoch in drawn for pair in random.sample(epoch, len(epoch))]
    judged = [each for each in judged_parts(data) if not each.is_tuning]
    coded, reviews = coded_pairs(data, load_embedder()), review_pairs(judged)
    compared = list(compared_pairs(judged))
    passes = {
        "debates": (debates, RATE),
        "coded": (random.sample(coded, 36000) + random.sample(reviews, 11000) + debates[-4500:], RATE * 0.8),
        "offered": (
            random.sample(compared, 15000) + random.sample(coded, 3500) + random.sample(reviews, 5000) + debates[:1500],
            RATE / 2,
        ),
    }
    for name, (pairs, rate) in passes.items():
        if not (kept := folder / f"point-reader-{name}.npz").exists():
            random.shuffle(pairs)
            lora.fit(network, list(batches(pairs, PAIRS)), network.loss, rate, kept.with_suffix(".pt"))
            np.savez(kept, **lora.fitted(network))
        with np.load(kept) as weights:
            network.load_state_dict({key: torch.tensor(weights[key]) for key in weights}, strict=False)
    np.savez_compressed(reader.FILE, **lora.fitted(network))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
