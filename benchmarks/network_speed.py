"""How much of one core's peak the English networks reach: `python -m benchmarks.network_speed FILE`.

It counts the operations of their weight matrices alone. The peak is the rate of one large 8-bit product in the same
runtime. FILE has a column `text`, as `benchmarks.large_debate` writes it. Linux only.
"""

import csv
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from psvgraph.language.embedding import load_embedder
from psvgraph.language.kits import ENGLISH, PLAIN_VECTORS, Tuned
from psvgraph.language.networks.encoder import load_encoder
from psvgraph.language.networks.graphs import finished
from psvgraph.language.networks.hub import model_files
from psvgraph.language.networks.runtime import mapped_tensors, open_session
from psvgraph.stages.points.reader import Read
from psvgraph.stages.stance.local import local_model
from psvgraph.stages.stance.model import Case
from psvgraph.support import SILENT

_TEXTS, _SIDE = 100, 1536
_POINT, _CONCEPTS = "It costs too much", ("cost", "freedom", "children", "public safety", "the government", "jobs")


def seconds(work: Callable[[], object]) -> float:
    work()
    start = time.process_time()
    work()
    return time.process_time() - start


def peak() -> float:
    weights = numpy_helper.from_array(np.ones((_SIDE, _SIDE), dtype=np.int8), "weights")
    given, product = (
        helper.make_tensor_value_info(*each, None) for each in (("x", TensorProto.UINT8), ("y", TensorProto.INT32))
    )
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["x", "weights"], ["y"])], "peak", [given], [product], [weights]
    )
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "peak.onnx")).write_bytes(finished(graph).SerializeToString())
        session = open_session(file)
    return (
        20
        * 2
        * _SIDE**3
        / seconds(lambda: [session.run(None, {"x": np.ones((_SIDE, _SIDE), np.uint8)}) for _ in range(20)])
    )


def operations(tuned: Tuned, tokens: int, read_out: int) -> int:
    """A layer has twelve square matrices. In the last, ten of them see only the tokens that are read out."""
    width = mapped_tensors(model_files(tuned.model, SILENT)[0], "_embeddings.weight")["word"].shape[1]
    return int(2 * width**2 * (12 * tuned.layers * tokens - 10 * (tokens - read_out)))


def main(file: Path) -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with file.open(encoding="utf-8-sig", newline="") as lines:
        texts = [row["text"] for row in csv.DictReader(lines)][:_TEXTS]
    reader, most = local_model().reader(), peak()
    plain = sum(len(load_encoder(PLAIN_VECTORS, SILENT).tokenizer.encode(text).ids) for text in texts)
    paired = sum(len(load_encoder(ENGLISH.point_reader, SILENT).tokenizer.encode(text, _POINT).ids) for text in texts)
    branches = len(texts) * sum(len(reader.prompts.branch(each)) for each in _CONCEPTS)
    trunks = sum(len(reader.prompts.trunk(text, None)[0]) for text in texts)
    print(f"peak: {most / 1e9:.0f} billion operations a second")
    for tuned, tokens, read_out, work in (
        (PLAIN_VECTORS, plain, plain, lambda: load_embedder().embed(texts)),
        (ENGLISH.point_reader, paired, len(texts), lambda: Read()([(text, _POINT) for text in texts])),
        (
            ENGLISH.stance_reader,
            trunks + branches,
            branches,
            lambda: reader.read([Case(text, _CONCEPTS) for text in texts]),
        ),
    ):
        taken = seconds(work)
        share = operations(tuned, tokens, read_out) / taken / most
        print(f"{tuned.title}: {tokens / taken:.0f} tokens a second, {share:.0%} of the peak")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
