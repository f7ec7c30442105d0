"""`psvgraph` as a process of its own, which can be held at a chosen point."""

import multiprocessing
import os
import resource
import signal
import sys
import tempfile
from pathlib import Path

CONTEXT = multiprocessing.get_context("forkserver")
PATIENCE_SECONDS = 300


class Command:
    """`hold_at` is the start of a line of progress, or of the name of a query that is about to be sent.

    Given a list of those, it is held at the last, once it has passed the others in turn.
    """

    def __init__(self, *arguments, hold_at=None, environment=None, largest_file=None):
        handle, self._log = tempfile.mkstemp(".log", dir=Path.cwd())
        os.close(handle)
        self._pipe, theirs = CONTEXT.Pipe()
        variables = {**os.environ, **(environment or {})}
        self.process = CONTEXT.Process(
            target=_run, args=(list(map(str, arguments)), variables, self._log, hold_at, theirs, largest_file)
        )
        self.process.start()
        theirs.close()

    @property
    def output(self):
        return Path(self._log).read_text(encoding="utf-8")

    def held(self):
        assert self._pipe.poll(PATIENCE_SECONDS), self.output
        try:
            self._pipe.recv()
        except EOFError:
            raise AssertionError(f"The command ended too soon:\n{self.output}") from None
        return self

    def release(self):
        self._pipe.send(None)
        return self

    def limit_files(self, largest_file):
        if largest_file:
            resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (largest_file, largest_file))

    def kill(self):
        self.process.kill()
        self._ends_with(-signal.SIGKILL)

    def succeeds(self):
        self._ends_with(0)
        return self.output

    def fails(self):
        """Returns the message."""
        self._ends_with(1)
        return self.output.partition("Error: ")[2]

    def _ends_with(self, status):
        self.process.join(PATIENCE_SECONDS)
        assert self.process.exitcode == status, self.output
        assert "Traceback" not in self.output, self.output


def _run(arguments, variables, log, hold_at, pipe, largest_file):
    from psvgraph.cli.console import TerminalProgress
    from psvgraph.cli.main import main
    from psvgraph.graph import queries

    os.environ.clear()
    os.environ.update(variables)
    with Path(log).open("ab") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    if largest_file:
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

    ahead = [hold_at] if isinstance(hold_at, str) else list(hold_at or ())

    def holding(function):
        def call(*given):
            if ahead and given[-1].startswith(ahead[0]):
                del ahead[0]
                if not ahead:
                    pipe.send(None)
                    pipe.recv()
            return function(*given)

        return call

    queries.load, TerminalProgress.note = holding(queries.load), holding(TerminalProgress.note)
    main(arguments, prog_name="psvgraph")
