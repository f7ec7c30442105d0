"""The loop that fits a network to targets, and what it then says."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from benchmarks.readers.network import DEVICE, Network
from benchmarks.readers.tokens import Rows, Tokens, on_device

Chances = NDArray[np.float32]  # by text, slot and answer

_ROUND_AT, _WARM_UP = 0.9, 0.03  # shares of the run


def logits_of(network: Network, tokens: Tokens, slots: int) -> Chances:
    found = torch.zeros(len(tokens.sizes), slots, 3, device=DEVICE)
    with torch.no_grad():
        for rows in tokens.batches(np.arange(len(tokens.sizes)), 60_000 if DEVICE == "cuda" else 1000):
            found[on_device(rows)] = network.logits(tokens.batch(rows))[:, :slots]
    return found.cpu().numpy()


def fit(network: Network, tokens: Tokens, targets: Chances, steps: int, size: int, rate: float) -> dict[str, Any]:
    """Take so many `steps` on batches of `size` tokens, and return the changes."""
    own = [each for each in network.weights.values() if each.requires_grad]
    optimizer = torch.optim.AdamW([*own, *network.head.parameters()], rate, (0.9, 0.98), weight_decay=0, fused=True)
    wanted, matrices = torch.tensor(targets, device=DEVICE), dict[str, Any]()
    usual = targets.any(axis=2).sum() * size / tokens.sizes.sum()  # the answers in a batch
    for step, rows in zip(range(steps), _batches(tokens, size), strict=False):
        if (done := step / steps) >= _ROUND_AT and not matrices:
            matrices = network.round_matrices()
        optimizer.param_groups[0]["lr"] = rate * min(done / _WARM_UP, max(1 - done / _ROUND_AT, 0.4 * (1 - done)))
        target = wanted[on_device(rows)]
        logs = network.logits(tokens.batch(rows))[:, : target.shape[1]].log_softmax(2)
        torch.autograd.backward(-(target * logs).sum() / usual)
        torch.nn.utils.clip_grad_norm_(own, 1.0)
        optimizer.step()
        optimizer.zero_grad()
    return {**matrices, **network.small_changes()}


def _batches(tokens: Tokens, size: int) -> Iterator[Rows]:
    dice = np.random.default_rng(0)
    while True:
        every = list(tokens.batches(dice.permutation(len(tokens.sizes)), size))
        yield from (every[number] for number in dice.permutation(len(every)))
