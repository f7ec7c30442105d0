"""Model files from Hugging Face, kept in psvgraph's cache."""

import re
from pathlib import Path

from psvgraph.support import DownloadError, Progress, paths
from psvgraph.support.download import has_sum


def model_file(repository: str, filename: str, progress: Progress) -> Path:
    """The local copy of one file of a model. Only a file that is not there yet needs the network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    folder = paths.cache() / "models"
    cached = try_to_load_from_cache(repository, filename, cache_dir=folder)
    if isinstance(cached, str):
        return Path(cached)
    try:
        with progress.stage(f"Downloading {repository} ({filename})"):
            file = Path(hf_hub_download(repository, filename, cache_dir=folder))
    except Exception as error:  # The hub client lets through the errors of whichever HTTP library it uses.
        raise DownloadError(
            f"Could not download {filename} of the model {repository} from huggingface.co "
            f"({type(error).__name__}). Check the network connection and the free space in {folder}, "
            "then run the command again."
        ) from error
    _check_sum(file, repository)
    return file


def _check_sum(file: Path, repository: str) -> None:
    """The hub's client checks only the size, and changed weights would load. A large file links to its SHA-256 sum."""
    sha256 = file.readlink().name if file.is_symlink() else ""
    if re.fullmatch(r"[0-9a-f]{64}", sha256) and not has_sum(file, sha256):
        file.resolve().unlink()
        file.unlink()
        raise DownloadError(
            f"The download of {file.name} of the model {repository} has the wrong SHA-256 sum and was discarded. "
            "Run the command again. If it keeps happening, a proxy may be changing the file."
        )
