"""Resolve Neo4j and Neo4j Browser into graphdb/neo4j.lock: one jar a line, with its SHA-256 sum.

To move to another release, change COORDINATES and the image in docker-compose.yml, then run:

    python scripts/lock_neo4j.py
"""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from jgo.maven import Artifact, MavenContext

from psvgraph.support import paths

COORDINATES = ("org.neo4j:neo4j:5.26.30", "org.neo4j.client:neo4j-browser:5.24.0")
LOCK = Path(__file__).parent.parent / "graphdb" / "neo4j.lock"
HEADER = "# Written by scripts/lock_neo4j.py. In classpath order: group:artifact:version[:classifier] SHA-256\n"


def lock_line(artifact: Artifact) -> str:
    parts = (artifact.groupId, artifact.artifactId, artifact.version, artifact.classifier)
    digest = hashlib.sha256(artifact.resolve().read_bytes()).hexdigest()
    return f"{':'.join(filter(None, parts))} {digest}\n"


def main() -> None:
    maven = MavenContext(repo_cache=paths.cache() / "jars")
    direct, transitive = maven.resolver.resolve([maven.create_dependency(name) for name in COORDINATES])
    artifacts = [
        dependency.artifact
        for dependency in (*direct, *transitive)
        if dependency.scope in (None, "compile", "runtime") and dependency.artifact.packaging == "jar"
    ]
    with ThreadPoolExecutor(4) as pool:
        lines = list(pool.map(lock_line, artifacts))
    LOCK.write_text(HEADER + "".join(lines), encoding="utf-8")
    print(f"Locked {len(lines)} jars in {LOCK}")


if __name__ == "__main__":
    main()
