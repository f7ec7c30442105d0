"""The `.cypher` files, found by name.

A file opens with its title as a comment, and declares each parameter with an example value in JSON, so
that it can be pasted into Neo4j Browser:

    // Who is against a concept
    // :param concept => "poaching"
"""

import json
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from psvgraph.support import InputError, paths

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


def for_people() -> dict[str, Query]:
    """The queries in `cypher/explore`, by the names that `psvgraph query` takes."""
    return {name.removeprefix("explore/"): load(name) for name in names("explore")}


def is_name(cypher: str) -> bool:
    """No Cypher query is a single word."""
    return bool(re.fullmatch(r"[\w./-]+", cypher))


def resolve(cypher: str, parameters: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The text and parameters to run, for Cypher or for the name of a bundled query."""
    if not is_name(cypher):
        return cypher, dict(parameters)
    name = cypher.removesuffix(".cypher").rpartition("/")[2].replace("_", "-")
    query = for_people().get(name)
    if query is None:
        raise InputError(f"There is no query named {cypher!r}. Choose from: {', '.join(for_people())}.")
    if parameters.keys() != query.examples.keys():
        example = " ".join("{parameters} " + shlex.quote(f"{key}={value}") for key, value in query.examples.items())
        raise InputError(f"The parameters do not fit {name!r}.", f"Run it with {example or 'none'}")
    return query.text, dict(parameters)
