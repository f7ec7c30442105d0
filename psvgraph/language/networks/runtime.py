"""Opens and runs model files: graphs in ONNX Runtime, and their tokenizers."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from psvgraph.support import DownloadError, Progress, paths, write_file
from psvgraph.support.download import sum_of

if TYPE_CHECKING:  # Only a command that runs a model waits for these.
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

T = TypeVar("T")
R = TypeVar("R")

_ERRORS_ONLY = 3


def built_graph(title: str, source: Path, stamp: str, build: Callable[[], Any], progress: Progress) -> Path:
    """The cached graph that `build` makes from a downloaded model. `stamp` covers all else that it depends on.

    Damaged weights would load and give other answers, so the file's name ends with the start of its SHA-256 sum.
    """
    revision = next(folder.name[:12] for folder in source.parents if folder.parent.name == "snapshots")
    folder, stem = paths.cache() / "models", f"{title.replace(' ', '-')}-{revision}-{stamp}"
    for file in folder.glob(f"{stem}.*.onnx"):
        if file.name == f"{stem}.{sum_of(file)[:12]}.onnx":
            return file
        progress.note(f"The model file {file} is damaged, and is built again.")
        file.unlink(missing_ok=True)
    with progress.stage(f"Preparing the {title}"):
        content = build().SerializeToString()
        return write_file(folder / f"{stem}.{hashlib.sha256(content).hexdigest()[:12]}.onnx", content, public=True)


def on_all_cores(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ThreadPoolExecutor(cores)
    try:
        return list(pool.map(work, items))
    finally:
        pool.shutdown(cancel_futures=True)


def open_session(model: Path, provider: str = "CPUExecutionProvider") -> "InferenceSession":
    """One run takes one core."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # It keeps a plan for each shape of input, and nearly every run has its own.
    options.log_severity_level = _ERRORS_ONLY
    try:
        # On a processor, that fused step is several times slower than the two that it replaces.
        return onnxruntime.InferenceSession(model, options, [provider], disabled_optimizers=["SkipLayerNormFusion"])
    except Exception as error:  # ONNX Runtime's errors have no common class.
        raise damaged(model) from error


def open_tokenizer(file: Path) -> "Tokenizer":
    """A tokenizer that neither pads nor cuts, and reads "[SEP]" in a text as words."""
    from tokenizers import Tokenizer

    try:
        tokenizer = Tokenizer.from_file(str(file))
    except Exception as error:  # `tokenizers` raises bare Exception.
        raise damaged(file) from error
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return tokenizer


def mapped_tensors(file: Path, ending: str) -> dict[str, NDArray[Any]]:
    """Those of a safetensors file whose names have this `ending`, each by the word before it.

    Only the rows that are used take up memory, and few of a table of words are.
    """
    with file.open("rb") as stream:
        length = int.from_bytes(stream.read(8), "little")
        entries = {name: each for name, each in json.loads(stream.read(length)).items() if name.endswith(ending)}
    found = {}
    for name, entry in entries.items():
        kind, start = {"F16": "<f2", "F32": "<f4"}[entry["dtype"]], 8 + length + entry["data_offsets"][0]
        table = np.memmap(file, kind, "r", start, tuple(entry["shape"]))
        found[name.removesuffix(ending).rpartition(".")[2]] = np.asarray(table)
    return found


def damaged(file: Path) -> DownloadError:
    return DownloadError(f"The model file {file.resolve()} is damaged. Delete it and run the command again.")
