"""Opens the database."""

import neo4j

from psvgraph.graph import failures, migrations
from psvgraph.graph.address import Address, managed_server, own_server
from psvgraph.graph.database import Graph
from psvgraph.graph.server import process
from psvgraph.support import SILENT, DatabaseError, Progress

_CONNECT_SECONDS = 10
_RETRY_SECONDS = 3
_IDLE_SECONDS = 2  # A connection that lay unused for longer is tested first, and replaced if it has dropped.


def connect(progress: Progress = SILENT) -> Graph:
    """Open the server that NEO4J_URI names, or else the managed one, with its schema up to date."""
    if address := own_server():
        return _open_migrated(address)
    try:
        return _open_migrated(managed_server(progress))
    except DatabaseError as error:
        if not failures.needs_restart(error.__cause__):
            raise
    progress.note("Neo4j failed earlier, as it does on a full disk, and is restarted.")
    process.stop(patience=2)  # In this state it may never finish stopping.
    return _open_migrated(managed_server(progress))


def _open_migrated(address: Address) -> Graph:
    graph = open_graph(address)
    try:
        migrations.migrate(graph)
    except BaseException:
        graph.close()
        raise
    return graph


def open_graph(address: Address) -> Graph:
    """Sign in, and change nothing."""
    try:
        driver = neo4j.GraphDatabase.driver(
            address.uri,
            auth=None if address.password is None else (address.username, address.password),
            connection_timeout=_CONNECT_SECONDS,
            connection_acquisition_timeout=_CONNECT_SECONDS * (6 if address.managed else 1.5),
            max_transaction_retry_time=_RETRY_SECONDS,
            liveness_check_timeout=_IDLE_SECONDS,
            telemetry_disabled=True,
        )
    except (ValueError, neo4j.exceptions.ConfigurationError) as error:
        raise DatabaseError(failures.unreachable(address.managed)) from error
    try:
        with failures.explained(address.managed):
            driver.verify_connectivity()  # Not retried, so a wrong address is reported at once.
    except DatabaseError:
        driver.close()
        raise
    except Exception as error:  # An unknown host, or a port that does not speak Bolt, has no driver error.
        driver.close()
        raise DatabaseError(failures.unreachable(address.managed)) from error
    return Graph(driver, address.database, managed=address.managed)
