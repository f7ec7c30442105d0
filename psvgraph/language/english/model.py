"""spaCy's small English model: an installed copy, or one fetched from conda-forge into the cache."""

import tempfile
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from psvgraph.support import DownloadError, Progress, paths
from psvgraph.support.download import Remote, download

MODEL, VERSION = "en_core_web_sm", "3.8.0"
CHANNEL = "conda-forge"
_PACKAGE = f"spacy-model-{MODEL}-{VERSION}-pyhd8ed1ab_0.conda"
_SHA256, _BYTES = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121", 12_733_133


def english_model(progress: Progress) -> str | Path:
    """What `spacy.load` takes. Only the first call on a machine without the model needs the network."""
    return MODEL if find_spec(MODEL) else fetch_model(progress)


def fetch_model(progress: Progress, channel: str = CHANNEL) -> Path:
    """The model's folder in the cache. It appears whole or not at all."""
    folder = paths.cache() / "spacy" / f"{MODEL}-{VERSION}"
    if folder.is_dir():
        return folder
    from rattler import Channel
    from rattler.package_streaming import extract

    otherwise = f"Or install the model with `python -m spacy download {MODEL}`."
    package = Remote(
        f"{Channel(channel).base_url}noarch/{_PACKAGE}", folder.parent / _PACKAGE, _SHA256, _BYTES, otherwise
    )
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / "unpacking.lock"):
        if not folder.is_dir():
            download("the English parser", [package], progress)
            with tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
                try:
                    extract(package.target, Path(scratch))
                except Exception as error:  # rattler's errors have no common root.
                    advice = f"Check the free space in {folder.parent}, and run the command again."
                    raise DownloadError("Could not unpack the English parser.", advice) from error
                Path(scratch, "site-packages", MODEL, folder.name).rename(folder)
            package.target.unlink()
    return folder
