"""Reads a passage and a point together, and says whether the one denies the other, is silent on it, or makes it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_softmax

from psvgraph.language.kits import ENGLISH, Kit, Tuned
from psvgraph.language.networks.encoder import load_encoder
from psvgraph.support import SILENT

_LONGEST = 250  # tokens of a passage, and of a point. The model takes 512 in all.

Pair = tuple[str, str]  # a passage and a point
Logs = NDArray[np.float64]


class Read:
    """It reads no pair twice. The kit's reader, or another `network`, is loaded when there is a first one to read."""

    def __init__(self, kit: Kit = ENGLISH, network: Tuned | None = None) -> None:
        self.kit, self._network, self.known = kit, network or kit.point_reader, dict[Pair, Logs]()

    def __call__(self, pairs: Sequence[Pair]) -> Logs:
        """For each pair, the logarithms of the probabilities of the three answers."""
        if new := list(dict.fromkeys(pair for pair in pairs if pair not in self.known)):
            self.known.update(zip(new, self._read(new), strict=True))
        return np.reshape([self.known[pair] for pair in pairs], (-1, 3))

    def _read(self, pairs: Sequence[Pair]) -> Logs:
        encoder = load_encoder(self._network, SILENT)
        first, last = encoder.tokenizer.encode("").ids
        texts = {text for pair in pairs for text in pair}
        ids = {text: encoder.tokenizer.encode(text, add_special_tokens=False).ids[:_LONGEST] for text in texts}
        states = encoder.firsts([([first, *ids[a], last, *ids[b], last], len(ids[a]) + 2) for a, b in pairs])
        return np.asarray(log_softmax(encoder.head(np.array(states)), axis=1).round(8))
