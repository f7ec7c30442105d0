"""NLTK's WordNet reader, on a copy that is already on this machine or else on one that NLTK downloads."""

import io
import os
import warnings
from functools import cache
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from psvgraph.support import DownloadError, Progress, paths

_SYSTEM_FOLDER = Path("/usr/share/wordnet")
_LEXICOGRAPHER_FILES = 45


class _Reader(WordNetCorpusReader):  # type: ignore[misc]
    """English only, so that it needs nothing but Princeton's own files."""

    def open(self, file: str) -> Any:
        if file == "lexnames":  # Debian leaves it out. It only names the categories, which are not used here.
            return io.StringIO("".join(f"{n} file{n} 0\n" for n in range(_LEXICOGRAPHER_FILES)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        return None


def load_wordnet(progress: Progress) -> Any:
    if named := os.environ.get("WNSEARCHDIR"):
        if not Path(named, "data.noun").is_file():
            raise DownloadError(f"WNSEARCHDIR is {named}, which has no data.noun. Give WordNet's `dict` folder.")
        return _open_folder(Path(named))
    if (_SYSTEM_FOLDER / "data.noun").is_file():
        return _open_folder(_SYSTEM_FOLDER)
    folder = str(paths.cache() / "nltk")
    if folder not in nltk.data.path:
        nltk.data.path.append(folder)
    if not _in_nltk_data():
        with progress.stage("Downloading WordNet"):
            nltk.download("wordnet", download_dir=folder, quiet=True, print_error_to=io.StringIO())
    if not (root := _in_nltk_data()):
        raise DownloadError(
            "The filter of hypernyms needs WordNet, which could not be downloaded. Check the network connection, "
            "install Debian's package wordnet-base, or set WNSEARCHDIR to WordNet's `dict` folder."
        )
    return _open(root)


def _in_nltk_data() -> Any:
    for name in ("corpora/wordnet", "corpora/wordnet.zip/wordnet/"):
        try:
            return nltk.data.find(name)
        except LookupError:
            continue
    return None


@cache
def _open_folder(folder: Path) -> Any:
    nltk.data.path.append(str(folder))  # NLTK reads only below these.
    return _open(str(folder))


def _open(root: Any) -> Any:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return _Reader(root, None)
