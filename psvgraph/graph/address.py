"""Which server to use: the user's own, named in the environment, or the managed one."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from psvgraph.graph.server import process, settings
from psvgraph.support import DatabaseError, Progress

_SCHEMES = {scheme + security for scheme in ("bolt", "neo4j") for security in ("", "+s", "+ssc")}


@dataclass(frozen=True)
class Address:
    uri: str
    username: str
    password: str | None = field(repr=False)
    database: str | None
    managed: bool


def own_server() -> Address | None:
    """The server that NEO4J_URI names, if it is set."""
    uri = os.environ.get("NEO4J_URI", "").strip()
    if not uri:
        return None
    if not _is_bolt_uri(uri):  # The message leaves the value out, since it may hold a password.
        raise DatabaseError(
            "NEO4J_URI is not a Neo4j address. Write it like bolt://localhost:7687 or neo4j+s://HOST, and "
            "put the user name and password in NEO4J_USERNAME and NEO4J_PASSWORD."
        )
    return Address(
        uri,
        username=os.environ.get("NEO4J_USERNAME") or "neo4j",
        password=os.environ.get("NEO4J_PASSWORD") or None,
        database=os.environ.get("NEO4J_DATABASE") or None,
        managed=False,
    )


def has_server() -> bool:
    """Whether anything can have been stored yet."""
    return bool(own_server()) or settings.password_file().exists()


def managed_server(progress: Progress) -> Address:
    """The managed server, started if need be."""
    ports = process.start(progress)
    return Address(ports.bolt_uri, settings.USERNAME, settings.password(), database="neo4j", managed=True)


def _is_bolt_uri(uri: str) -> bool:
    try:
        parts = urlsplit(uri)
        return parts.scheme in _SCHEMES and bool(parts.hostname) and parts.port != 0 and "@" not in uri
    except ValueError:
        return False


def aura_warning() -> list[str]:
    """To be said before ConceptNet is loaded. Nothing tells which of Aura's plans a server is on."""
    if not (address := own_server()) or not (urlsplit(address.uri).hostname or "").endswith(".neo4j.io"):
        return []
    return [
        "Aura Free holds 400,000 relationships. ConceptNet's core takes over 330,000, and each argument about 50 more. "
        "On that plan there is room for about a thousand arguments, and for no more of ConceptNet."
    ]
