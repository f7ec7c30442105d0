"""The jars of Neo4j and its Browser, as pinned in graphdb/neo4j.lock."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from psvgraph.support import Progress, paths
from psvgraph.support.download import Remote, download

_OTHERWISE = "Or set PSVGRAPH_MAVEN_URL to a Maven mirror, or NEO4J_URI to a server of your own."


@dataclass(frozen=True)
class Jar:
    sha256: str
    group: str
    artifact: str
    version: str
    classifier: str = ""

    @property
    def place(self) -> str:
        """In a Maven repository."""
        name = "-".join(filter(None, (self.artifact, self.version, self.classifier)))
        return "/".join([*self.group.split("."), self.artifact, self.version, f"{name}.jar"])


def locked() -> list[Jar]:
    """Every jar, in classpath order."""
    lines = (paths.bundled("graphdb") / "neo4j.lock").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return [Jar(sha256, *coordinates.split(":")) for coordinates, sha256 in rows]


def neo4j_version() -> str:
    return next(jar.version for jar in locked() if (jar.group, jar.artifact) == ("org.neo4j", "neo4j"))


def fetch(jars: Sequence[Jar], progress: Progress) -> list[Path]:
    """Check every jar, and download those that are missing or damaged."""
    from jgo.constants import MAVEN_CENTRAL_URL

    source = (os.environ.get("PSVGRAPH_MAVEN_URL", "").strip() or MAVEN_CENTRAL_URL).rstrip("/")
    files = [
        Remote(f"{source}/{jar.place}", paths.cache() / "jars" / jar.place, jar.sha256, otherwise=_OTHERWISE)
        for jar in jars
    ]
    return download(f"Neo4j {neo4j_version()}", files, progress)
