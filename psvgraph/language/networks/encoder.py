"""A pretrained network with its fitted changes, ready to run."""

import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.special import erf

from psvgraph.language.kits import Tuned
from psvgraph.language.networks.changes import changes_in, digest, head_in
from psvgraph.language.networks.hub import model_files
from psvgraph.language.networks.layout import Layout, plain, stacked
from psvgraph.language.networks.runtime import built_graph, mapped_tensors, on_all_cores, open_session, open_tokenizer
from psvgraph.support import Progress, batches, code_stamp, paths
from psvgraph.support.download import sum_of

if TYPE_CHECKING:
    from tokenizers import Tokenizer

T = TypeVar("T")
States = NDArray[np.float32]

_GPU = "CUDAExecutionProvider"
_RUN_TOKENS = 384

_lock = threading.Lock()
_encoders: dict[tuple[Path, Tuned, bool], "Encoder"] = {}
_tokenizers: dict[str, "Tokenizer"] = {}  # By the sum of its file: several models have the same, and it is large.


class Encoder:
    """One run of its graph takes one core. Short texts share a run, and no result depends on what else is read.

    With `branches` it reads layouts, and otherwise plain texts. The table of words stays on the disk.
    """

    def __init__(self, tuned: Tuned, branches: bool, progress: Progress) -> None:
        import onnxruntime

        weights, tokens = model_files(tuned.model, progress)
        if (content := sum_of(tokens)) not in _tokenizers:
            _tokenizers[content] = open_tokenizer(tokens)
        self.tokenizer: Tokenizer = _tokenizers[content]
        self._tuned, self._tables = tuned, mapped_tensors(weights, "_embeddings.weight")
        int8 = _GPU not in onnxruntime.get_available_providers()

        def build() -> object:
            from psvgraph.language.networks import transformer

            return transformer.build(weights, tuned.layers, int8, changes_in(tuned.changes), branches)

        code = code_stamp("language/networks/transformer.py", "language/networks/graphs.py")
        stamp = f"{code}-{digest(tuned.changes)}-{tuned.layers}-{'int8' if int8 else 'float32'}"
        graph = built_graph(tuned.title, weights, stamp, build, progress)
        self._session = open_session(graph) if int8 else open_session(graph, _GPU)
        if not int8:
            progress.note(f"The {tuned.title} runs on {self._session.get_providers()[0]}.")

    def head(self, states: States) -> NDArray[np.float64]:
        """For each row, the logits of the three answers."""
        *pooler, (weight, bias) = head_in(self._tuned.changes, self._tuned.layers)
        rows = states.astype(np.float64)
        for matrix, offset in pooler:
            rows = rows @ matrix.T + offset
            rows *= (1 + erf(rows / np.sqrt(2))) / 2  # GELU
        return np.asarray(((rows[:, None] * weight).sum(axis=2) + bias) / self._tuned.temperature)

    def means(self, texts: Sequence[Sequence[int]]) -> list[States]:
        """Of each text's states."""

        def run(some: Sequence[Sequence[int]]) -> States:
            return np.asarray(self._plain(some, [len(some[0])] * len(some), len(some[0])).mean(axis=1))

        return _in_runs(texts, len, len, run)

    def firsts(self, pairs: Sequence[tuple[Sequence[int], int]]) -> list[States]:
        """The state of the first token. Each pair of texts comes with the index at which its second one starts."""

        def run(some: Sequence[tuple[Sequence[int], int]]) -> States:
            return self._plain([tokens for tokens, _ in some], [second for _, second in some], 1)[:, 0]

        return _in_runs(pairs, lambda pair: len(pair[0]), lambda pair: len(pair[0]), run)

    def branches(self, layouts: Sequence[Layout]) -> list[States]:
        """For each, the states of its branches' tokens."""

        def run(some: Sequence[Layout]) -> list[States]:
            inputs, trunk = stacked(some), some[0].trunk
            # The trunk's last token comes along because a lone row takes another path through the arithmetic.
            readout = np.arange(trunk - 1, inputs["tokens"].shape[1])
            states = self._run(inputs, [each.fork for each in some], readout)
            return [rows[1 : 1 + len(each.tokens) - trunk] for each, rows in zip(some, states, strict=True)]

        return _in_runs(layouts, lambda each: each.kind, lambda each: len(each.tokens), run)

    def _plain(self, texts: Sequence[Sequence[int]], seconds: Sequence[int], wanted: int) -> States:
        length = len(texts[0])
        inputs = {"positions": np.arange(length)} if "position" in self._tables else plain(len(texts), length)
        return self._run(inputs | {"tokens": np.array(texts, dtype=np.int64)}, seconds, np.arange(wanted))

    def _run(self, inputs: dict[str, NDArray[Any]], seconds: Sequence[int], readout: NDArray[np.int64]) -> States:
        words = self._tables["word"][inputs["tokens"]].astype(np.float32)
        if "position" in self._tables:  # DeBERTa knows only distances.
            words += self._tables["position"][inputs["positions"]]
        types = (np.arange(words.shape[1]) >= np.array(seconds)[:, None]).astype(np.int64)
        given = {**inputs, "words": words, "types": types, "readout": readout}
        return np.asarray(
            self._session.run(None, {each.name: given[each.name] for each in self._session.get_inputs()})[0]
        )


def load_encoder(tuned: Tuned, progress: Progress, branches: bool = False) -> Encoder:
    """Downloaded and built on first use, and loaded once per process."""
    with _lock:
        if (key := (paths.cache(), tuned, branches)) not in _encoders:
            _encoders[key] = Encoder(tuned, branches, progress)
        return _encoders[key]


def _in_runs(
    items: Sequence[T], kind: Callable[[T], Hashable], size: Callable[[T], int], run: Callable[[Sequence[T]], Any]
) -> list[States]:
    """Only those of one `kind` share a run, so that no text is padded."""
    by_kind = defaultdict(list)
    for number in sorted(range(len(items)), key=lambda number: -size(items[number])):
        by_kind[kind(items[number])].append(number)
    runs = [each for some in by_kind.values() for each in batches(some, -(-_RUN_TOKENS // size(items[some[0]])))]
    states = on_all_cores(run, ([items[number] for number in each] for each in runs))
    found = {
        number: rows for each, some in zip(runs, states, strict=True) for number, rows in zip(each, some, strict=True)
    }
    return [found[number] for number in range(len(items))]
