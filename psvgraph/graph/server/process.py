"""Starting, finding and stopping the managed server."""

import shutil
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil
from filelock import FileLock

from psvgraph.graph.server import jars, java, settings
from psvgraph.graph.server.settings import Ports
from psvgraph.support import SILENT, DatabaseError, Progress, private_folder, write_file

_START_SECONDS = 300
_STOP_SECONDS = 60
_LEAST_FREE_MB = 20


def running() -> Ports | None:
    """The ports of the server, if it is up and takes connections."""
    return settings.last_ports() if find() and _has_started() else None


def find() -> psutil.Process | None:
    """The server's process. The number on file is not enough: another process may have it by now."""
    try:
        process = psutil.Process(int(_pid_file().read_text(encoding="utf-8")))
    except (FileNotFoundError, ValueError, OverflowError, psutil.Error):
        return None
    return process if _is_server(process) else None


def start(progress: Progress = SILENT) -> Ports:
    """Make sure that the server runs, fetching and setting it up if need be. It is left running."""
    private_folder(settings.folder())
    with _lock():
        if ports := running():
            return ports
        process = find() or _search()
        classpath = [] if process else jars.fetch(jars.locked(), progress)
        with progress.stage("Starting Neo4j"):
            process = process or _launch(classpath)
            write_file(_pid_file(), str(process.pid))
            ports = _await_start(process)
    progress.note(f"Neo4j keeps running in the background at {ports.bolt_uri}. `psvgraph db stop` stops it.")
    return ports


def stop(patience: float = _STOP_SECONDS) -> bool:
    """Stop the server, and return whether it ran. After `patience` seconds it is killed, which loses no commit."""
    if not settings.folder().is_dir():
        return False
    with _lock():
        process = find() or _search()
        if process:
            _end(process, patience)
        _pid_file().unlink(missing_ok=True)
    return process is not None


def _search() -> psutil.Process | None:
    """A server whose number was lost still holds the database, and no second one could start."""
    return next(filter(_is_server, psutil.process_iter()), None)


def _is_server(process: psutil.Process) -> bool:
    arguments = java.server_arguments()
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


def _launch(classpath: list[Path]) -> psutil.Process:
    _require_space()
    settings.configure()
    if not (settings.folder() / "data" / "databases" / "system").exists():
        java.set_first_password(classpath)
    private_folder(_log().parent)
    child = java.launch_server(classpath, _log())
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


def _await_start(process: psutil.Process) -> Ports:
    deadline = time.monotonic() + _START_SECONDS
    while _is_alive(process) and time.monotonic() < deadline:
        if _has_started() and (ports := settings.last_ports()):
            return ports
        time.sleep(0.1)
    if _is_alive(process):
        raise DatabaseError(
            f"Neo4j is not ready after {_START_SECONDS} seconds. Its logs are in {_log().parent}. "
            "Run the command again to wait longer, or `psvgraph db stop` first to start afresh."
        )
    causes = [line for line in _log_text().splitlines() if line.strip() and not line[0].isspace()]
    errors = [line for line in causes if "ERROR" in line or line.startswith("Caused by")]
    cause = (errors or causes or ["it left no message"])[-1]
    raise DatabaseError(
        f"Neo4j stopped while starting: {cause[:400]}\nIts logs are in {_log().parent}. "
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


def _has_started() -> bool:
    return "\x06" in _log_text()  # Neo4j prints this control character once it takes connections.


def _log_text() -> str:
    return _log().read_text(encoding="utf-8", errors="replace") if _log().exists() else ""


def _log() -> Path:
    return settings.folder() / "logs" / "console.log"


def _pid_file() -> Path:
    return settings.folder() / "pid"


def _lock() -> FileLock:
    return FileLock(settings.folder() / "start.lock")
