"""What was worked out from an issue's texts: their parses and sentence vectors. The next run starts from these.

It is one file for each issue, in the user's home. A run writes back only what it used, so a text that has left
the issue leaves the file too. Losing the file costs only time.
"""

import hashlib
import io
import json
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.discourse import Connective
from psvgraph.language.embedding import DIMENSIONS, MODEL, Embedder, load_embedder
from psvgraph.language.parsing import ParsedText, Sentence
from psvgraph.language.phrases import Phrase
from psvgraph.language.style import Style
from psvgraph.support import paths
from psvgraph.support.files import write_file
from psvgraph.support.version import __version__

_STAMP = f"1 {__version__} {MODEL}"  # Raise the number whenever the parser's output changes.


class Memory(Embedder):
    """An embedder that computes no vector twice, and that keeps parses too."""

    def __init__(self, issue: str) -> None:
        self._file = _file(issue)
        self._old_vectors, self._old_parses = _read(self._file)
        self._vectors: dict[str, NDArray[np.float32]] = {}
        self._parses: dict[str, Any] = {}

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        keys = list(map(_key, texts))
        self._vectors.update({key: self._old_vectors[key] for key in keys if key in self._old_vectors})
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in self._vectors}:
            self._vectors.update(zip(new, load_embedder().embed(list(new.values())), strict=True))
        return np.array([self._vectors[key] for key in keys], dtype=np.float32).reshape(-1, DIMENSIONS)

    def parse(self, texts: Sequence[str], parse_new: Callable[[list[str]], list[ParsedText]]) -> list[ParsedText]:
        distinct = list(dict.fromkeys(texts))
        new = [text for text in distinct if _key(text) not in self._old_parses]
        parsed = dict(zip(new, parse_new(new) if new else [], strict=True))
        for text in distinct:
            key = _key(text)
            if text in parsed:
                self._parses[key] = json.dumps(astuple(parsed[text])[0])
            else:
                self._parses[key] = self._old_parses[key]
                parsed[text] = ParsedText(tuple(map(_sentence, json.loads(self._parses[key]))))
        return [parsed[text] for text in texts]

    def save(self) -> None:
        content = io.BytesIO()
        np.savez(
            content,
            allow_pickle=False,
            keys=np.array(list(self._vectors), dtype="S"),
            vectors=np.array(list(self._vectors.values()), dtype=np.float32),
            parses=np.frombuffer(json.dumps({"stamp": _STAMP, "parses": self._parses}).encode(), dtype=np.uint8),
        )
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _erase_unfinished(self._file)
        write_file(self._file, content.getvalue())


def erase(issue: str) -> None:
    _file(issue).unlink(missing_ok=True)
    _erase_unfinished(_file(issue))


def _erase_unfinished(file: Path) -> None:
    """A run that was killed while it wrote leaves these."""
    for partial in file.parent.glob(f".{file.name}.*"):
        partial.unlink(missing_ok=True)


def _file(issue: str) -> Path:
    return paths.home() / "memory" / f"{_key(issue)}.npz"


def _key(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()


def _read(file: Path) -> tuple[dict[str, NDArray[np.float32]], dict[str, str]]:
    try:
        with np.load(file, allow_pickle=False) as arrays:
            kept = json.loads(arrays["parses"].tobytes())
            if kept["stamp"] == _STAMP:
                return dict(zip(arrays["keys"].astype(str).tolist(), arrays["vectors"], strict=True)), kept["parses"]
    except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile):
        pass
    return {}, {}


def _sentence(fields: list[Any]) -> Sentence:
    start, end, text, phrases, (words, lemmas, subject, errors, subjective, we, negations, connectives) = fields
    ties = tuple(Connective(*each) for each in connectives)
    style = Style(words, tuple(lemmas), subject, errors, subjective, we, negations, ties)
    return Sentence(start, end, text, tuple(Phrase(*each) for each in phrases), style)
