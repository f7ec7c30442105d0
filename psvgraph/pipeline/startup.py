"""What a run waits for before it starts: the database, and other commands."""

import hashlib
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager

from filelock import FileLock, Timeout

from psvgraph.graph.conceptnet import ensure_core
from psvgraph.graph.connection import connect
from psvgraph.graph.database import Graph
from psvgraph.support import Progress, paths, private_folder

_PATIENCE_SECONDS = 2


def connect_while(other_work: Callable[[], None], progress: Progress) -> Graph:
    """Connect, with the ConceptNet core in place. If that takes a while, do `other_work` meanwhile."""
    ready: Future[Graph] = Future()

    def prepare() -> None:
        try:
            graph = connect(progress)
            ensure_core(graph, progress)
            ready.set_result(graph)
        except BaseException as error:
            ready.set_exception(error)

    # A daemon, so that Ctrl-C and a failed download need not wait for it. The next run finishes its work.
    threading.Thread(target=prepare, daemon=True).start()
    if not wait([ready], _PATIENCE_SECONDS).done:
        other_work()
    return ready.result()


@contextmanager
def issue_lock(name: str, progress: Progress) -> Iterator[None]:
    """Let one command at a time work on an issue. The lock ends with the process that holds it."""
    file = private_folder(paths.home() / "locks") / hashlib.sha256(name.encode(errors="replace")).hexdigest()
    lock = FileLock(file)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        with progress.stage(f"Waiting for another command that works on {name!r}"):
            lock.acquire()
    try:
        yield
    finally:
        lock.release()
