"""spaCy's small English model: an installed copy, or one fetched from conda-forge into the cache."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from psvgraph.support import DownloadError, Progress, paths

MODEL = "en_core_web_sm"
VERSION = "3.8.0"
CHANNEL = "conda-forge"


def english_model(progress: Progress) -> str | Path:
    """What `spacy.load` takes. Only the first call on a machine without the model needs the network."""
    return MODEL if find_spec(MODEL) else fetch_model(progress)


def fetch_model(progress: Progress, channel: str = CHANNEL) -> Path:
    """The model's folder in the cache. It appears whole or not at all."""
    folder = paths.cache() / "spacy" / f"{MODEL}-{VERSION}"
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / "download.lock"):
            if not folder.is_dir():
                with progress.stage(f"Downloading the English parser ({MODEL})"):
                    _install(channel, folder)
    except Exception as error:  # rattler's errors have no common root.
        raise DownloadError(
            f"Could not download spaCy's model {MODEL} from {channel} ({type(error).__name__}). "
            f"Check the network connection and the free space in {folder.parent}, then run the command "
            f"again, or install the model with `python -m spacy download {MODEL}`."
        ) from error
    return folder


def _install(channel: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        package = Path(scratch) / "package"
        # In a thread, because a notebook's own thread already runs an event loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _unpack(channel, Path(scratch) / "index", package)).result()
        (package / "site-packages" / MODEL / folder.name).rename(folder)


async def _unpack(channel: str, index: Path, package: Path) -> None:
    from rattler import Gateway
    from rattler.networking import Client, RetryMiddleware
    from rattler.package_streaming import download_and_extract

    client = Client([RetryMiddleware(2)], timeout=600)
    wanted = f"spacy-model-{MODEL} =={VERSION}"
    found = await Gateway(index, client=client).query([channel], ["noarch"], [wanted], recursive=False)
    record = max((record for records in found for record in records), key=lambda record: record.build_number)
    digest, _ = await download_and_extract(client, record.url, package, record.sha256)
    if digest != record.sha256:
        raise OSError(f"{record.url} does not have the checksum that its channel lists")
