"""The one way in which files are downloaded: side by side, resumed where they broke off, and checked against a sum."""

import hashlib
import ssl
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import requests  # It must be loaded before any thread starts: two that import it at once can get half of it.
import truststore
from filelock import FileLock

from psvgraph.support.errors import DownloadError
from psvgraph.support.progress import Advance, Progress
from psvgraph.support.threads import side_by_side

_ATTEMPTS, _AT_ONCE = 3, 8
_CHUNK_BYTES = 1 << 16
_TIMEOUT_SECONDS = (30, 300)  # to connect, and to wait for data. A mirror may first fetch the whole file itself.

_trust_lock = threading.Lock()
_trusting: list[bool] = []  # for each download under way, whether the program had asked for that trust itself


@dataclass(frozen=True)
class Remote:
    """The file at `url` is kept as `target`. `otherwise` says what else the user can do if it cannot be had."""

    url: str
    target: Path
    sha256: str
    size: int | None = None
    otherwise: str = ""

    @property
    def is_here(self) -> bool:
        return self.target.is_file() and sum_of(self.target) == self.sha256


def download(what: str, files: Sequence[Remote], progress: Progress) -> list[Path]:
    """Fetch those that are missing or damaged. Only a checked file ever gets a target's name."""
    if wanted := [each for each in dict.fromkeys(files) if not each.is_here]:
        for each in (each for each in wanted if each.target.exists()):
            progress.note(f"The file {each.target} is damaged, and is downloaded again.")
        queue, stop, total = iter(wanted), threading.Event(), sum(each.size or 1 for each in wanted)
        with progress.stage(f"Downloading {what}", total) as advance, system_certificates():
            try:
                side_by_side(*[lambda: _fetch_all(queue, advance, stop)] * _AT_ONCE)
            except OSError as error:
                advice = f"Check the free space in {wanted[0].target.parent}, and run the command again."
                raise DownloadError(f"Could not store the download of {what} ({error.strerror}).", advice) from error
            finally:  # After a failure or a Ctrl-C, the others keep what they have for the next run.
                stop.set()
    return [each.target for each in files]


def sum_of(file: Path) -> str:
    """The file's SHA-256 sum. A process reads the file again only if it has changed."""
    status = file.stat()
    return _sum_at(file, status.st_mtime_ns, status.st_size)


@cache
def _sum_at(file: Path, modified: int, size: int) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _fetch_all(queue: Iterator[Remote], advance: Advance, stop: threading.Event) -> None:
    while not stop.is_set() and (file := next(queue, None)):
        _fetch(file, advance, stop)


def _fetch(file: Remote, advance: Advance, stop: threading.Event) -> None:
    file.target.parent.mkdir(parents=True, exist_ok=True)
    partial, shown = file.target.with_name(f"{file.target.name}.part"), 0
    with FileLock(file.target.with_name(f"{file.target.name}.lock")):
        for _ in range(_ATTEMPTS):
            if stop.is_set() or file.is_here:
                return
            partial.touch()
            try:
                with (
                    _request(file.url, partial.stat().st_size) as response,
                    partial.open("ab" if response.status_code == 206 else "wb") as stream,
                ):
                    for chunk in response.iter_content(_CHUNK_BYTES):
                        stream.write(chunk)
                        if file.size and stream.tell() > shown:
                            advance(stream.tell() - shown)
                            shown = stream.tell()
                        if stop.is_set():
                            return
            except requests.RequestException as error:
                answer = error.response
                problem = type(error).__name__ if answer is None else f"HTTP {answer.status_code}"
                if answer is None or answer.status_code != 416:  # That one says that nothing is left to fetch.
                    continue
            if sum_of(partial) == file.sha256:
                partial.replace(file.target)
                advance(0 if file.size else 1)
                return
            partial.unlink()
            problem = "it arrived with the wrong SHA-256 sum, and was discarded; a proxy may be changing it"
    raise DownloadError(
        f"Could not download {file.url} ({problem}). Check the network connection and run the command again: "
        f"it carries on where it stopped. {file.otherwise}".strip()
    )


def _request(url: str, start: int) -> requests.Response:
    headers = {"Accept-Encoding": "identity", **({"Range": f"bytes={start}-"} if start else {})}
    response = requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS)
    response.raise_for_status()
    return response


@contextmanager
def system_certificates() -> Iterator[None]:
    """For a while, trust what the operating system trusts, such as a company's proxy. Threads may overlap in it."""
    with _trust_lock:
        _trusting.append(ssl.SSLContext is truststore.SSLContext and (not _trusting or _trusting[0]))
        truststore.inject_into_ssl()
    try:
        yield
    finally:
        with _trust_lock:
            if not _trusting.pop() and not _trusting:
                truststore.extract_from_ssl()
