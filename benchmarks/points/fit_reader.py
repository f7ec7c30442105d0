"""Fits a kit's point-reader.npz: `python -m benchmarks.points.fit_reader DATA KIT`.

It takes passes over debates, over coded answers, and over wordings as the finder offers them. Each repeats some of what
came before, and its result is kept in the cache.
"""

import random
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from benchmarks import lora
from benchmarks.languages.graded import graded_parts
from benchmarks.points.coded import coded_questions
from benchmarks.points.coded_pairs import coded_pairs, compared_pairs, review_pairs
from benchmarks.points.judged import judged_parts
from benchmarks.points.packed import Packed
from benchmarks.points.pairs import Pair, debate_pairs
from psvgraph.language.embedding import load_embedder
from psvgraph.language.kits import ENGLISH, KITS, MULTILINGUAL, Kit
from psvgraph.support import batches, paths

EPOCHS, RANK, RATE, PAIRS = 2, 16, 8e-4, {ENGLISH: 32, MULTILINGUAL: 20}
FROZEN = {ENGLISH: 3, MULTILINGUAL: 6}  # The lowest layers stay as they are, which saves their backward pass.
# The classifier's rows that denies, silent and makes start from. The English model knows only entailment from the rest.
_ROWS = {ENGLISH: [1, 1, 0], MULTILINGUAL: [2, 1, 0]}
_LONGEST = 112


class Network(torch.nn.Module):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        name, folder = kit.point_reader.model, paths.cache() / "models"
        self.tokenizer = AutoTokenizer.from_pretrained(name, cache_dir=folder)
        model = AutoModelForSequenceClassification.from_pretrained(name, cache_dir=folder, dtype=torch.float32)
        self.deberta, self.pooler = model.deberta, model.pooler.dense
        lora.adapt(self.deberta, lambda name: int(name.split(".")[2]) >= FROZEN[kit] and "key" not in name, RANK)
        self.classifier = torch.nn.Linear(self.pooler.out_features, 3)
        self.classifier.weight.data = model.classifier.weight.data[_ROWS[kit]]
        self.classifier.bias.data = model.classifier.bias.data[_ROWS[kit]] - torch.tensor([1.0, 0.0, 0.0])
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


def passes(data: Path, kit: Kit) -> Iterator[tuple[str, list[Pair], float]]:
    """Each with its name and its rate. The multilingual model is four times as large, and gets far fewer pairs.

    So few reviews taught it no grading, and the product does not ask it for any.
    """
    # Each epoch draws its own pairs and wordings.
    drawn = [debate_pairs(data, load_embedder()) for _ in range(EPOCHS if kit == ENGLISH else 1)]
    debates = [pair for epoch in drawn for pair in random.sample(epoch, len(epoch))]
    judged = [each for each in judged_parts(data) if not each.is_tuning]
    coded, reviews = coded_pairs(coded_questions(data)[0], load_embedder()), review_pairs(judged)
    compared, some = list(compared_pairs(judged)), random.sample
    if kit == ENGLISH:
        yield "debates", debates, RATE
        yield "coded", some(coded, 36000) + some(reviews, 11000) + debates[-4500:], RATE * 0.8
        yield "offered", some(compared, 15000) + some(coded, 3500) + some(reviews, 5000) + debates[:1500], RATE / 2
    else:
        yield "coded", some(coded, 4200) + some(compared, 2200) + some(reviews, 600) + debates[:600], RATE * 0.8
        others = review_pairs([each for each in graded_parts(data) if not each.is_tuning])
        yield "offered", some(others, 2000) + some(compared, 1200) + some(coded, 600), RATE / 2


def main(data: Path, kit: Kit) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)
    network, folder = Network(kit), paths.cache() / "features"
    for name, pairs, rate in passes(data, kit):
        random.shuffle(pairs)
        kept = folder / f"{kit.name}-point-reader-{name}.npz"
        lora.fit_once(network, list(batches(pairs, PAIRS[kit])), network.loss, rate, kept)
    np.savez_compressed(kit.file("point-reader"), **lora.fitted(network))


if __name__ == "__main__":
    main(Path(sys.argv[1]), KITS[sys.argv[2]])
