"""What was worked out from an issue's texts, in files in the user's home. Losing them costs only time.

A run writes back only the parses and vectors that it used, so a text that has left the issue leaves the files too.
Stances wait here, a batch to a file, until the graph has them.
"""

import hashlib
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Argument, Known, Stance
from psvgraph.language.embedding import DIMENSIONS, Embedder, load_embedder, point_embedder
from psvgraph.language.kits import ENGLISH, MULTILINGUAL, Kit
from psvgraph.language.networks.changes import digest
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.points.matcher import matcher_name
from psvgraph.support import SILENT, Progress, code_stamp, paths, write_file

T = TypeVar("T")


@dataclass
class _Work:
    """By the digest of a text. The vectors are by their embedder first."""

    vectors: dict[str, dict[str, bytes]] = field(default_factory=dict)
    parses: dict[str, ParsedText] = field(default_factory=dict)


class _Cached(Embedder):
    """Computes no vector twice."""

    def __init__(self, name: str, load: Callable[[], Embedder], old: _Work, used: _Work, kit: Kit = ENGLISH) -> None:
        self.kit, self._load = kit, load
        self._vectors = (old.vectors.get(name, {}), used.vectors.setdefault(name, {}))

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = _recall(texts, *self._vectors, lambda new: [each.tobytes() for each in self._load().embed(new)])
        return np.frombuffer(bytearray().join(vectors), dtype=np.float32).reshape(-1, DIMENSIONS)


class Memory:
    """Parses, stances, and each kit's embedders. One that is first used says on `progress` what it downloads."""

    def __init__(self, issue: str, progress: Progress = SILENT) -> None:
        self._issue = issue
        self._file = _folder() / f"{_key(issue)}.{code_stamp('language')}.parses"
        work = self._old, self._used = _read(self._file, _Work) or _Work(), _Work()
        name = digest(MULTILINGUAL.vectors.changes)
        multilingual = _Cached(name, partial(point_embedder, progress, MULTILINGUAL), *work, MULTILINGUAL)
        self.for_concepts = {ENGLISH: _Cached("plain", load_embedder, *work), MULTILINGUAL: multilingual}
        self.for_points = {ENGLISH: _Cached(points_code(), point_embedder, *work), MULTILINGUAL: multilingual}

    def parse(
        self, arguments: Sequence[Argument], parse_new: Callable[[list[Argument]], list[ParsedText]]
    ) -> list[ParsedText]:
        keys = [f"{each.language} {each.text}" for each in arguments]
        by_key = dict(zip(keys, arguments, strict=True))
        return _recall(keys, self._old.parses, self._used.parses, lambda new: parse_new([by_key[key] for key in new]))

    def keep_stances(self, source: str, stances: Known) -> None:
        """`source` says what gave them."""
        _write(_folder() / f"{_key(self._issue)}.{_key(source)}.{uuid.uuid4().hex}.stances", list(stances.items()))

    def kept_stances(self, source: str) -> Known:
        files = _folder().glob(f"{_key(self._issue)}.{_key(source)}.*.stances")
        return dict(item for file in files for item in _read(file, list[tuple[tuple[str, str], Stance]]) or ())

    def save(self, last: bool = False) -> None:
        """The `last` time in a run, every other file of the issue goes."""
        _write(self._file, self._used)
        if last:
            erase(self._issue, but=self._file)


def points_code() -> str:
    """Stamps what the matcher gave."""
    return f"{matcher_name()} {code_stamp('language', 'stages/stance', 'stages/points')}"


def erase(issue: str, but: Path | None = None) -> None:
    for file in set(_folder().glob(f"*{_key(issue)}*")) - {but}:
        file.unlink(missing_ok=True)


def _recall(
    texts: Sequence[str], old: dict[str, T], used: dict[str, T], compute: Callable[[list[str]], list[T]]
) -> list[T]:
    keys = list(map(_key, texts))
    used.update({key: old[key] for key in keys if key in old})
    if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in used}:
        used.update(zip(new, compute(list(new.values())), strict=True))
    return [used[key] for key in keys]


def _folder() -> Path:
    return paths.home() / "memory"


def _key(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()


def _write(file: Path, content: Any) -> None:
    write_file(file, msgspec.msgpack.encode(content))


def _read(file: Path, kind: type[T]) -> T | None:
    try:
        return msgspec.msgpack.decode(file.read_bytes(), type=kind)
    except (OSError, msgspec.DecodeError):
        return None
