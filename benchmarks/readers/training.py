"""The loop that fits a network to targets, and what it then says."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from benchmarks.readers.lessons import Target
from benchmarks.readers.network import DEVICE, SLOTS, Network
from benchmarks.readers.tokens import Rows, Tokens, on_device

Chances = NDArray[np.float32]  # by text, slot and answer

_ROUND_AT, _WARM_UP, _LOWER_EXITS = 0.9, 0.03, 0.3


def padded(targets: Sequence[Sequence[Target]]) -> Chances:
    """Empty slots are all zero."""
    table = np.zeros((len(targets), SLOTS, 3), dtype=np.float32)
    for row, own in zip(table, targets, strict=True):
        row[: len(own)] = own[:SLOTS]
    return table


def logits_of(network: Network, tokens: Tokens, slots: int, exit: int = -1) -> Chances:
    found = torch.zeros(len(tokens.sizes), slots, 3, device=DEVICE)
    with torch.no_grad():
        for rows in tokens.batches(np.arange(len(tokens.sizes)), 60_000 if DEVICE == "cuda" else 1000):
            found[on_device(rows)] = network.logits(tokens.batch(rows))[exit][:, :slots]
    return found.cpu().numpy()


def fit(
    network: Network,
    tokens: Tokens,
    targets: Chances,
    epoch: Callable[[], Rows],
    rate: float,
    seconds: float,
    size: int,
    rounded: bool = True,
) -> dict[str, Any]:
    """Fit for so many `seconds`, on batches of `size` tokens from one `epoch` after another. It returns the changes."""
    own = [each for each in network.weights.values() if each.requires_grad]
    optimizer = torch.optim.AdamW([*own, *network.heads.parameters()], rate, (0.9, 0.98), weight_decay=0, fused=True)
    wanted, matrices, losses = torch.tensor(targets, device=DEVICE), dict[str, Any](), list[torch.Tensor]()
    usual, start, read = targets.any(axis=2).sum() * size / tokens.sizes.sum(), 0.0, 0
    for step, rows in enumerate(_batches(tokens, epoch, size)):
        start = start if step > 2 else time.monotonic()  # The first steps load the device's libraries.
        if (done := (time.monotonic() - start) / seconds) >= 1:
            break
        if rounded and done >= _ROUND_AT and not matrices:
            matrices = network.round_matrices()
        optimizer.param_groups[0]["lr"] = rate * min(done / _WARM_UP, max(1 - done / _ROUND_AT, 0.4 * (1 - done)))
        target = wanted[on_device(rows)]
        *lower, last = (_loss(each[:, : target.shape[1]], target) for each in network.logits(tokens.batch(rows)))
        torch.autograd.backward((last + _LOWER_EXITS * sum(lower)) / usual)
        torch.nn.utils.clip_grad_norm_(own, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(last.detach() / usual)
        read += tokens.sizes[rows].sum()
    tenths = (f"{each.mean():.3f}" for each in torch.stack(losses).chunk(10))
    print(f"{len(losses):,} steps, {read / 1e6:.0f} million tokens; loss", *tenths, flush=True)
    return {**matrices, **network.small_changes()}


def _loss(logits: torch.Tensor, target: torch.Tensor) -> torch.Tensor:
    """A target that adds up to more than 1 allows either answer."""
    logs = logits.log_softmax(2)
    shares = target * torch.where(target.sum(2, keepdim=True) > 1.5, logs.detach().exp() + 1e-6, 1)
    shares = shares / shares.sum(2, keepdim=True).clamp(min=1e-9)
    return (torch.xlogy(shares, shares) - shares * logs).sum()


def _batches(tokens: Tokens, epoch: Callable[[], Rows], size: int) -> Iterator[Rows]:
    dice = np.random.default_rng(0)
    while True:
        every = list(tokens.batches(dice.permutation(epoch()), size))
        yield from (every[number] for number in dice.permutation(len(every)))
