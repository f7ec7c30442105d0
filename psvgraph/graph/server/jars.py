"""The jars of Neo4j and its Browser, as pinned in graphdb/neo4j.lock."""

import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from psvgraph.support import DownloadError, Progress, paths
from psvgraph.support.download import has_sum, system_certificates

_ATTEMPTS = 3
_THREADS = 8

# jgo would warn on standard error of damage that is found and mended here.
logging.getLogger("jgo").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Jar:
    sha256: str
    group: str
    artifact: str
    version: str
    classifier: str = ""

    @property
    def path(self) -> Path:
        name = "-".join(filter(None, (self.artifact, self.version, self.classifier)))
        return _folder().joinpath(*self.group.split("."), self.artifact, self.version, f"{name}.jar")


def locked() -> list[Jar]:
    """Every jar, in classpath order."""
    lines = (paths.bundled("graphdb") / "neo4j.lock").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return [Jar(sha256, *coordinates.split(":")) for coordinates, sha256 in rows]


def neo4j_version() -> str:
    return next(jar.version for jar in locked() if (jar.group, jar.artifact) == ("org.neo4j", "neo4j"))


def fetch(jars: Sequence[Jar], progress: Progress) -> list[Path]:
    """Check every jar, and download those that are missing or damaged."""
    _folder().mkdir(parents=True, exist_ok=True)
    with FileLock(_folder() / "download.lock"):
        wanted = [jar for jar in jars if not has_sum(jar.path, jar.sha256)]
        if wanted:
            with (
                progress.stage(f"Downloading Neo4j {neo4j_version()}", len(wanted)) as advance,
                system_certificates(),
                ThreadPoolExecutor(_THREADS) as pool,
            ):
                for _ in pool.map(_download, wanted):
                    advance(1)
    return [jar.path for jar in jars]


def _download(jar: Jar) -> None:
    import requests
    from jgo.maven import MavenContext

    repository = os.environ.get("PSVGRAPH_MAVEN_URL", "").strip().rstrip("/")
    remotes = {"mirror": repository} if repository else None
    maven = MavenContext(repo_cache=_folder(), local_repos=[], remote_repos=remotes, timeout=30)
    component = maven.project(jar.group, jar.artifact).at_version(jar.version)
    for _ in range(_ATTEMPTS):
        jar.path.unlink(missing_ok=True)  # jgo takes any file of this name for a finished download.
        try:
            component.artifact(classifier=jar.classifier).resolve()
        except requests.RequestException as error:
            problem = type(error).__name__
        except RuntimeError:
            problem = "the repository did not serve it"
        else:
            if has_sum(jar.path, jar.sha256):
                return
            problem = "it arrived with the wrong SHA-256 sum"
    jar.path.unlink(missing_ok=True)
    raise DownloadError(
        f"Could not download {jar.path.name}, a part of Neo4j ({problem}). Check the network connection "
        "and run the command again, or set PSVGRAPH_MAVEN_URL to a Maven mirror, "
        "or NEO4J_URI to a server of your own."
    )


def _folder() -> Path:
    return paths.cache() / "jars"
