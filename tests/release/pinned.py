"""The pinned releases, and what it means that one still holds."""

import math
from pathlib import Path

import psvgraph
from tests.release.surface import read, stored

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/commands.json"))


def lost(before, now, path="$"):
    """Where a value of `before` is not in `now`. Objects may have gained keys, and notes may be worded anew."""
    if isinstance(before, dict) and isinstance(now, dict):
        return [
            place
            for key, value in before.items()
            for place in (lost(value, now[key], f"{path}.{key}") if key in now else [f"{path}.{key} is gone"])
        ]
    if isinstance(before, list) and isinstance(now, list):
        if path.endswith("notes") and len(now) >= len(set(before)):
            return []
        if len(before) == len(now):
            return [place for n, each in enumerate(before) for place in lost(each, now[n], f"{path}[{n}]")]
    if path.endswith("_note") and before and now:
        return []
    if isinstance(before, float) and isinstance(now, int | float) and math.isclose(before, now, abs_tol=2e-4):
        return []  # Some figures are rounded to four places.
    return [] if before == now else [f"{path} was {before!r}, and is {now!r}"]


def lost_fields(before, now):
    """The JSON paths that are gone, or have another type. A list that happens to be empty has lost none."""
    empty = tuple(f"{path}[]" for path, kinds in now.items() if "list" in kinds and f"{path}[]" not in now)
    return [
        path
        for path, kinds in before.items()
        if not path.startswith(empty)
        and (path not in now or (kinds != ["null"] and not set(now[path]) <= {*kinds, "null"}))
    ]


def results(release):
    """The result.json of each of its issues, by name."""
    return {file.stem: read(file) for file in sorted(release.glob("release-*.json"))}


def delete_issues():
    for name in stored():
        psvgraph.delete(name)
