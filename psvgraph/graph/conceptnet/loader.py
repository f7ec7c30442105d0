"""The whole of ConceptNet, or any file in its format, into the graph."""

from itertools import islice
from pathlib import Path

from psvgraph.graph.address import aura_warning
from psvgraph.graph.conceptnet import store
from psvgraph.graph.conceptnet.dump import Counts, read_edges
from psvgraph.graph.database import Graph
from psvgraph.support import SILENT, InputError, Progress, paths
from psvgraph.support.download import Remote, download

DUMP_URL = "https://s3.amazonaws.com/conceptnet/downloads/2019/edges/conceptnet-assertions-5.7.0.csv.gz"
DUMP_BYTES = 497_963_447
DUMP_SHA256 = "accd65fe94038584295574ddc26e1500c1919c8c4532bf771811cafd0948af7e"


def load(graph: Graph, file: str | Path | None = None, progress: Progress = SILENT) -> Counts:
    """Add a file's English edges to the graph. With no file, download the official dump and add that.

    Edges that are there already stay as they are, so a load can be repeated, or resumed after a failure.
    """
    for warning in aura_warning():
        progress.note(warning)
    file = _official_dump(progress) if file is None else Path(file)
    if file.is_dir() or not file.exists():
        raise InputError(f"There is no file {file}. Check the path, or give none to download ConceptNet.")
    counts = Counts()
    with progress.stage(f"Loading {file.name}", file.stat().st_size or None) as advance:
        edges = read_edges(file, counts, advance)
        try:
            while batch := sorted(set(islice(edges, store.BATCH_EDGES))):
                with graph.transaction() as transaction:
                    counts.added += store.add(transaction, store.names(batch), batch)
        except InputError as error:
            kept = f" The {counts.added:,} edges added so far stay, and loading it again adds the rest."
            raise InputError(f"{error}{kept if counts.added else ''}") from error
    if not counts.kept:
        raise InputError(
            f"{file} has no English ConceptNet edge ({counts.read:,} rows read; {counts.reasons()}). A row "
            "has five tab-separated columns: URI, relation (/r/IsA), start (/c/en/dog), end and JSON."
        )
    if counts.first_malformed_line is not None:
        progress.note(
            f"Malformed rows in {file.name} were left out: {counts.left_out['malformed']:,}, the first on "
            f"line {counts.first_malformed_line}."
        )
    return counts


def _official_dump(progress: Progress) -> Path:
    target = paths.cache() / "conceptnet" / DUMP_URL.rpartition("/")[2]
    return download("ConceptNet", [Remote(DUMP_URL, target, DUMP_SHA256, DUMP_BYTES)], progress)[0]
