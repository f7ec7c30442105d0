"""Starting, finding and stopping the managed server."""

import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock

from psvgraph.graph.server import jars, java, settings
from psvgraph.graph.server.first_store import write_first_store
from psvgraph.graph.server.settings import Ports
from psvgraph.support import SILENT, DatabaseError, Progress, private_folder, write_file
from psvgraph.support.threads import side_by_side

_START_SECONDS = 300
_STOP_SECONDS = 60
_LEAST_FREE_MB = 20


def running() -> Ports | None:
    """The ports of the server, if it is up and takes connections."""
    return settings.last_ports(settings.folder()) if find() and _has_started(settings.folder()) else None


def find() -> psutil.Process | None:
    """The server's process. The number on file is not enough: another process may have it by now."""
    try:
        process = psutil.Process(int(_pid_file().read_text(encoding="utf-8")))
    except (FileNotFoundError, ValueError, OverflowError, psutil.Error):
        return None
    return process if _is_server(settings.folder(), process) else None


def start(progress: Progress = SILENT) -> Ports:
    """Make sure that the server runs, fetching and setting it up if need be. It is left running."""
    place = private_folder(settings.folder())
    with _lock():
        if ports := running():
            return ports
        process = find() or _search(place)
        classpath = [] if process else jars.fetch(jars.locked(), progress)
        with progress.stage("Starting Neo4j"):
            if not process:
                _clear_up_scrub()
                _require_space()
                settings.configure(place)
                if not (place / "data" / "databases" / "system").exists():
                    side_by_side(lambda: java.set_first_password(classpath), lambda: write_first_store(classpath))
                process = _launch(place, classpath)
            write_file(_pid_file(), str(process.pid))
            ports = _await_start(place, process)
    progress.note(f"Neo4j keeps running in the background at {ports.bolt_uri}. `psvgraph db stop` stops it.")
    return ports


def stop(patience: float = _STOP_SECONDS) -> bool:
    """Stop the server, and return whether it ran. After `patience` seconds it is killed, which loses no commit."""
    if not settings.folder().is_dir():
        return False
    with _lock():
        return _stop(patience)


@contextmanager
def replacing_store(progress: Progress) -> Iterator[list[Ports]]:
    """Serve the store, and an empty one with the same users. If the block ends well, the second replaces the first.

    Nothing else can write meanwhile: the usual server is stopped, and a command that would start it has to wait.
    """
    data, work = settings.folder() / "data", settings.scrub_folder()
    old, new = work / "old", work / "new"
    classpath = jars.fetch(jars.locked(), progress)
    with _lock():
        try:
            with progress.stage("Preparing a new store"):
                _stop(_STOP_SECONDS)
                _require_space()
                settings.configure(old)
                settings.configure(new, data=(new / "data").relative_to(settings.folder()).as_posix())
                # The database "neo4j" is the graph. The other one, "system", has the users and their passwords.
                shutil.copytree(data, new / "data", ignore=shutil.ignore_patterns("neo4j"))
                servers = {place: _launch(place, classpath) for place in (old, new)}
                ports = [_await_start(place, process) for place, process in servers.items()]
            yield ports
            with progress.stage("Replacing the old store"):
                for process in servers.values():
                    _end(process, _STOP_SECONDS)
                shutil.rmtree(settings.folder() / "logs")  # They may quote a query or a value.
                data.rename(work / "discarded")
        finally:
            _clear_up_scrub()


def _clear_up_scrub() -> None:
    """Finish a scrub that got as far as discarding the old store, and undo any other, however it was cut short."""
    data, work = settings.folder() / "data", settings.scrub_folder()
    if not work.exists():
        return
    for process in filter(None, (_search(work / "old"), _search(work / "new"))):
        _end(process, patience=0)
    if (work / "discarded").exists() and not data.exists():
        (work / "new" / "data").rename(data)
    shutil.rmtree(work)


def _stop(patience: float) -> bool:
    process = find() or _search(settings.folder())
    if process:
        _end(process, patience)
    _pid_file().unlink(missing_ok=True)
    _clear_up_scrub()
    return process is not None


def _search(place: Path) -> psutil.Process | None:
    """A server whose number was lost still holds the database, and no second one could start."""
    return next((process for process in psutil.process_iter() if _is_server(place, process)), None)


def _is_server(place: Path, process: psutil.Process) -> bool:
    arguments = java.server_arguments(place)
    try:
        return process.cmdline()[-len(arguments) :] == arguments
    except (psutil.Error, SystemError):  # On macOS, psutil raises the latter for some of the system's processes.
        return False


def _is_alive(process: psutil.Process) -> bool:
    try:
        # A dead process lingers where nothing collects it, as in many containers. Its other threads may
        # still hold the ports and the files for a moment.
        return process.is_running() and (process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
    except psutil.NoSuchProcess:
        return False


def _launch(place: Path, classpath: list[Path]) -> psutil.Process:
    private_folder(_log(place).parent)
    child = java.launch_server(place, classpath, _log(place))
    process = psutil.Process(child.pid)
    threading.Thread(target=child.wait, daemon=True).start()  # Collects it if it ends before we do.
    return process


def _require_space() -> None:
    """A server that cannot write its log would never be seen to have started."""
    if shutil.disk_usage(settings.folder()).free < _LEAST_FREE_MB * 10**6:
        raise DatabaseError(
            f"Neo4j cannot start, because the disk of {settings.folder()} is full (under {_LEAST_FREE_MB} MB free). "
            "Free some space and run the command again."
        )


def _await_start(place: Path, process: psutil.Process) -> Ports:
    deadline = time.monotonic() + _START_SECONDS
    while _is_alive(process) and time.monotonic() < deadline:
        if _has_started(place) and (ports := settings.last_ports(place)):
            return ports
        time.sleep(0.1)
    if _is_alive(process):
        raise DatabaseError(
            f"Neo4j is not ready after {_START_SECONDS} seconds. Its logs are in {_log(place).parent}. "
            "Run the command again to wait longer, or `psvgraph db stop` first to start afresh."
        )
    causes = [line for line in _log_text(place).splitlines() if line.strip() and not line[0].isspace()]
    errors = [line for line in causes if "ERROR" in line or line.startswith("Caused by")]
    cause = (errors or causes or ["it left no message"])[-1]
    raise DatabaseError(
        f"Neo4j stopped while starting: {cause[:400]}\nIts logs are in {_log(place).parent}. "
        "Check the free memory and disk space and run the command again, or set NEO4J_URI to use a server "
        "of your own."
    )


def _end(process: psutil.Process, patience: float) -> None:
    for signal, seconds in ((process.terminate, patience), (process.kill, _STOP_SECONDS)):
        with suppress(psutil.NoSuchProcess):
            signal()
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if not _is_alive(process):
                return
            time.sleep(0.05)
    raise DatabaseError(f"Neo4j (process {process.pid}) does not stop. Restart the computer to end it.")


def _has_started(place: Path) -> bool:
    return "\x06" in _log_text(place)  # Neo4j prints this control character once it takes connections.


def _log_text(place: Path) -> str:
    return _log(place).read_text(encoding="utf-8", errors="replace") if _log(place).exists() else ""


def _log(place: Path) -> Path:
    """Those of a scrub's servers lie beside the usual one, so that they outlast a failure."""
    return settings.folder() / "logs" / ("console.log" if place == settings.folder() else f"console-{place.name}.log")


def _pid_file() -> Path:
    return settings.folder() / "pid"


def _lock() -> FileLock:
    return FileLock(settings.folder() / "start.lock")
