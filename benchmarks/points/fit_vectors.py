"""Fits a kit's point-vectors.npz: `python -m benchmarks.points.fit_vectors DATA KIT`."""

import random
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

from benchmarks import lora
from benchmarks.points.coded import Question, coded_questions
from benchmarks.points.data import UNDECIDED, Issue, argkp
from benchmarks.points.packed import Packed
from psvgraph.language.kits import ENGLISH, KITS, MULTILINGUAL, Kit
from psvgraph.stages.points.pieces import pieces_of, spelt_out
from psvgraph.support import paths

EPOCHS, RANK, RATE, TEXTS = {ENGLISH: 2, MULTILINGUAL: 1}, 32, 1e-3, 32
FROZEN = {ENGLISH: 0, MULTILINGUAL: 6}  # The lower layers bring the languages together, and English would undo that.
_LONGEST = 96


class Batch(NamedTuple):
    """Texts on one question, each in pieces, and all of its points. `match` is 1, 0 or `UNDECIDED` for each pair."""

    texts: list[list[str]]
    points: list[str]
    is_topic: list[bool]
    match: NDArray[np.int64]


class Network(torch.nn.Module):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(kit.vectors.model, cache_dir=paths.cache() / "models")
        self.bert = AutoModel.from_pretrained(
            kit.vectors.model, cache_dir=paths.cache() / "models", add_pooling_layer=False
        )

        def is_fitted(name: str) -> bool:
            return int(name.split(".")[2]) >= FROZEN[kit] and not name.endswith(("key", "attention.output.dense"))

        lora.adapt(self.bert, is_fitted, RANK)
        self.bert.offsets = torch.nn.Parameter(torch.tensor([-4.0, -3.0]))  # for a claim, and for a topic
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

    def cosines(self, texts: list[list[str]], points: list[str]) -> torch.Tensor:
        """Those of each text's nearest piece, without the pieces' mean direction, as in the product."""
        pieces = [piece for text in texts for piece in text]
        both = self.embed(pieces + points)
        with torch.autocast("cpu", enabled=False):
            mean = torch.nn.functional.normalize(both[: len(pieces)].mean(0), dim=0)
            both = torch.nn.functional.normalize(both - (both @ mean)[:, None] * mean)
            cosines = both[: len(pieces)] @ both[len(pieces) :].T
            return torch.stack([own.amax(0) for own in torch.split(cosines, [len(text) for text in texts])])

    def loss(self, batch: Batch) -> torch.Tensor:
        """Each pair is told right, and a maker ranks above the others, both among texts and among points."""
        logits = 10 * self.cosines(batch.texts, batch.points) + self.bert.offsets[torch.tensor(batch.is_topic).long()]
        makes, silent = torch.tensor(batch.match == 1), torch.tensor(batch.match == 0)
        loss = 4 * torch.nn.functional.binary_cross_entropy_with_logits(
            logits[makes | silent], makes[makes | silent].float()
        )
        for axis in (0, 1):
            others = logits.masked_fill(~silent, -1e4).logsumexp(axis, keepdim=True)
            loss += torch.nn.functional.softplus(others - logits)[makes].sum() / max(1, int(makes.sum())) / 2
        return loss


def argkp_batches(issue: Issue) -> Iterator[Batch]:
    for rows in _shuffled_parts(len(issue.texts)):
        yield Batch([[issue.texts[r]] for r in rows], issue.points, [False] * len(issue.points), issue.match[rows])


def coded_batches(question: Question) -> Iterator[Batch]:
    """Each has a random wording of each code. A denial is near its claim too, and is left to the reader."""
    for rows in _shuffled_parts(len(question.texts)):
        choices = [
            random.choices(range(3), (2, 2, 1) if code.kind == "topic" else (3, 1, 2))[0] for code in question.codes
        ]
        points = [spelt_out(code.wordings[c]) for code, c in zip(question.codes, choices, strict=True)]
        match = np.where(question.values[rows] < 0, UNDECIDED, question.values[rows])
        yield Batch([_cut(question.texts[r]) for r in rows], points, [c.kind == "topic" for c in question.codes], match)


def _cut(text: str) -> list[str]:
    """Into sentences or, by chance, into smaller pieces."""
    sentences = re.split(r"(?<=[.!?])\s+", text)
    return sentences if random.random() < 0.6 else [piece for each in sentences for piece in pieces_of(each)]


def _shuffled_parts(size: int) -> list[NDArray[np.int64]]:
    return np.array_split(random.sample(range(size), size), max(1, round(size / TEXTS)))


def main(data: Path, kit: Kit) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)
    (issues, _), (questions, _) = argkp(data), coded_questions(data)
    debates = [batch for issue in issues for batch in argkp_batches(issue)]
    random.shuffle(debates)
    steps = []
    for epoch in range(EPOCHS[kit]):  # More than one pass over ArgKP is no better on its tuning issues.
        some = [batch for question in questions for batch in coded_batches(question)] + debates[epoch::2]
        steps += random.sample(some, len(some))
    network = Network(kit)
    lora.fit(network.bert, steps, network.loss, RATE, paths.cache() / "features" / f"{kit.name}-point-vectors.pt")
    np.savez_compressed(kit.file("point-vectors"), **lora.fitted(network.bert))


if __name__ == "__main__":
    main(Path(sys.argv[1]), KITS[sys.argv[2]])
