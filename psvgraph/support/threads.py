"""Work that goes on beside the caller's own."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, as_completed, wait
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread, so that neither a Ctrl-C nor a failure elsewhere has to wait for it."""
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return result


def side_by_side(*works: Callable[[], object]) -> None:
    """The first failure is raised at once."""
    for each in as_completed([in_background(work) for work in works]):
        each.result()


@contextmanager
def meanwhile(work: Callable[[], T]) -> Iterator[Future[T]]:
    """A block that fails waits for the `work` first, so that nothing is cleared away under it. A Ctrl-C does not."""
    result = in_background(work)
    try:
        yield result
    except Exception:
        wait([result])
        raise
