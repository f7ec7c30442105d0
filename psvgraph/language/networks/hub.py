"""Model files from Hugging Face, kept in psvgraph's cache."""

import hashlib
from functools import cache
from pathlib import Path

from psvgraph.support import DownloadError, Progress, paths
from psvgraph.support.download import has_sum, system_certificates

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
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        {
            "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
            "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        },
    ),
    "sentence-transformers/all-MiniLM-L6-v2": (
        "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
        {
            "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
            "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
        },
    ),
}


def model_files(repository: str, progress: Progress) -> tuple[Path, Path]:
    """Its weights and its tokenizer."""
    return model_file(repository, "model.safetensors", progress), model_file(repository, "tokenizer.json", progress)


def model_file(repository: str, filename: str, progress: Progress) -> Path:
    """The local copy of one file of a model. Only a file that is missing or damaged needs the network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    folder, (revision, sums) = paths.cache() / "models", PINNED.get(repository, (None, {}))
    cached = try_to_load_from_cache(repository, filename, cache_dir=folder, revision=revision)
    if isinstance(cached, str):
        if filename not in sums or sum_of(Path(cached)) == sums[filename]:
            return Path(cached)
        progress.note(f"The model file {cached} is damaged, and is downloaded again.")
        _discard(Path(cached))
    try:
        with progress.stage(f"Downloading {repository} ({filename})"), system_certificates():
            file = Path(hf_hub_download(repository, filename, cache_dir=folder, revision=revision))
    except Exception as error:  # The hub client lets through the errors of whichever HTTP library it uses.
        raise DownloadError(
            f"Could not download {filename} of the model {repository} from huggingface.co "
            f"({type(error).__name__}). Check the network connection and the free space in {folder}, "
            "then run the command again."
        ) from error
    # The hub's client checks only the size, and changed weights would load.
    if filename in sums and not has_sum(file, sums[filename]):
        _discard(file)
        raise DownloadError(
            f"The download of {file.name} of the model {repository} has the wrong SHA-256 sum and was discarded. "
            "Run the command again. If it keeps happening, a proxy may be changing the file."
        )
    return file


def sum_of(file: Path) -> str:
    """The file's SHA-256 sum. A process reads the file again only if it has changed."""
    return _sum_at(file, file.stat().st_mtime_ns)


@cache
def _sum_at(file: Path, modified: int) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _discard(file: Path) -> None:
    """The hub's files are links, where the system has them."""
    file.resolve().unlink(missing_ok=True)
    file.unlink(missing_ok=True)
