"""Sentence vectors. The multilingual ones put a text near its translations."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.kits import ENGLISH, PLAIN_VECTORS, Kit
from psvgraph.language.networks.encoder import Encoder, load_encoder
from psvgraph.language.sentences import ParsedText
from psvgraph.support import SILENT, Progress

DIMENSIONS = 384
_MAX_TOKENS = 256


class Embedder(ABC):
    """What was fitted to its vectors is in the files of its `kit`."""

    kit = ENGLISH

    @abstractmethod
    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One unit vector per text, from its first 256 tokens."""

    def embed_sentences(self, parsed: Sequence[ParsedText]) -> list[NDArray[np.float32]]:
        """For each text, one row per sentence."""
        vectors = self.embed([sentence.text for text in parsed for sentence in text.sentences])
        return np.split(vectors, np.cumsum([len(text.sentences) for text in parsed])[:-1]) if parsed else []


class Remembering(Embedder):
    """Computes no vector twice."""

    def __init__(self, embedder: Embedder) -> None:
        self.kit, self._embedder, self._known = embedder.kit, embedder, dict[str, NDArray[np.float32]]()

    def prepare(self, texts: Iterable[str]) -> None:
        """Embed these together, which is far faster than one by one."""
        if new := sorted({text for text in texts if text not in self._known}):
            self._known.update(zip(new, self._embedder.embed(new), strict=True))

    def __getitem__(self, text: str) -> NDArray[np.float32]:
        self.prepare([text])
        return self._known[text]

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        self.prepare(texts)
        return np.array([self._known[text] for text in texts], dtype=np.float32).reshape(-1, DIMENSIONS)


class MiniLM(Embedder):
    def __init__(self, encoder: Encoder, kit: Kit) -> None:
        self._encoder, self.kit = encoder, kit

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        tokens = [encoding.ids for encoding in self._encoder.tokenizer.encode_batch_fast(list(texts))]
        means = self._encoder.means([ids[:-1][: _MAX_TOKENS - 1] + ids[-1:] for ids in tokens])
        vectors = np.array(means, dtype=np.float32).reshape(-1, DIMENSIONS)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def load_embedder(progress: Progress = SILENT) -> Embedder:
    """The English one as it was pretrained."""
    return _open(load_encoder(PLAIN_VECTORS, progress), ENGLISH)


def point_embedder(progress: Progress = SILENT, kit: Kit = ENGLISH) -> Embedder:
    """Its vectors are near when two texts make one point."""
    return _open(load_encoder(kit.vectors, progress), kit)


def concept_embedder(kit: Kit, progress: Progress = SILENT) -> Embedder:
    return load_embedder(progress) if kit == ENGLISH else point_embedder(progress, kit)


_open = cache(MiniLM)
