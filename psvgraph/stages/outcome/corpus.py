"""The readings of debates in files. They are cached, since reading takes far longer than anything done with them."""

import hashlib
import io
import json
import zipfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix

from psvgraph.domain import Argument
from psvgraph.language.embedding import load_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.stages.outcome.exchange import no_exchange, read_exchange
from psvgraph.stages.outcome.reading import DebateFeatures, read
from psvgraph.stages.outcome.sketch import no_sketch, sketch
from psvgraph.stages.points.matcher import matcher_name
from psvgraph.stages.stance.local import local_model
from psvgraph.support import Progress, code_stamp, paths, write_file


def readings(
    debates: Sequence[Sequence[Argument]], progress: Progress, *, stances: bool = False, points: bool = False
) -> list[DebateFeatures]:
    """`stances` and `points` take most of the time, and the paper's methods need neither."""

    def reading(arguments: Sequence[Argument]) -> DebateFeatures:
        file = _file(arguments, stances, points)
        if (found := _load(file)) is None:
            found = _read_afresh(arguments, progress, stances, points)
            _save(found, file)
        return found

    result = list(map(reading, debates[:1]))  # The first loads the models, if they are needed.
    pool = ThreadPoolExecutor(2)  # One debate is parsed, on one core, while the models read another.
    try:
        with progress.stage("Reading the debates", len(debates) - 1) as advance:
            for found in pool.map(reading, debates[1:]):
                result.append(found)
                advance(1)
    finally:
        pool.shutdown(cancel_futures=True)
    return result


def _read_afresh(arguments: Sequence[Argument], progress: Progress, stances: bool, points: bool) -> DebateFeatures:
    parsed = load_parser(progress).parse([argument.text for argument in arguments])
    if stances:
        local_model().load(progress)
    found = sketch(arguments, parsed, local_model()) if stances else no_sketch(len(arguments))
    exchange = read_exchange(arguments, parsed, progress) if points else no_exchange(len(arguments))
    return read(arguments, parsed, load_embedder(progress).embed_sentences(parsed), found, exchange)


def _file(arguments: Sequence[Argument], stances: bool, points: bool) -> Path:
    said = [(a.text, a.side, a.columns.get("assertion"), a.columns.get("round")) for a in arguments]
    key = [
        code_stamp("language", *(f"stages/outcome/{name}.py" for name in ("corpus", "features", "reading"))),
        stances and [local_model().name, code_stamp("stages/stance", "stages/outcome/sketch.py")],
        points and [matcher_name(), code_stamp("stages/stance", "stages/points", "stages/outcome/exchange.py")],
        said,
    ]
    return paths.cache() / "readings" / f"{hashlib.sha256(json.dumps(key).encode()).hexdigest()}.npz"


def _save(reading: DebateFeatures, file: Path) -> None:
    arrays = {field.name: getattr(reading, field.name) for field in fields(reading)}
    content = io.BytesIO()
    np.savez_compressed(content, allow_pickle=False, **{**arrays, "terms": reading.terms.toarray()})
    write_file(file, content.getvalue(), public=True)


def _load(file: Path) -> DebateFeatures | None:
    """A damaged file is as good as none."""
    try:
        with np.load(file, allow_pickle=False) as arrays:
            return DebateFeatures(**{**arrays, "terms": csr_matrix(arrays["terms"])})
    except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile):
        return None
