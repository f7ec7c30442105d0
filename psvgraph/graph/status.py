"""How the server stands, found without starting or changing anything."""

from dataclasses import dataclass, replace

from psvgraph.graph import migrations
from psvgraph.graph.address import Address, own_server
from psvgraph.graph.connection import open_graph
from psvgraph.graph.server import jars, process, settings
from psvgraph.support import DatabaseError, paths


@dataclass(frozen=True)
class Status:
    """`managed` is false for a server of the user's own. `problem` says why a server is not `running`."""

    running: bool
    managed: bool
    username: str
    version: str | None = None
    bolt_uri: str | None = None
    browser_url: str | None = None
    home: str | None = None
    password_file: str | None = None
    problem: str | None = None


def server_status() -> Status:
    address = own_server()
    return _own_status(address) if address else _managed_status()


def _own_status(address: Address) -> Status:
    status = Status(running=False, managed=False, username=address.username, bolt_uri=address.uri)
    try:
        with open_graph(address) as graph:
            return replace(status, running=True, version=migrations.server_version(graph))
    except DatabaseError as error:
        return replace(status, problem=str(error))


def _managed_status() -> Status:
    status = Status(
        running=False,
        managed=True,
        username=settings.USERNAME,
        version=jars.neo4j_version(),
        home=str(paths.home()),
        password_file=str(settings.password_file()) if settings.password_file().exists() else None,
    )
    if ports := process.running():
        return replace(status, running=True, bolt_uri=ports.bolt_uri, browser_url=ports.browser_url)
    if process.find():
        return replace(status, problem="Neo4j is still starting. `psvgraph db start` waits for it.")
    return replace(status, problem="Neo4j is not running. `psvgraph db start` starts it.")
