"""NLTK's WordNet reader, on a copy that is already on this machine or else on NLTK's own."""

import io
import os
import warnings
from functools import cache
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from psvgraph.support import DownloadError, Progress, paths
from psvgraph.support.download import Remote, download

_SYSTEM_FOLDER = Path("/usr/share/wordnet")
_LEXICOGRAPHER_FILES = 45
_URL = "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/wordnet.zip"
_SHA256, _BYTES = "cbda5ea6eef7f36a97a43d4a75f85e07fccbb4f23657d27b4ccbc93e2646ab59", 10_775_600
_OTHERWISE = "Or install Debian's package wordnet-base, or set WNSEARCHDIR to WordNet's `dict` folder."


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
    return _open(_in_nltk_data() or _downloaded(progress))


def _in_nltk_data() -> Any:
    for name in ("corpora/wordnet", "corpora/wordnet.zip/wordnet/"):
        try:
            return nltk.data.find(name)
        except LookupError:
            continue
    return None


def _downloaded(progress: Progress) -> Any:
    folder = paths.cache() / "nltk"
    download("WordNet", [Remote(_URL, folder / "corpora" / "wordnet.zip", _SHA256, _BYTES, _OTHERWISE)], progress)
    nltk.data.path.append(str(folder))
    return _in_nltk_data()


@cache
def _open_folder(folder: Path) -> Any:
    nltk.data.path.append(str(folder))  # NLTK reads only below these.
    return _open(str(folder))


def _open(root: Any) -> Any:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return _Reader(root, None)
