"""The objects in a JSON or JSON Lines file."""

import json
import re
from pathlib import Path
from typing import Any

from psvgraph.stages.read.limits import MOST_NESTING, check_size
from psvgraph.support import InputError

_SPACE = re.compile(r"\s*")


def json_records(path: Path, text: str) -> list[tuple[int, dict[str, Any]]]:
    """Each with its line or, in a file that is one list, its place in the list."""
    values = json_values(path, text)
    for number, value in values:
        if not isinstance(value, dict):
            raise InputError(f"Record {number} of {path} is not a JSON object. Write each as {{...}}.")
    return values


def json_values(path: Path, text: str) -> list[tuple[int, Any]]:
    values, decoder, line, start = [], json.JSONDecoder(), 1, 0
    while (begin := _SPACE.match(text, start).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", start, begin)
        try:
            value, start = decoder.raw_decode(text, begin)
        except (ValueError, RecursionError) as error:
            where = getattr(error, "lineno", line)
            why = getattr(error, "msg", "it is nested too deeply, or has a huge number")
            raise InputError(
                f"Line {where} of {path} is not valid JSON ({why}). Mend it, or export it again."
            ) from None
        if _too_deep(value):
            raise InputError(
                f"Line {line} of {path} is nested too deeply: more than {MOST_NESTING} levels. Flatten it."
            )
        values.append((line, value))
        check_size(path, len(value) if isinstance(value, list) else len(values))
        line += text.count("\n", begin, start)
    if len(values) == 1 and isinstance(values[0][1], list):
        values = list(enumerate(values[0][1], start=1))
    if not values:
        raise InputError(f"{path} is empty. It needs one JSON object on each line.")
    return values


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MOST_NESTING + 1):
        nested = [each for each in level if isinstance(each, dict | list)]
        if not nested:
            return False
        level = [inner for each in nested for inner in (each.values() if isinstance(each, dict) else each)]
    return True
