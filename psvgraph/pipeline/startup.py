"""What a command waits for before it starts: the database, and other commands."""

import hashlib
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager

from filelock import FileLock, Timeout

from psvgraph.graph import connection, issues
from psvgraph.graph.backups import old_issues
from psvgraph.graph.conceptnet import ensure_core
from psvgraph.graph.database import Graph
from psvgraph.support import SILENT, Progress, paths, private_folder
from psvgraph.support.threads import in_background

_PATIENCE_SECONDS = 2


def connect(progress: Progress = SILENT) -> Graph:
    """Open the database, and upgrade any issues that an earlier release stored in it."""
    graph = connection.connect(progress)
    try:
        for old in old_issues(graph):
            from psvgraph.pipeline.upgrade import upgrade_stored

            with family_lock(old["family"], progress):
                if old in old_issues(graph):  # Unless another command has done it meanwhile.
                    upgrade_stored(graph, old, progress)
    except BaseException:
        graph.close()
        raise
    return graph


def connect_while(other_work: Callable[[], None], progress: Progress) -> Graph:
    """Connect, with the ConceptNet core in place. If that takes a while, do `other_work` meanwhile."""

    def prepare() -> Graph:
        graph = connect(progress)
        ensure_core(graph, progress)
        return graph

    ready = in_background(prepare)  # If this is cut short, the next run finishes its work.
    if not wait([ready], _PATIENCE_SECONDS).done:
        other_work()
    return ready.result()


@contextmanager
def working_on(name: str, progress: Progress) -> Iterator[Graph]:
    """The database, while no other command works on this issue or on its survey."""
    with connect(progress) as graph, family_lock(issues.family_of(graph, name), progress):
        yield graph


@contextmanager
def family_lock(family: str, progress: Progress) -> Iterator[None]:
    """A thread that holds the lock may take it again. It ends with the process."""
    file = private_folder(paths.home() / "locks") / hashlib.sha256(family.encode(errors="replace")).hexdigest()
    lock = FileLock(file, is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        with progress.stage(f"Waiting for another command that works on {family!r}"):
            lock.acquire()
    try:
        yield
    finally:
        lock.release()
