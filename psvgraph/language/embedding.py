"""Sentence vectors, and the English ones of all-MiniLM-L6-v2."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.hub import model_file
from psvgraph.language.kits import ENGLISH
from psvgraph.language.runtime import on_all_cores, open_session, open_tokenizer
from psvgraph.language.sentences import ParsedText
from psvgraph.support import SILENT, Progress, batches

MODEL = ENGLISH.vectors
DIMENSIONS = 384
_MAX_TOKENS = 256
_BATCH_TOKENS = 512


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
    def __init__(self, model: Path, tokenizer: Path) -> None:
        self._session = open_session(model, 1)
        self._tokenizer = open_tokenizer(tokenizer)
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        tokens = [encoding.ids for encoding in self._tokenizer.encode_batch(list(texts))]
        # Texts of one length need no padding, so a vector does not depend on its batch.
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        vectors = np.empty((len(tokens), DIMENSIONS), dtype=np.float32)
        together = [list(some) for length, rows in by_length.items() for some in batches(rows, _BATCH_TOKENS // length)]
        inputs = (np.array([tokens[row] for row in rows], dtype=np.int64) for rows in together)
        for rows, means in zip(together, on_all_cores(self._mean_states, inputs), strict=True):
            vectors[rows] = means
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _mean_states(self, ids: NDArray[np.int64]) -> NDArray[np.float32]:
        means: NDArray[np.float32] = self._session.run(None, self._feed(ids))[0].mean(axis=1)
        return means

    def _feed(self, ids: NDArray[np.int64]) -> dict[str, NDArray[np.generic]]:
        return {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}


def load_embedder(progress: Progress = SILENT) -> Embedder:
    """The embedder, downloaded on first use and loaded once per process."""
    return open_embedder(model_file(MODEL, "onnx/model.onnx", progress), model_file(MODEL, "tokenizer.json", progress))


open_embedder = cache(MiniLM)
