"""The schema, made by the numbered files in graphdb/migrations.

Neo4j cannot change its schema and its data in one transaction, so a migration may be cut short and run
again. Each of its statements must be safe to repeat.
"""

import re
import time
from pathlib import Path

from filelock import FileLock

from psvgraph.graph.database import Graph
from psvgraph.support import DatabaseError, paths, private_folder

# Earlier ones lack dynamic relationship types. 5.26.0 to 5.26.3 and these two write the wrong type for them.
_OLDEST_SERVER, _WRONG_TYPES = (5, 26, 4), ((2025, 1), (2025, 2))
_ATTEMPTS = 4


def available() -> dict[int, Path]:
    """The migrations by number, in order."""
    files = sorted((paths.bundled("graphdb") / "migrations").glob("*.cypher"))
    return {int(file.name.partition("_")[0]): file for file in files}


def server_version(graph: Graph) -> str:
    return str(graph.read("pipeline/schema/server_version")[0]["version"])


def require_supported(version: str) -> None:
    numbers = tuple(map(int, re.findall(r"\d+", version)[:3]))
    if numbers < _OLDEST_SERVER or numbers[:2] in _WRONG_TYPES:
        raise DatabaseError(
            f"psvgraph needs Neo4j 5.26.4 or later, or 2025.03 or later, and this server is {version}. Upgrade it, "
            "or unset NEO4J_URI, and psvgraph runs a server of its own."
        )


def migrate(graph: Graph) -> None:
    """Apply the migrations that the database lacks."""
    require_supported(server_version(graph))
    if _lacking(graph):
        # Two commands that create one constraint at once can leave an index that never comes online.
        with FileLock(private_folder(paths.home() / "locks") / "migration"):
            for number, file in _lacking(graph).items():
                for statement in file.read_text(encoding="utf-8").split(";\n"):
                    if statement.strip():
                        _apply(graph, statement)
                graph.read("pipeline/schema/await_indexes")
                graph.write("pipeline/schema/set_version", version=number)


def _lacking(graph: Graph) -> dict[int, Path]:
    migrations = available()
    current = graph.read("pipeline/schema/version")[0]["version"]
    if current > max(migrations):
        raise DatabaseError(
            f"This database was made by a newer psvgraph: its schema is number {current}, and this release "
            f"knows up to {max(migrations)}. Upgrade psvgraph, or choose another database with PSVGRAPH_HOME "
            "or NEO4J_URI."
        )
    return {number: file for number, file in migrations.items() if number > current}


def _apply(graph: Graph, statement: str) -> None:
    """Commands from two homes that create the same index at once can clash, IF NOT EXISTS notwithstanding."""
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            graph.query(statement, write=True)
            return
        except DatabaseError:
            if attempt == _ATTEMPTS:
                raise
            time.sleep(attempt / 2)
