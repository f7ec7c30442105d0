"""BERT and DeBERTa in PyTorch, for many texts at once, with the trunks and branches of the product's graphs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from psvgraph.language.networks.changes import changes_in
from psvgraph.language.networks.layout import table_rows

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
SLOTS = 24  # the most answers that one text gives
_NUMBERS = torch.bfloat16 if DEVICE == "cuda" else torch.float32
_FARTHEST = 600
_STEP = 0.6  # A matrix's change is rounded to this share of its usual size, which takes about three bits a weight.


class Batch(NamedTuple):
    """A row for each text and a column for each token.

    An `owner` is 0 in the trunk, the number of a branch, or -1 after the end. `lengths` are those of a token's branch.
    The answer in a slot is the mean over its tokens, and slot 0 has none. `forks` has one column.
    """

    ids: Tensor
    positions: Tensor
    owners: Tensor
    lengths: Tensor
    slots: Tensor
    forks: Tensor


class Network(torch.nn.Module):
    """So many `layers` run, of which the first `frozen` stay as they are."""

    def __init__(self, weights: Path, layers: int, frozen: int = 0, changes: Path | None = None) -> None:
        super().__init__()
        self._layers, tensors = layers, load_file(weights)
        self.prefix = "deberta." if any(name.startswith("deberta.") for name in tensors) else ""
        for name, change in changes_in(changes).items() if changes else ():
            tensors[name] = tensors[name].float() + torch.tensor(change)
        tensors = {name.removeprefix(self.prefix): each for name, each in tensors.items()}
        self.original = {name: each.float().to(DEVICE) for name, each in tensors.items() if self._uses(name)}
        self.weights = {name: each.clone() for name, each in self.original.items()}
        for name, each in self.weights.items():
            is_layer = name.startswith("encoder.layer.")
            each.requires_grad_(int(name.split(".")[2]) >= frozen if is_layer else "token_type" in name and not frozen)
        width = len(self.weights["embeddings.LayerNorm.bias"])
        self._head_count = width // (64 if self.prefix else 32)
        self.head = torch.nn.Linear(width, 3, device=DEVICE)
        self._rows = torch.tensor(table_rows(np.arange(-_FARTHEST, _FARTHEST)), device=DEVICE)

    def _uses(self, name: str) -> bool:
        if name.startswith("encoder.layer."):
            return int(name.split(".")[2]) < self._layers
        return name.startswith(("embeddings.", "encoder.")) and not name.endswith("_ids")

    def logits(self, batch: Batch) -> Tensor:
        """By text, slot and answer."""
        member = functional.one_hot(batch.slots, SLOTS + 1)[..., 1:].float().mT
        logits: Tensor = member / member.sum(2, keepdim=True).clamp(min=1) @ self.head(self._states(batch).float())
        return logits

    def _states(self, batch: Batch) -> Tensor:
        steps = torch.arange(batch.ids.shape[1], device=DEVICE)
        mine, theirs = batch.owners[:, :, None], batch.owners[:, None, :]
        seen = torch.where(theirs == 0, (mine <= 0) | (steps != batch.forks[..., None]), (theirs == mine) & (mine > 0))
        mask = torch.where(seen, 0, -1e4).to(_NUMBERS)[:, None]
        states = self.weights["embeddings.word_embeddings.weight"][batch.ids]
        relative = None
        if self.prefix:
            relative = self._relative(batch, (theirs == 0) & (steps > batch.forks[..., None]))
        else:
            types = self.weights["embeddings.token_type_embeddings.weight"]
            states = states + self.weights["embeddings.position_embeddings.weight"][batch.positions]
            states = states + torch.where((steps >= batch.forks)[..., None], types[1], types[0])
        states = self._normalise(states.to(_NUMBERS), "embeddings")
        for number in range(self._layers):
            name = f"encoder.layer.{number}"
            context = self._attention(states, f"{name}.attention.self", mask, relative)
            states = states + self._linear(context, f"{name}.attention.output.dense")
            states = self._normalise(states, f"{name}.attention.output")
            wide = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
            states = self._normalise(states + self._linear(wide, f"{name}.output.dense"), f"{name}.output")
        return states

    def _relative(self, batch: Batch, after_fork: Tensor) -> tuple[Tensor, Tensor]:
        """The part of the table of distances that may be needed, and each pair's row in it."""
        distances = batch.positions[:, :, None] - batch.positions[:, None, :]
        distances = distances - after_fork * (batch.lengths[:, :, None] - 1).clamp(min=0)
        reach = min(batch.ids.shape[1], 256)
        table = self._normalise(self.weights["encoder.rel_embeddings.weight"].to(_NUMBERS), "encoder")
        rows = (self._rows[distances + _FARTHEST] - 256 + reach).clamp(0, 2 * reach - 1)
        return table[256 - reach : 256 + reach], rows[:, None].expand(-1, self._head_count, -1, -1)

    def _attention(self, states: Tensor, name: str, mask: Tensor, relative: tuple[Tensor, Tensor] | None) -> Tensor:
        def heads(values: Tensor, part: str) -> Tensor:
            projected = self._linear(values, f"{name}.{part}{'_proj' if self.prefix else ''}")
            return torch.unflatten(projected, -1, (self._head_count, -1)).transpose(-2, -3)

        query, key, value = (heads(states, part) for part in ("query", "key", "value"))
        scale = (query.shape[-1] * (3 if relative else 1)) ** -0.5
        if relative:
            table, rows = relative
            mask = mask + torch.einsum("bhid,hrd->bhir", query, heads(table, "key") * scale).gather(3, rows)
            mask = mask + torch.einsum("bhjd,hrd->bhjr", key, heads(table, "query") * scale).gather(3, rows.mT).mT
        with sdpa_kernel([SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]):  # cuDNN's compiles for each new size.
            context = functional.scaled_dot_product_attention(query, key, value, mask.contiguous(), scale=scale)
        return context.transpose(1, 2).flatten(2)

    def _linear(self, values: Tensor, name: str) -> Tensor:
        return functional.linear(values, *self._pair(name))

    def _normalise(self, values: Tensor, name: str) -> Tensor:
        return functional.layer_norm(values, values.shape[-1:], *self._pair(f"{name}.LayerNorm"), eps=1e-7)

    def _pair(self, name: str) -> tuple[Tensor, Tensor]:
        return self.weights[f"{name}.weight"].to(_NUMBERS), self.weights[f"{name}.bias"].to(_NUMBERS)

    def round_matrices(self) -> dict[str, Any]:
        """Freeze them at what a small file can hold, and return that. What is fitted later makes up for it."""
        arrays = {}
        for name, each in self.weights.items():
            if each.requires_grad and name.startswith("encoder.") and each.ndim == 2:
                change = each.requires_grad_(False) - self.original[name]
                step = _STEP * change.square().mean().sqrt()
                steps = (change / step).round().clamp(-127, 127)
                each.grad = None
                each.copy_(self.original[name] + steps * step)
                arrays[f"{self.prefix}{name}.steps"] = steps.to(torch.int8).cpu().numpy()
                arrays[f"{self.prefix}{name}.step"] = step.cpu().numpy()
        return arrays

    def small_changes(self) -> Mapping[str, Any]:
        """The head, and the changes to all else that is still being fitted."""
        found: dict[str, Tensor] = {f"heads.{self._layers}.{name}": each for name, each in self.head.named_parameters()}
        for name, each in self.weights.items():
            if each.requires_grad:
                found[f"{self.prefix}{name}.change"] = each - self.original[name]
        return {name: each.detach().half().cpu().numpy() for name, each in found.items()}
