"""What the driver returns, as values that JSON can hold."""

import math
from typing import Any

from neo4j.graph import Node, Path, Relationship
from neo4j.spatial import Point
from neo4j.time import Date, DateTime, Duration, Time
from neo4j.vector import Vector


def plain(value: Any) -> Any:
    """JSON has no NaN and no infinity, so those become null. Dates and durations become ISO 8601 text."""
    match value:
        case None | bool() | int() | str():
            return value
        case float():
            return value if math.isfinite(value) else None
        case Node():
            return {"id": value.element_id, "labels": sorted(value.labels), "properties": plain(dict(value))}
        case Relationship():
            start, end = (None if node is None else node.element_id for node in value.nodes)
            return {
                "id": value.element_id,
                "type": value.type,
                "start": start,
                "end": end,
                "properties": plain(dict(value)),
            }
        case Path():
            return {"nodes": plain(value.nodes), "relationships": plain(value.relationships)}
        case Date() | DateTime() | Time() | Duration():
            return value.iso_format()
        case Point():
            return {"srid": value.srid, "coordinates": plain(list(value))}
        case Vector():
            return plain(value.to_native())
        case dict():
            return {key: plain(item) for key, item in value.items()}
        case list() | tuple() | bytes() | bytearray():
            return [plain(item) for item in value]
    return str(value)
