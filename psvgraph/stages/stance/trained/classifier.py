"""A transformer that reads a text with a concept, and gives the probabilities of against, neutral and for."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save
from tokenizers import Encoding, Tokenizer
from transformers import MODEL_FOR_SEQUENCE_CLASSIFICATION_MAPPING, AutoConfig
from transformers.utils import logging

from psvgraph.domain import STANCES, Probabilities, join_windows
from psvgraph.stages.stance.trained.folder import CONFIG, TOKENIZER, WEIGHTS
from psvgraph.support import InputError, batches

_LONGEST = 512
_AT_ONCE = 16


class Classifier:
    """`predict` changes nothing, so several threads may call it."""

    def __init__(self, network: Any, tokenizer: Tokenizer) -> None:
        self.network = network.to(_device()).eval()
        self._tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True
        # RoBERTa's positions start at 2.
        longest = min(_LONGEST, network.config.max_position_embeddings - 2)
        self._room = longest - tokenizer.num_special_tokens_to_add(is_pair=True)

    @classmethod
    def open(cls, folder: Path) -> "Classifier":
        network, _ = build_network(folder, load_file(folder / WEIGHTS))
        return cls(network, Tokenizer.from_file(str(folder / TOKENIZER)))

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self.network.config.to_json_file(folder / CONFIG)
        (folder / TOKENIZER).write_text(self._tokenizer.to_str(), encoding="utf-8")
        (folder / WEIGHTS).write_bytes(save(self.weights(), metadata={"format": "pt"}))

    def weights(self) -> dict[str, torch.Tensor]:
        """A copy, in main memory."""
        return {name: tensor.to("cpu", copy=True).contiguous() for name, tensor in self.network.state_dict().items()}

    def windows(self, text: str, concept: str) -> list[Encoding]:
        """The concept beside each of as many overlapping pieces as the text needs."""
        first, second = (self._tokenizer.encode(each, add_special_tokens=False) for each in (text, concept))
        if len(second) > self._room // 2:
            raise InputError(f"The concept that begins {concept[:40]!r} is too long for this model. Use a few words.")
        room = self._room - len(second)
        first.truncate(room, stride=room // 8)
        return [self._tokenizer.post_process(piece, second) for piece in (first, *first.overflowing)]

    def forward(self, windows: Sequence[Encoding]) -> torch.Tensor:
        config = self.network.config
        inputs = {
            "input_ids": self._padded([window.ids for window in windows], config.pad_token_id or 0),
            "attention_mask": self._padded([window.attention_mask for window in windows], 0),
        }
        if getattr(config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = self._padded([window.type_ids for window in windows], 0)
        return torch.softmax(self.network(**inputs).logits.float(), dim=1)

    def predict(self, pairs: Sequence[tuple[str, str]]) -> Probabilities:
        """One row for each (text, concept) pair."""
        by_pair = [self.windows(text, concept) for text, concept in pairs]
        windows = [window for each in by_pair for window in each]
        rows = np.empty((len(windows), 1, 3))
        with torch.inference_mode():
            for batch in batches(sorted(range(len(windows)), key=lambda w: len(windows[w])), _AT_ONCE):
                rows[list(batch), 0] = self.forward([windows[w] for w in batch]).cpu().numpy()
        found = iter(rows)
        return np.reshape([join_windows([next(found) for _ in each]) for each in by_pair], (-1, 3))

    def _padded(self, rows: Sequence[list[int]], filler: int) -> torch.Tensor:
        width = max(map(len, rows))
        return torch.tensor([row + [filler] * (width - len(row)) for row in rows], device=self.network.device)


def build_network(folder: Path, weights: dict[str, torch.Tensor]) -> tuple[Any, set[str]]:
    """The network that the folder's config describes, and the names of the weights that had to be drawn at random.

    Handed its weights, transformers opens no file that the config may name. Nor does it fetch an attention kernel.
    """
    with quiet():
        config = AutoConfig.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
        config.id2label = dict(enumerate(STANCES))
        config.label2id = {name: column for column, name in enumerate(STANCES)}
        kind: Any = MODEL_FOR_SEQUENCE_CLASSIFICATION_MAPPING[type(config)]
        network, report = kind.from_pretrained(
            None,
            config=config,
            state_dict=weights,
            dtype=torch.float32,
            attn_implementation="eager",
            ignore_mismatched_sizes=True,
            output_loading_info=True,
        )
    return network, {*report["missing_keys"], *(name for name, *_ in report["mismatched_keys"])}


@contextmanager
def quiet() -> Iterator[None]:
    """Keep transformers from printing bars and tables of its own."""
    settings: Any = logging  # It has no type annotations.
    verbosity, bars = settings.get_verbosity(), settings.is_progress_bar_enabled()
    settings.set_verbosity_error()
    settings.disable_progress_bar()
    try:
        yield
    finally:
        settings.set_verbosity(verbosity)
        if bars:
            settings.enable_progress_bar()


def _device() -> str:
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"
