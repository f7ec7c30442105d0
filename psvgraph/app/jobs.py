"""Whatever needs a model is a job. Jobs take turns in one worker process, which keeps its models between them."""

import multiprocessing
import queue
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Literal

from psvgraph.app.words import plainly
from psvgraph.app.worker import serve
from psvgraph.support import InputError, PsvgraphError

_LOST = "The work stopped of itself, perhaps for lack of memory. Nothing that was stored is lost. Try it again."


@dataclass
class Job:
    """`work` takes a `Progress`. Its result gives the address to go on to, by `then`. The user came from `back`.

    If it starts and does not finish, `erase` removes what it has left.
    """

    title: str
    work: Callable[..., Any]
    then: Callable[[Any], str]
    back: str
    seconds: float = 0
    erase: Callable[[], None] = lambda: None
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    state: Literal["waiting", "running", "done", "failed", "cancelled"] = "waiting"
    stage: str = ""
    share: float | None = None
    notes: list[str] = field(default_factory=list)
    result: Any = None
    address: str = ""
    started: float = 0
    stage_started: float = 0

    @property
    def is_over(self) -> bool:
        return self.state not in ("waiting", "running")

    @property
    def seconds_left(self) -> float:
        """By what such a file usually takes, unless the pace of this stage says more. 0 if it is overdue."""
        now = time.monotonic()
        by_pace = (now - self.stage_started) * (1 - self.share) / self.share if self.share and self.share > 0.1 else 0
        usual = self.seconds - (now - self.started) * (self.state == "running")
        return max(usual, by_pace) if usual > 0 else 0


class Jobs:
    def __init__(self) -> None:
        self.all: dict[str, Job] = {}
        self._waiting, self._lock = queue.SimpleQueue[Job](), threading.Lock()
        self._worker: tuple[BaseProcess, Connection] | None = None
        threading.Thread(target=self._take_turns, daemon=True).start()

    def start(self, job: Job) -> str:
        """It returns the address of its page."""
        self.all[job.id] = job
        self._waiting.put(job)
        return f"job/{job.id}"

    def __getitem__(self, id: str) -> Job:
        if id not in self.all:
            raise InputError("That was done before the workbench last started. Its result is among the analyses.")
        return self.all[id]

    def cancel(self, job: Job) -> None:
        """A run stores nothing in sight until its last step, so it can be stopped at any moment."""
        with self._lock:
            if job.state == "running":
                self.close()
                _erase(job)
            if not job.is_over:
                job.state = "cancelled"

    def forget_results(self) -> None:
        """They may quote someone who has been removed."""
        self.all = {id: job for id, job in self.all.items() if not job.is_over}

    def close(self) -> None:
        if worker := self._worker:
            self._worker = None
            worker[0].kill()
            worker[0].join()

    def _take_turns(self) -> None:
        while True:
            job = self._waiting.get()
            with self._lock:
                if job.is_over:
                    continue
                job.state, job.started, line = "running", time.monotonic(), self._line()
            try:
                line.send(job.work)
                while job.state == "running":
                    _take_in(job, *line.recv())
            except (EOFError, OSError):
                with self._lock:
                    if job.state == "running":
                        _take_in(job, "failed", _LOST)

    def _line(self) -> Connection:
        if not (self._worker and self._worker[0].is_alive()):
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            (process := context.Process(target=serve, args=[theirs], daemon=True)).start()
            theirs.close()
            self._worker = process, ours
        return self._worker[1]


def _take_in(job: Job, kind: str, value: Any) -> None:
    if kind == "stage":
        job.stage, job.share, job.stage_started = value, None, time.monotonic()
    elif kind == "share":
        job.share = value
    elif kind == "note":
        job.notes.append(value)
    elif kind == "failed":
        _erase(job)
        job.result, job.state = value, "failed"
    else:
        job.result, job.address = value, job.then(value)
        job.state = "done"


def _erase(job: Job) -> None:
    try:
        job.erase()
    except PsvgraphError as error:
        job.notes.append(f"The answers that it took in could not be erased. {plainly(error)}")
