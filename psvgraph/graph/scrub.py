"""Rewrites the managed store, in whose files deleted words linger.

Neo4j Community cannot compact a store, and its dumps are copies of the same files. So all that is still in the graph is
copied to a second, empty server, whose store then replaces the first.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC
from typing import Any

import neo4j

from psvgraph.graph import failures, queries
from psvgraph.graph.address import own_server
from psvgraph.graph.server import process, settings
from psvgraph.support import SILENT, DatabaseError, Progress, paths

Row = dict[str, Any]

_BATCH_CHARACTERS = 500_000  # About 5,000 edges, or one long text.


def scrub(progress: Progress = SILENT) -> None:
    """Rewrite the managed store without what was deleted from it. The server is left stopped."""
    if own_server():
        raise DatabaseError(
            "NEO4J_URI names a server of your own, whose files psvgraph cannot rewrite. Ask its administrator to "
            "purge deleted data, or unset NEO4J_URI to scrub the server that psvgraph runs."
        )
    if not settings.password_file().exists():
        raise DatabaseError(f"There is no database to scrub in {paths.home()}. Check PSVGRAPH_HOME.")
    with (
        process.replacing_store(progress) as (old_ports, new_ports),
        failures.explained(managed=True),
        _session(old_ports) as old,
        _session(new_ports) as new,
    ):
        _copy(old, new, progress)


def _copy(old: neo4j.Session, new: neo4j.Session, progress: Progress) -> None:
    counts, indexes = _run(old, "count"), _run(old, "indexes")
    for index in _run(new, "indexes"):  # Even an empty store has two.
        _run(new, "drop_index", name=index["name"])

    with progress.stage("Copying the graph", sum(row["count"] for row in counts)) as advance:
        new_ids: dict[int, int] = {}
        for nodes in _stream(old, "read_nodes"):
            new_ids.update((row["old"], row["new"]) for row in _run(new, "add_nodes", rows=nodes))
            advance(len(nodes))
        for edges in _stream(old, "read_edges"):
            rows = [edge | {"head": new_ids[edge["head"]], "tail": new_ids[edge["tail"]]} for edge in edges]
            _run(new, "add_edges", rows=rows)
            advance(len(edges))

    with progress.stage("Building the indexes"):
        for index in indexes:  # Community has no constraint without an index.
            new.run(index["statement"]).consume()
        new.run(queries.load("pipeline/schema/await_indexes").text).consume()
    if _run(new, "count") != counts or _run(new, "indexes") != indexes:
        raise DatabaseError("The copy differs from the store, so nothing was scrubbed. Run the command again.")


def _run(session: neo4j.Session, name: str, /, **parameters: Any) -> list[Row]:
    return [dict(record) for record in session.run(queries.load(f"scrub/{name}").text, parameters)]


def _stream(session: neo4j.Session, name: str) -> Iterator[list[Row]]:
    """The rows of a query, in batches that are small for the server's heap."""
    batch, characters = [], 0
    for record in session.run(queries.load(f"scrub/{name}").text):
        batch.append(_exact(record))
        characters += len(str(batch[-1]))
        if characters > _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    yield batch


def _exact(record: neo4j.Record) -> Row:
    """The driver reads the offset "Z" as the zone "UTC", and to Neo4j those are two different values."""
    try:
        row = dict(record)
    except neo4j.exceptions.BrokenRecordError as error:
        raise DatabaseError(
            f"A value in the graph cannot be copied ({error.__cause__}), so nothing was scrubbed. Look among your own "
            "nodes and edges for a date outside the years 1 to 9999, store it as text, and run the command again."
        ) from error
    for key, zones in row.pop("zones"):
        value = row["properties"][key]
        times = value if isinstance(value, list) else [value]
        times = [time.replace(tzinfo=UTC) if zone == "Z" else time for time, zone in zip(times, zones, strict=True)]
        row["properties"][key] = times if isinstance(value, list) else times[0]
    return row


@contextmanager
def _session(ports: settings.Ports) -> Iterator[neo4j.Session]:
    auth = (settings.USERNAME, settings.password())
    with (
        neo4j.GraphDatabase.driver(ports.bolt_uri, auth=auth, telemetry_disabled=True) as driver,
        driver.session(database="neo4j", notifications_min_severity=neo4j.NotificationMinimumSeverity.OFF) as session,
    ):
        yield session
