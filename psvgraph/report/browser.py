"""The guide, the style sheet and the queries, in the forms that Browser takes."""

import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from psvgraph.graph import queries
from psvgraph.support import paths, write_file


@dataclass(frozen=True)
class BrowserFiles:
    """Files to drop on Browser's window."""

    style: Path
    favorites: Path


def write_kit() -> BrowserFiles:
    folder = paths.home() / "browser"
    favorites = io.BytesIO()
    with zipfile.ZipFile(favorites, "w") as archive:
        archive.writestr("psvgraph/guide.cypher", _guide())
        for name, query in queries.for_people().items():
            archive.writestr(f"psvgraph/{name}.cypher", query.text)
    return BrowserFiles(
        style=write_file(folder / "style.grass", _bundled("style.grass").read_bytes()),
        favorites=write_file(folder / "queries.zip", favorites.getvalue()),
    )


def with_guide(browser_url: str) -> str:
    """The address at which Browser opens with the guide in its editor."""
    return f"{browser_url}&cmd=edit&arg={quote(_guide(), safe='')}"


def with_graph(browser_url: str, issue: str) -> str:
    """The address at which it opens with the query for an issue's groups. Cypher writes text as JSON does."""
    query = queries.load("explore/agreement-graph").text
    filled = "\n".join(line for line in query.splitlines() if line[:2] != "//").replace("$issue", json.dumps(issue))
    return f"{browser_url}&cmd=edit&arg={quote(filled, safe='')}"


def _guide() -> str:
    return _bundled("guide.cypher").read_text(encoding="utf-8")


def _bundled(name: str) -> Path:
    return paths.bundled("graphdb") / "browser" / name
