"""The files of the managed server: its folder, its ports and its password."""

import json
import os
import socket
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template

from psvgraph.support import DatabaseError, paths, write_file

HOST = "127.0.0.1"
USERNAME = "neo4j"


@dataclass(frozen=True)
class Ports:
    bolt_port: int
    http_port: int

    @property
    def bolt_uri(self) -> str:
        return f"bolt://{HOST}:{self.bolt_port}"

    @property
    def browser_url(self) -> str:
        return f"http://{HOST}:{self.http_port}/browser/?dbms=bolt://{USERNAME}@{HOST}:{self.bolt_port}"


def folder() -> Path:
    """What Neo4j calls its home: conf/, data/ and logs/."""
    return paths.home().resolve() / "neo4j"


def scrub_folder() -> Path:
    """While the store is rewritten, this holds the settings of two more servers, old/ and new/, and the new store."""
    return folder() / "scrub"


def password_file() -> Path:
    return folder() / "password"


def password() -> str:
    try:
        return password_file().read_text(encoding="utf-8").strip()
    except FileNotFoundError:
        raise DatabaseError(
            f"The database's password file, {password_file()}, is gone. Restore it, or run "
            f"`psvgraph db stop` and delete {folder()} to begin again with an empty database."
        ) from None


def last_ports(place: Path) -> Ports | None:
    """The ports of the latest start."""
    try:
        ports = json.loads((place / "ports.json").read_bytes())
        return Ports(int(ports["bolt_port"]), int(ports["http_port"]))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None


def configure(place: Path, data: str = "data") -> Ports:
    """Write neo4j.conf. The ports stay the same while they are free, so that bookmarks keep working.

    A server's `place` holds its settings and ports. That of the usual one is `folder()`, which `data` is relative to.
    """
    last = last_ports(place) or Ports(0, 0)
    with ExitStack() as held:
        ports = Ports(_free_port(last.bolt_port, held), _free_port(last.http_port, held))
    template = Template((paths.bundled("graphdb") / "neo4j.conf").read_text(encoding="utf-8"))
    write_file(place / "conf" / "neo4j.conf", template.substitute(asdict(ports), data=data))
    write_file(place / "ports.json", json.dumps(asdict(ports)))
    return ports


def _free_port(preferred: int, held: ExitStack) -> int:
    probe = held.enter_context(socket.socket())
    if os.name == "posix":  # Else the closing connections of the last run would count as taking the port.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        probe.bind((HOST, preferred))
    except (OSError, OverflowError):
        probe.bind((HOST, 0))
    probe.listen()
    return int(probe.getsockname()[1])
