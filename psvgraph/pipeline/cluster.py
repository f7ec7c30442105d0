"""Spreads the models' work over a Dask cluster, whose workers have this release of psvgraph."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from psvgraph.language.kits import weights_stamp
from psvgraph.support import InputError, Progress, PsvgraphError, __version__, code_stamp

T = TypeVar("T")
R = TypeVar("R")

_CONNECT_SECONDS = 15
_NO_WORKER_SECONDS = 60
_AHEAD = 4  # tasks for each thread of the cluster, so that results do not pile up there


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client

    def start(self, function: Callable[[T], R], task: T) -> Callable[[], R]:
        """What it returns waits for the result. Dask gives the tasks of a worker that dies to another."""
        # In a closure, or Dask would look for its own keys among people's texts.
        return partial(self._await, self._client.submit(_closure(function, task), pure=False))

    def map(self, function: Callable[[T], R], tasks: Sequence[T]) -> Iterator[R]:
        """The results in order."""
        ahead = _AHEAD * max(1, sum(self._client.nthreads().values()))
        running: deque[Callable[[], R]] = deque()
        for task in tasks:
            running.append(self.start(function, task))
            if len(running) >= ahead:
                yield running.popleft()()
        while running:
            yield running.popleft()()

    def _await(self, future: Any) -> Any:
        last_seen = time.monotonic()
        while True:
            try:
                return future.result(timeout=2)
            except TimeoutError:
                if self._client.status != "running":
                    raise ConnectionError("the scheduler is gone") from None
                if self._client.nthreads():
                    last_seen = time.monotonic()
                elif time.monotonic() - last_seen > _NO_WORKER_SECONDS:
                    raise ConnectionError("it has no worker") from None


@contextmanager
def open_cluster(address: str | None, progress: Progress) -> Iterator[Cluster | None]:
    if address is None:
        yield None
        return
    try:
        import distributed
        from distributed.client import FutureCancelledError
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise InputError('A cluster needs Dask. Install it with `pip install ".[cluster]"`, in a clone.') from None
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`, and give the address it prints."
        ) from error
    try:
        with client:
            _check_workers(client, progress)
            yield Cluster(client)
    except (ConnectionError, distributed.KilledWorker, CommClosedError, FutureCancelledError) as error:
        why = "one task brought down several workers" if isinstance(error, distributed.KilledWorker) else error
        raise PsvgraphError(
            f"The cluster at {address} stopped working ({why}). The stances so far are kept: mend it and run the "
            "command again, or do without it."
        ) from error


def _check_workers(client: Any, progress: Progress) -> None:
    """Another release or another model would give other results."""
    try:
        client.wait_for_workers(1, timeout=_NO_WORKER_SECONDS)
    except TimeoutError:
        raise ConnectionError("it has no worker") from None
    try:
        releases = client.run(_release)
    except ImportError:
        releases = {"one": "none"}
    if other := set(releases.values()) - {_release()}:
        raise InputError(f"A worker has psvgraph {min(other)}, and this is {_release()}. Install the same on all.")
    progress.note(f"The texts go to the cluster. Workers: {len(releases)}.")


def _release() -> str:
    return f"{__version__} (code {code_stamp('language', 'stages')}, weights {weights_stamp()})"


def _closure(function: Callable[[T], R], task: T) -> Callable[[], R]:
    def psvgraph() -> R:
        return function(task)

    return psvgraph
