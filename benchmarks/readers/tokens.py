"""Lessons as tokens, all on the device, and batches of them that are about equally long."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from benchmarks.readers.network import DEVICE, SLOTS, Batch
from psvgraph.language.networks.runtime import open_tokenizer
from psvgraph.stages.stance.prompt import WINDOW, Prompts

Rows = NDArray[np.int64]
Tree = tuple[list[int], int, Sequence[list[int]]]  # a trunk, its fork, and the branches

_LONGEST = 110  # tokens of either text of a pair


class Tokens:
    """With no branches, a tree's one answer is read from its first token."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        parts = [part for trunk, _, branches in trees for part in (trunk, *branches)]
        sizes, counts = np.array(list(map(len, parts))), np.array([1 + len(each[2]) for each in trees])
        owners, forks = _steps(counts), np.array([fork for _, fork, _ in trees])
        self.sizes = np.add.reduceat(sizes, np.cumsum(counts) - counts)
        is_plain = np.repeat((counts == 1).repeat(counts), sizes)
        columns = [
            np.fromiter(chain.from_iterable(parts), np.int32),
            _steps(sizes) + np.repeat(forks.repeat(counts) * (owners > 0), sizes),
            owners.repeat(sizes),
            (sizes * (owners > 0)).repeat(sizes),
            np.where(is_plain, _steps(sizes) == 0, owners.repeat(sizes)),
        ]
        self._columns = torch.stack([torch.tensor(each.astype(np.int32), device=DEVICE) for each in columns])
        self._trees = torch.tensor(np.stack([np.cumsum(self.sizes) - self.sizes, self.sizes, forks]), device=DEVICE)
        self._empty = torch.tensor([0, 0, -1, 0, 0], device=DEVICE)[:, None, None]

    def batch(self, rows: Rows) -> Batch:
        starts, sizes, forks = self._trees[:, on_device(rows), None]
        steps = torch.arange(-(-self.sizes[rows].max() // 8) * 8, device=DEVICE)
        columns = torch.where(steps < sizes, self._columns[:, starts + torch.minimum(steps, sizes - 1)], self._empty)
        return Batch._make([*columns.long(), forks])

    def batches(self, rows: Rows, tokens: int) -> Iterator[Rows]:
        """The shortest first. Each has about so many `tokens`."""
        rows = rows[np.argsort(-(-self.sizes[rows] // 8), kind="stable")]
        return iter(np.split(rows, np.flatnonzero(np.diff(np.cumsum(self.sizes[rows]) // tokens)) + 1))


def on_device(rows: Rows) -> torch.Tensor:
    """Without waiting for the device."""
    tensor = torch.from_numpy(rows)
    return tensor.pin_memory().to(DEVICE, non_blocking=True) if DEVICE == "cuda" else tensor


def of_stances(lessons: Sequence[tuple[str | None, str, Sequence[str]]], file: Path) -> Tokens:
    """Each is a question, a text and its concepts."""
    prompts = Prompts(open_tokenizer(file))
    known = _encoded([each for _, text, concepts in lessons for each in (text, *concepts)], file)
    around = {question: prompts.trunk("", question) for question in {each[0] for each in lessons}}
    trees = []
    for question, text, concepts in lessons:
        (bare, fork), own = around[question], known[text][:WINDOW]
        branches = [known[each][:16] or bare[-1:] for each in concepts[:SLOTS]]
        trees.append((bare[: fork - 1] + own + bare[fork - 1 :], fork + len(own), branches))
    return Tokens(trees)


def of_pairs(pairs: Sequence[tuple[str, str]], file: Path) -> Tokens:
    first, last = open_tokenizer(file).encode("").ids
    known = {text: ids[:_LONGEST] for text, ids in _encoded(list(chain.from_iterable(pairs)), file).items()}
    return Tokens([([first, *known[a], last, *known[b], last], len(known[a]) + 2, ()) for a, b in pairs])


def _encoded(texts: Sequence[str], file: Path) -> dict[str, list[int]]:
    distinct = list(set(texts))
    encodings = open_tokenizer(file).encode_batch_fast(distinct, add_special_tokens=False)
    return {text: each.ids for text, each in zip(distinct, encodings, strict=True)}


def _steps(sizes: NDArray[np.int64]) -> NDArray[np.int64]:
    """0, 1, 2 and so on, starting anew after each of the `sizes`."""
    return np.asarray(np.arange(sizes.sum()) - np.repeat(np.cumsum(sizes) - sizes, sizes))
