"""The `.cypher` files, found by name.

A file opens with its title as a comment, and declares each parameter with an example value in JSON, so
that it can be pasted into Neo4j Browser:

    // Who is against a concept
    // :param concept => "poaching"
"""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from psvgraph import paths

_PARAMETER = re.compile(r"^// :param (\w+) => (.+)$", re.MULTILINE)


@dataclass(frozen=True)
class Query:
    name: str
    title: str
    examples: dict[str, Any]
    text: str


@cache
def load(name: str) -> Query:
    """Read `cypher/NAME.cypher`."""
    text = (paths.bundled("cypher") / f"{name}.cypher").read_text(encoding="utf-8")
    title = text.partition("\n")[0].removeprefix("//").strip()
    return Query(name, title, {key: json.loads(value) for key, value in _PARAMETER.findall(text)}, text)


def names(folder: str) -> list[str]:
    """The names of all queries below `cypher/FOLDER`, as `load` takes them."""
    root = paths.bundled("cypher")
    files = (root / folder).rglob("*.cypher")
    return sorted(file.relative_to(root).with_suffix("").as_posix() for file in files)
