"""The pretrained model that training starts from."""

from pathlib import Path
from typing import Any

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file
from transformers import AutoTokenizer

from psvgraph.stages.stance.trained.classifier import Classifier, build_network, quiet
from psvgraph.stages.stance.trained.folder import CONFIG, WEIGHTS
from psvgraph.support import DownloadError, InputError, Progress, paths

_FILES = [CONFIG, WEIGHTS, "tokenizer*.json", "special_tokens_map.json", "vocab.json", "vocab.txt", "merges.txt"]
_PAPERS_MODEL = "cardiffnlp/twitter-roberta-base-sentiment-latest"
_ADVICE = "Give {base_model} an encoder such as FacebookAI/roberta-base, or a folder with a whole copy of one."


class BaseModel:
    """Opened once, to start any number of runs."""

    def __init__(self, name: str, freeze: int, progress: Progress) -> None:
        self._name, self._freeze = name, freeze
        local = Path(name).is_dir()
        self._folder = Path(name) if local else _download(name, progress, _FILES)
        self._weights = self._folder / WEIGHTS
        if not self._weights.is_file():
            if local or name != _PAPERS_MODEL:
                raise InputError(f"{name} has no {WEIGHTS}, and weights in other formats are not read.", _ADVICE)
            # The one pickle that is allowed. It is read as bare tensors, with no code.
            self._weights = _download(name, progress, ["pytorch_model.bin"]) / "pytorch_model.bin"

    def fresh(self) -> Classifier:
        """A head with three outputs is kept, as negative, neutral and positive. Any other is drawn at random."""
        try:
            network, drawn = build_network(self._folder, self._read_weights())
            with quiet():
                tokenizer: Any = AutoTokenizer.from_pretrained(
                    self._folder, local_files_only=True, trust_remote_code=False
                )
            classifier = Classifier(network, tokenizer.backend_tokenizer)
        except Exception as error:  # The errors of transformers, tokenizers and safetensors have no common class.
            raise InputError(
                f"{self._name} is damaged, or cannot classify texts ({type(error).__name__}).", _ADVICE
            ) from error
        # Given a missing vocabulary or missing weights, transformers makes some up.
        if len(tokenizer) <= len(tokenizer.all_special_ids):
            raise InputError(f"{self._name} has no vocabulary.", _ADVICE)
        if any(name.startswith(f"{network.base_model_prefix}.") and ".pooler." not in name for name in drawn):
            raise InputError(f"The weights of {self._name} do not fit its {CONFIG}.", _ADVICE)
        if self._freeze:
            self._freeze_layers(network.base_model)
        return classifier

    def _read_weights(self) -> dict[str, torch.Tensor]:
        if self._weights.name == WEIGHTS:
            return load_file(self._weights)
        return dict(torch.load(self._weights, map_location="cpu", weights_only=True))

    def _freeze_layers(self, body: Any) -> None:
        layers = getattr(getattr(body, "encoder", None), "layer", ())
        if self._freeze > len(layers):
            raise InputError(f"{self._name} has {len(layers)} layers to freeze.", "Give {freeze} at most that.")
        for module in (body.embeddings, *layers[: self._freeze]):
            module.requires_grad_(False)


def _download(name: str, progress: Progress, files: list[str]) -> Path:
    """Any model may be named, so this takes the client that comes with transformers."""
    try:
        with progress.stage(f"Fetching {name}"), quiet():
            return Path(snapshot_download(name, allow_patterns=files, cache_dir=paths.cache() / "models"))
    except Exception as error:  # The hub client lets through the errors of whichever HTTP library it uses.
        raise DownloadError(
            f"{name} is not a folder, and could not be downloaded from huggingface.co ({type(error).__name__}).",
            f"Check the name and the network connection. {_ADVICE}",
        ) from error
