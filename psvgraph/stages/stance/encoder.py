"""A DeBERTa model with fitted changes, ready to run."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from psvgraph.language.changes import changes_in, digest
from psvgraph.language.hub import model_file
from psvgraph.language.runtime import built_graph, mapped_tensor, on_all_cores, open_session, open_tokenizer
from psvgraph.stages.stance.layout import Layout, stacked
from psvgraph.support import Progress, batches, code_stamp

_GPU = "CUDAExecutionProvider"
_RUN_TOKENS = 256

States = NDArray[np.float32]


class Encoder:
    """One run of its graph takes one core. `name` says in a few hyphenated words what it is for."""

    def __init__(self, name: str, model: str, changes: Path, layers: int, branches: bool, progress: Progress) -> None:
        weights = model_file(model, "model.safetensors", progress)
        self.tokenizer = open_tokenizer(model_file(model, "tokenizer.json", progress))
        self._words = mapped_tensor(weights, "deberta.embeddings.word_embeddings.weight")
        int8 = _GPU not in onnxruntime.get_available_providers()

        def build() -> object:
            from psvgraph.stages.stance import deberta

            return deberta.build(weights, layers, int8, changes_in(changes), branches)

        parts = [code_stamp("stages/stance/deberta.py"), digest(changes), layers, "int8" if int8 else "float32"]
        graph = built_graph(name, weights, "-".join(map(str, parts)), build, progress)
        self._session = open_session(graph, 1) if int8 else open_session(graph, 1, _GPU)
        if not int8:
            progress.note(f"The {name.replace('-', ' ')} runs on {self._session.get_providers()[0]}.")

    def states(self, layouts: Sequence[Layout]) -> list[States]:
        """For each, the states of its branches' tokens or, with no branches, that of its first token.

        Short ones share a run, which is faster. Nothing depends on what else is read.
        """
        by_kind = defaultdict(list)
        for number in sorted(range(len(layouts)), key=lambda number: len(layouts[number].tokens)):
            by_kind[layouts[number].kind].append(number)
        runs = [
            run for some in by_kind.values() for run in batches(some, -(-_RUN_TOKENS // len(layouts[some[-1]].tokens)))
        ]
        runs.sort(key=len, reverse=True)
        states = on_all_cores(self._run, ([layouts[number] for number in run] for run in runs))
        found = {
            number: rows for run, some in zip(runs, states, strict=True) for number, rows in zip(run, some, strict=True)
        }
        return [found[number] for number in range(len(layouts))]

    def _run(self, layouts: Sequence[Layout]) -> list[States]:
        inputs, trunk = stacked(layouts), layouts[0].trunk
        words = self._words[inputs.pop("tokens")].astype(np.float32)
        if words.shape[1] == trunk:
            return list(self._session.run(None, {**inputs, "words": words, "readout": np.array([0])})[0])
        # The trunk's last token comes along because a lone row takes another path through the arithmetic.
        (states,) = self._session.run(None, {**inputs, "words": words, "readout": np.arange(trunk - 1, words.shape[1])})
        return [rows[1 : 1 + len(layout.tokens) - trunk] for layout, rows in zip(layouts, states, strict=True)]
