"""Reads a text once, and gives DeBERTa's state for each concept in "The author thinks CONCEPT is good."."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from psvgraph.language.hub import model_file
from psvgraph.language.runtime import damaged, open_session, open_tokenizer
from psvgraph.stages.stance.layout import branch_slots, lay_out
from psvgraph.stages.stance.model import Case
from psvgraph.support import InputError, Progress, code_stamp, paths, write_file

MODEL = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"
LAYERS = (9, 11)
LEAD, TAIL = "The author thinks", "it is good."
WINDOW = 200
_BRANCH_TOKENS = 200
_LONGEST_CONCEPT = 64
_GPU = "CUDAExecutionProvider"

States = NDArray[np.float32]


class Reader:
    """One run of the graph reads one window of one text, on one core. So nothing depends on what else is read."""

    def __init__(self, progress: Progress) -> None:
        weights = model_file(MODEL, "model.safetensors", progress)
        self._tokenizer = open_tokenizer(model_file(MODEL, "tokenizer.json", progress))
        try:
            tensors: Any = safe_open(weights, "np")
            self._words = tensors.get_tensor("deberta.embeddings.word_embeddings.weight")
        except SafetensorError as error:
            raise damaged(weights) from error
        if _GPU in onnxruntime.get_available_providers():
            self._session = open_session(_graph(weights, progress, int8=False), 1, _GPU)
            progress.note(f"The stance model runs on {self._session.get_providers()[0]}.")
        else:
            self._session = open_session(_graph(weights, progress, int8=True), 1)
        self._cls, self._sep = self._tokenizer.encode("").ids
        self._lead, self._tail = self._encode(LEAD), self._encode(TAIL)
        self._stops = {self._tokenizer.token_to_id(mark) for mark in ".!?"}

    def windows(self, text: str) -> Iterator[str]:
        """Pieces of about equal length that cover the text, cut after a sentence where there is one."""
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        tokens, offsets, first, start = encoding.ids, encoding.offsets, 0, 0
        while (left := len(tokens) - first) > WINDOW:
            even = left // -(-left // WINDOW)
            lengths = [n for n in range(even // 2, WINDOW + 1) if tokens[first + n - 1] in self._stops]
            first += min(lengths, key=lambda n: abs(n - even), default=even)
            yield text[start : offsets[first][0]]
            start = offsets[first][0]
        yield text[start:]

    def read(self, windows: Sequence[Case]) -> list[States]:
        """For each window, a state for each of its concepts."""
        pool = ThreadPoolExecutor(_cores())
        try:
            return list(pool.map(self._read, windows))
        finally:
            pool.shutdown(cancel_futures=True)

    def _read(self, window: Case) -> States:
        branches = [self._branch(concept) for concept in window.concepts]
        start = [self._cls, *self._encode(window.text), self._sep, *self._lead]
        trunk = [*start, *self._tail, self._sep]
        states = {}
        for chunk in _chunks(branches):
            layout = lay_out(trunk, len(start), [branches[i] for i in chunk])
            # The trunk's last token comes along because a lone row takes another path through the arithmetic.
            readout = np.arange(len(trunk) - 1, len(layout.tokens))
            words = self._words[layout.tokens].astype(np.float32)
            (rows,) = self._session.run(None, {**layout.inputs, "words": words, "readout": readout})
            for i, first in zip(chunk, layout.starts - readout[0], strict=True):
                states[i] = rows[first : first + len(branches[i])].mean(axis=0)
        return np.stack([states[i] for i in range(len(branches))])

    def _branch(self, concept: str) -> list[int]:
        tokens = self._encode(concept)
        if not 0 < len(tokens) <= _LONGEST_CONCEPT:
            raise InputError(f"{concept[:80]!r} cannot be a concept. Name it in a few words.")
        return tokens

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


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


def _graph(weights: Path, progress: Progress, int8: bool) -> Path:
    revision, code = weights.parent.name[:12], code_stamp("stages/stance/deberta.py", "stages/stance/reader.py")
    file = paths.cache() / "models" / f"stance-{revision}-{code}-{'int8' if int8 else 'float32'}.onnx"
    if not file.exists():
        from psvgraph.stages.stance.deberta import build

        with progress.stage("Preparing the stance model"):
            write_file(file, build(weights, LAYERS, int8).SerializeToString())
    return file


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
