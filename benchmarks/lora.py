"""Low-rank changes to a frozen network's matrices, and the loop that fits them on one core."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch

T = TypeVar("T")
_SAVE_EVERY = 50
# A processor without instructions for 16-bit numbers is many times slower with them.
_PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Lora(torch.nn.Module):
    def __init__(self, frozen: torch.nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen.to(_PRECISION)
        self.down = torch.nn.Parameter(torch.randn(frozen.in_features, rank) * frozen.in_features**-0.5)
        self.up = torch.nn.Parameter(torch.zeros(rank, frozen.out_features))

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        result: torch.Tensor = self.frozen(values) + values @ self.down @ self.up
        return result


def adapt(network: torch.nn.Module, wanted: Callable[[str], bool], rank: int) -> None:
    """Freeze the network, and give each wanted matrix a change to fit."""
    network.requires_grad_(False)
    for name, module in list(network.named_modules()):
        if isinstance(module, torch.nn.Linear):
            network.set_submodule(name, Lora(module, rank) if wanted(name) else module.to(_PRECISION))


def fitted(network: torch.nn.Module) -> dict[str, Any]:
    return {name: p.detach().numpy().astype(np.float16) for name, p in network.named_parameters() if p.requires_grad}


def fit(
    network: torch.nn.Module, batches: Sequence[T], loss: Callable[[T], torch.Tensor], rate: float, checkpoint: Path
) -> None:
    """One step for each batch. A run that was stopped goes on from `checkpoint`, which a finished one removes.

    The weights after an eighth, a quarter and half of the steps stay beside it, for learning curves.
    """
    parameters = {name: p for name, p in network.named_parameters() if p.requires_grad}
    optimizer = torch.optim.AdamW(parameters.values(), rate, fused=True)
    first, losses, start = 0, [], time.process_time()
    if checkpoint.exists():
        first, weights, state = torch.load(checkpoint)
        network.load_state_dict(weights, strict=False)
        optimizer.load_state_dict(state)
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    for step in range(first, len(batches)):
        done = (step + 1) / len(batches)
        optimizer.param_groups[0]["lr"] = rate * min(done / 0.05, 1.02 - done)
        with torch.autocast("cpu", torch.bfloat16, enabled=_PRECISION is torch.bfloat16):
            value = loss(batches[step])
        optimizer.zero_grad()
        torch.autograd.backward(value)
        torch.nn.utils.clip_grad_norm_(parameters.values(), 1.0)
        optimizer.step()
        losses.append(value.item())
        if step + 1 in (len(batches) // 8, len(batches) // 4, len(batches) // 2):
            np.savez(checkpoint.with_name(f"{checkpoint.stem}-{step + 1:05}.npz"), **fitted(network))
        if (step + 1) % _SAVE_EVERY == 0:
            torch.save((step + 1, parameters, optimizer.state_dict()), checkpoint)
            seconds = time.process_time() - start
            print(
                f"{step + 1} of {len(batches)}: loss {np.mean(losses[-_SAVE_EVERY:]):.3f}, {seconds:.0f} s", flush=True
            )
    checkpoint.unlink(missing_ok=True)


def fit_once(
    network: torch.nn.Module, batches: Sequence[T], loss: Callable[[T], torch.Tensor], rate: float, kept: Path
) -> None:
    """One of several passes. If its result is `kept` already, the network takes that."""
    if not kept.exists():
        fit(network, batches, loss, rate, kept.with_suffix(".pt"))
        np.savez(kept, **fitted(network))
    with np.load(kept) as weights:
        network.load_state_dict({key: torch.tensor(weights[key]) for key in weights}, strict=False)
