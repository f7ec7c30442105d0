"""The stance model in PyTorch, with the same trunk and branches as its ONNX graph."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.linalg import block_diag
from transformers import AutoModel

from benchmarks import lora
from benchmarks.stance.examples import Example
from psvgraph.language.kits import ENGLISH, MULTILINGUAL, Kit
from psvgraph.language.networks.hub import PINNED, model_files
from psvgraph.language.networks.layout import Layout, lay_out
from psvgraph.language.networks.runtime import open_tokenizer
from psvgraph.stages.stance.prompt import Prompts
from psvgraph.support import SILENT, paths

RANK = 16
FROZEN = {ENGLISH: 3, MULTILINGUAL: 5}  # The lowest layers stay as they are, which saves their backward pass.
_STEP = 128  # The matrix library compiles a kernel for each size that it meets, so there should be few sizes.


class Network(torch.nn.Module):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        model, layers = kit.stance_reader.model, kit.stance_reader.layers
        # The layers that get a head, and its share of the loss. Only the last one is used later.
        self._exits = {layers - 2: 0.5, layers: 1.0}
        self.prompts = Prompts(open_tokenizer(model_files(model, SILENT)[1]))
        self.deberta = AutoModel.from_pretrained(
            model, revision=PINNED[model][0], cache_dir=paths.cache() / "models", dtype=torch.float32
        )
        del self.deberta.encoder.layer[layers:]
        lora.adapt(self.deberta, lambda name: int(name.split(".")[2]) >= FROZEN[kit] and "key" not in name, RANK)
        width = self.deberta.config.hidden_size
        self.heads = torch.nn.ModuleDict({str(n): torch.nn.Linear(width, 3) for n in self._exits})
        for parameter in self.heads.parameters():
            torch.nn.init.zeros_(parameter)
        self.eval()

    def logits(self, examples: Sequence[Example]) -> dict[int, torch.Tensor]:
        """For each exit, a row for each concept of each example."""
        trees = [self._tree(example) for example in examples]
        tokens = np.concatenate([tree.tokens for tree in trees])
        ids = torch.tensor(np.pad(tokens, (0, -len(tokens) % _STEP)))
        states = self.deberta.embeddings.LayerNorm(self.deberta.embeddings.word_embeddings(ids))
        first = min(tree.first for tree in trees) // 32 * 32
        table = self.deberta.encoder.get_rel_embedding()[first : -(-max(tree.last for tree in trees) // 32) * 32]
        sizes = [*(len(tree.tokens) for tree in trees), len(ids) - len(tokens)]
        means, found = torch.tensor(block_diag(*(tree.means for tree in trees))), {}
        for number, layer in enumerate(self.deberta.encoder.layer, start=1):
            own = layer.attention.self
            projected = [each(states) for each in (own.query_proj, own.key_proj, own.value_proj)]
            positions = [each(table) for each in (own.query_proj, own.key_proj)]
            with torch.autocast("cpu", enabled=False):
                parts = [torch.split(_by_head(each), sizes, 1) for each in projected]
                queries, keys = map(_by_head, positions)
                contexts = [
                    tree.attend(q, k, v, *(each[:, tree.first - first : tree.last - first] for each in (queries, keys)))
                    for tree, q, k, v in zip(trees, *parts, strict=False)
                ]
                context = torch.cat([*contexts, parts[2][-1]], 1).transpose(0, 1).flatten(1)
            states = layer.attention.output(context.to(projected[2].dtype), states)
            states = layer.output(layer.intermediate(states), states)
            if number in self._exits:
                with torch.autocast("cpu", enabled=False):
                    found[number] = means @ self.heads[str(number)](states[: len(tokens)].float())
        return found

    def loss(self, examples: Sequence[Example]) -> torch.Tensor:
        pairs = [pair for example in examples for pair in example.concepts.values()]
        labels, weights = map(torch.tensor, zip(*pairs, strict=True))
        losses = [
            self._exits[number] * torch.nn.functional.cross_entropy(logits, labels, reduction="none") @ weights
            for number, logits in self.logits(examples).items()
        ]
        return torch.stack(losses).sum() / (len(examples) * 6)  # An example has about six pairs.

    def _tree(self, example: Example) -> "_Tree":
        trunk, fork = self.prompts.trunk(next(self.prompts.windows(example.text)), example.question)
        return _Tree(lay_out(trunk, fork, [self.prompts.branch(concept) for concept in example.concepts]))


class _Tree:
    """One layout, with its slots spread out into square matrices."""

    def __init__(self, layout: Layout) -> None:
        self.tokens, size = layout.tokens, len(layout.tokens)
        self.first, self.last = int(layout.distances.min()), int(layout.distances.max()) + 1
        rows, slots = np.nonzero(layout.seen)
        offsets, mask = np.zeros((size, size), np.int64), np.full((size, size), -1e9, np.float32)
        offsets[rows, layout.keys[rows, slots]] = layout.distances[rows, slots] - self.first
        mask[rows, layout.keys[rows, slots]] = 0
        self._offsets, self._turned, self._mask = (
            torch.tensor(offsets),
            torch.tensor(offsets.T.copy()),
            torch.tensor(mask),
        )
        self.means = np.zeros((len(layout.starts), size), np.float32)
        for row, (start, end) in enumerate(zip(layout.starts, [*layout.starts[1:], size], strict=True)):
            self.means[row, start:end] = 1 / (end - start)

    def attend(
        self, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, queries: torch.Tensor, keys: torch.Tensor
    ) -> torch.Tensor:
        """`queries` and `keys` are those of the distances."""
        scores = query @ key.mT
        scores = scores + (query @ keys.mT).gather(2, self._offsets.expand_as(scores))
        scores = scores + (key @ queries.mT).gather(2, self._turned.expand_as(scores)).mT
        return torch.add(self._mask, scores, alpha=(3 * query.shape[-1]) ** -0.5).softmax(-1) @ value


def _by_head(values: torch.Tensor) -> torch.Tensor:
    return values.float().view(len(values), -1, 64).transpose(0, 1)
