"""Model files from Hugging Face, kept in psvgraph's cache."""

import os
from collections.abc import Iterable
from pathlib import Path

from psvgraph.support import Progress, paths
from psvgraph.support.download import Remote, download

_DEBERTA_TOKENS = "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202"
# For each model that an analysis needs, its revision and the SHA-256 sums of its files.
PINNED = {
    "MoritzLaurer/deberta-v3-base-zeroshot-v2.0": (
        "8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8",
        {
            "model.safetensors": "6e8f2af78c828dcbd5243aac40fb87430376f0b8a9c288f4993df3ea3558d557",
            "tokenizer.json": _DEBERTA_TOKENS,
        },
    ),
    "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33": (
        "262ae02f29173eec1c250f90804dc7edc677dcff",
        {
            "model.safetensors": "56b89067a4e60362f498f39b7067020911618fad37d64fa23a5f959a04fd4080",
            "tokenizer.json": _DEBERTA_TOKENS,
        },
    ),
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7": (
        "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
        {
            "model.safetensors": "7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541",
            "tokenizer.json": "e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a",
        },
    ),
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        {
            "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
            "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        },
    ),
    "Xenova/all-MiniLM-L6-v2": (
        "751bff37182d3f1213fa05d7196b954e230abad9",
        {
            "onnx/model.onnx": "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
            "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        },
    ),
}


def model_file(repository: str, filename: str, progress: Progress) -> Path:
    return download(repository, [_remote(repository, filename)], progress)[0]


def fetch_models(repositories: Iterable[str], progress: Progress) -> None:
    """Only a file that is missing or damaged needs the network."""
    download("the models", [_remote(each, name) for each in repositories for name in PINNED[each][1]], progress)


def _remote(repository: str, filename: str) -> Remote:
    """It lies where Hugging Face's own client would look for it, and is no link, so that any disk can carry it."""
    (revision, sums), hub = PINNED[repository], os.environ.get("HF_ENDPOINT", "").strip() or "https://huggingface.co"
    target = paths.cache() / "models" / f"models--{repository.replace('/', '--')}" / "snapshots" / revision / filename
    url = f"{hub.rstrip('/')}/{repository}/resolve/{revision}/{filename}"
    return Remote(url, target, *sums[filename], otherwise="Or set HF_ENDPOINT to a mirror.")
