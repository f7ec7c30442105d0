"""The worker process, and the work that it is given."""

import os
import signal
import threading
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import psvgraph
from psvgraph.app.words import UNFORESEEN, plainly
from psvgraph.domain import CountedPoint
from psvgraph.support import Advance, Note, Progress, PsvgraphError


class _Relay(Progress):
    def __init__(self, line: Connection) -> None:
        self._line, self._lock = line, threading.RLock()
        self._open: list[str] = []  # Stages overlap, and the page shows the one that began last.

    def send(self, kind: str, value: Any) -> None:
        with self._lock:
            self._line.send((kind, value))

    def note(self, message: str) -> None:
        if words := plainly(message):
            self.send("note", words)

    def tell(self, note: Note) -> None:
        self.note(note.for_analyst())

    @contextmanager
    def stage(self, name: str, total: int | None = None) -> Iterator[Advance]:
        done = 0

        def advance(steps: int) -> None:
            nonlocal done
            before, done = done, done + steps
            if total and self._open[-1:] == [name] and 100 * done // total > 100 * before // total:
                self.send("share", min(done / total, 1))

        with self._lock:
            self._open.append(name)
            self.send("stage", name)
        try:
            yield advance
        finally:
            with self._lock:
                was_shown = self._open[-1] == name
                self._open.remove(name)
                if was_shown and self._open:
                    self.send("stage", self._open[-1])


def serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the workbench, which then ends this.
    relay = _Relay(line)
    with suppress(EOFError, BrokenPipeError):
        while work := line.recv():
            try:
                relay.send("done", work(progress=relay))
            except PsvgraphError as error:
                relay.send("failed", plainly(error))
            except Exception:
                traceback.print_exc()
                relay.send("failed", UNFORESEEN)


def analyze(
    file: Path, reading: Mapping[str, Any], settings: Mapping[str, Any], server: Mapping[str, str], progress: Progress
) -> str:
    """It returns the name under which the issue or the survey is stored."""
    with _using(server):
        debates = psvgraph.read_debates(file, **reading, progress=progress)
        if debates[1:] and debates[0].part_of:
            return psvgraph.analyze_survey(debates, **settings, progress=progress).name
        return [psvgraph.analyze(each, **settings, progress=progress).name for each in debates][0]  # noqa: RUF015


def cost(file: Path, reading: Mapping[str, Any], settings: Mapping[str, Any], progress: Progress) -> tuple[int, ...]:
    """The most requests, tokens in and tokens out that `analyze` would take. Nothing is sent."""
    from psvgraph.api.parts import Rehearsal
    from psvgraph.api.rehearsal import rehearse_analysis

    chat = Rehearsal(settings["coder"])
    for debate in psvgraph.read_debates(file, **reading):
        rehearse_analysis(debate, progress, **{**settings, "coder": chat})
    return chat.planned.requests, chat.planned.input_tokens, chat.planned.output_tokens


def demo(progress: Progress) -> str:
    from psvgraph.api.reading import demo_debate

    return psvgraph.analyze(demo_debate(), progress=progress).name


def ask(name: str, statement: str, progress: Progress) -> CountedPoint:
    return psvgraph.ask(name, statement, progress=progress)


def correct(name: str, changes: Mapping[str, Any], progress: Progress) -> None:
    psvgraph.correct(name, **changes, progress=progress)


def remove(name: str, who: Mapping[str, Any], progress: Progress) -> bool:
    """It returns whether anything is left."""
    return psvgraph.remove(name, **who, progress=progress) is not None


@contextmanager
def _using(server: Mapping[str, str]) -> Iterator[None]:
    """A chat model's address and key hold for one run, and are stored nowhere."""
    before = os.environ.copy()
    os.environ.update(server)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
