"""The answers that chat models gave, so that none is paid for twice.

A question is kept only as its SHA-256 sum, and an answer only as what was read from it. The few answers that
repeat people's words carry their issue's name, by which they can be erased.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from psvgraph.support import ChatError, paths, private_folder

_WAIT_SECONDS = 60


def file() -> Path:
    return paths.home() / "answers.sqlite"


def recall(keys: Iterable[str]) -> dict[str, Any]:
    with _open() as store:
        rows = (store.execute("SELECT key, answer FROM answers WHERE key = ?", (key,)).fetchone() for key in keys)
        return {key: json.loads(answer) for key, answer in filter(None, rows)}


def keep(key: str, answer: Any, issue: str | None) -> None:
    with _open() as store:
        store.execute("INSERT OR REPLACE INTO answers VALUES (?, ?, ?)", (key, json.dumps(answer), issue))


def erase(issue: str) -> None:
    if file().exists():
        with _open() as store:
            store.execute("DELETE FROM answers WHERE issue = ?", (issue,))


@contextmanager
def _open() -> Iterator[sqlite3.Connection]:
    private_folder(file().parent)
    if not file().exists():
        file().touch(mode=0o600)
    try:
        with closing(sqlite3.connect(file(), timeout=_WAIT_SECONDS)) as store, store:
            store.execute("PRAGMA secure_delete = ON")
            store.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer TEXT NOT NULL, issue TEXT)")
            yield store
    except sqlite3.Error as error:
        raise ChatError(
            f"The kept answers in {file()} cannot be used ({error}). Free some disk space or, if the file is "
            "damaged, move it away."
        ) from error
