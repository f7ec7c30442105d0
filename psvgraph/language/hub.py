"""Model files from Hugging Face, kept in psvgraph's cache."""

from pathlib import Path

from psvgraph import paths
from psvgraph.errors import DownloadError
from psvgraph.progress import Progress


def model_file(repository: str, filename: str, progress: Progress) -> Path:
    """The local copy of one file of a model. Only a file that is not there yet needs the network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    folder = paths.cache() / "models"
    cached = try_to_load_from_cache(repository, filename, cache_dir=folder)
    if isinstance(cached, str):
        return Path(cached)
    try:
        with progress.stage(f"Downloading {repository} ({filename})"):
            return Path(hf_hub_download(repository, filename, cache_dir=folder))
    except Exception as error:  # The hub client lets through the errors of whichever HTTP library it uses.
        raise DownloadError(
            f"Could not download {filename} of the model {repository} from huggingface.co "
            f"({type(error).__name__}). Check the network connection and the free space in {folder}, "
            "then run the command again."
        ) from error
