"""Reads a text once with its question, and gives the odds of each stance on each concept."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.kits import Tuned
from psvgraph.language.networks.encoder import load_encoder
from psvgraph.language.networks.layout import branch_slots, lay_out
from psvgraph.stages.stance.model import Case
from psvgraph.stages.stance.prompt import Prompts
from psvgraph.support import Progress

_BRANCH_TOKENS = 200

Logits = NDArray[np.float64]


class Reader:
    def __init__(self, tuned: Tuned, progress: Progress) -> None:
        self._encoder = load_encoder(tuned, progress, branches=True)
        self.prompts = Prompts(self._encoder.tokenizer)

    def read(self, windows: Sequence[Case]) -> list[Logits]:
        """For each window, a row for each of its concepts."""
        layouts, places = [], []
        for number, window in enumerate(windows):
            branches = [self.prompts.branch(concept) for concept in window.concepts]
            trunk, fork = self.prompts.trunk(window.text, window.issue)
            for chunk in _chunks(branches):
                layouts.append(lay_out(trunk, fork, [branches[i] for i in chunk]))
                places.append((number, chunk))
        logits = [np.empty((len(window.concepts), 3)) for window in windows]
        for (number, chunk), layout, states in zip(places, layouts, self._encoder.branches(layouts), strict=True):
            branches_states = np.split(states, layout.starts[1:] - layout.trunk)
            logits[number][chunk] = self._encoder.head(np.array([rows.mean(axis=0) for rows in branches_states]))
        return logits


def _chunks(branches: list[list[int]]) -> Iterator[list[int]]:
    """The indices of the branches that go through the graph together."""
    by_length = sorted(range(len(branches)), key=lambda i: len(branches[i]))
    for _, alike in groupby(by_length, key=lambda i: branch_slots(branches[i])):
        chunk: list[int] = []
        for i in alike:
            if sum(len(branches[j]) for j in (*chunk, i)) > _BRANCH_TOKENS:
                yield chunk
                chunk = []
            chunk.append(i)
        yield chunk
