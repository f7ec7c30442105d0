"""A new database's store, written in bulk with the core of ConceptNet in it. Transactions take far longer."""

import csv
import os
import shutil
import uuid
from collections.abc import Iterable, Sequence
from pathlib import Path

from psvgraph.graph.core_file import core_file, core_name, core_rows
from psvgraph.graph.server import java, settings
from psvgraph.support import private_folder


def write_first_store(classpath: Sequence[Path]) -> None:
    """Unless there is a store. It is built aside, and counts as there once its last folder is in place."""
    data, work = settings.folder() / "data", settings.folder() / "first-store"
    if (data / "databases" / "neo4j").exists():
        return
    shutil.rmtree(work, ignore_errors=True)
    try:
        concepts, state, edges = _tables(private_folder(work))
        files = f"--nodes=PsvConcept:Concept={concepts}", f"--nodes=PsvState={state}", f"--relationships={edges}"
        java.run_tool(
            work, classpath, "database", "import", "full", "--id-type=actual", "--high-parallel-io=off", *files
        )
        for log in work.glob("data/transactions/neo4j/neostore.transaction.*"):
            os.truncate(log, 1 << 20)  # It holds one empty transaction, and the importer pads it with zeros to 256 MB.
        for name in ("transactions", "databases"):
            shutil.rmtree(data / name / "neo4j", ignore_errors=True)
            (work / "data" / name / "neo4j").rename(private_folder(data / name) / "neo4j")
    finally:
        shutil.rmtree(work, ignore_errors=True)


def _tables(folder: Path) -> tuple[str, str, str]:
    """They hold what the queries of `conceptnet/core.py` would store."""

    def table(name: str, header: str, rows: Iterable[Sequence[object]]) -> str:
        with (folder / name).open("w", encoding="utf-8", newline="") as lines:
            csv.writer(lines).writerows([header.split(), *rows])
        return name

    packed = core_file().read_bytes()
    edges, core = core_rows(packed), core_name(packed)
    ids = {name: id for id, name in enumerate(sorted({name for start, _, end in edges for name in (start, end)}))}
    state = len(ids), "conceptnet", core, core, len(edges), len(edges), uuid.uuid4()
    return (
        table("concepts.csv", ":ID name source", ((id, name, "conceptnet") for name, id in ids.items())),
        table("state.csv", ":ID name core cores:string[] core_edges:long edges:long revision", [state]),
        table("edges.csv", ":START_ID :TYPE :END_ID", ((ids[start], type, ids[end]) for start, type, end in edges)),
    )
