"""Large files over HTTP, resumed where they broke off and checked against a SHA-256 sum."""

import hashlib
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from psvgraph.support.errors import DownloadError
from psvgraph.support.progress import SILENT, Progress

_ATTEMPTS = 3
_CHUNK_BYTES = 1 << 16
_TIMEOUT_SECONDS = 30


def has_sum(file: Path, sha256: str) -> bool:
    """Whether the file exists and is undamaged."""
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == sha256


@contextmanager
def system_certificates() -> Iterator[None]:
    """For a while, trust what the operating system trusts, such as a company's proxy."""
    import truststore

    injected = ssl.SSLContext is truststore.SSLContext
    truststore.inject_into_ssl()
    try:
        yield
    finally:
        if not injected:
            truststore.extract_from_ssl()


def download(url: str, target: Path, *, size: int, sha256: str, progress: Progress = SILENT) -> Path:
    """Fetch `url` to `target`, unless it is there already. Only a checked file ever gets that name."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.part")
    with FileLock(target.with_name(f"{target.name}.lock")):
        if has_sum(target, sha256):
            return target
        with system_certificates():
            _complete(url, partial, size, progress)
        if not has_sum(partial, sha256):
            partial.unlink()
            raise DownloadError(
                f"The download of {url} has the wrong SHA-256 sum and was discarded. Run the command again. "
                "If it keeps happening, a proxy may be changing the file."
            )
        return partial.replace(target)


def _complete(url: str, partial: Path, size: int, progress: Progress) -> None:
    import requests

    partial.touch()
    problem = ""
    for _ in range(_ATTEMPTS):
        if partial.stat().st_size < size:
            try:
                _append(url, partial, size, progress)
                problem = "the file ended early"
            except requests.RequestException as error:
                answer = error.response
                problem = type(error).__name__ if answer is None else f"HTTP {answer.status_code}"
    if partial.stat().st_size < size:
        raise DownloadError(
            f"Could not download {url} ({problem}). Check the network connection and run the command "
            "again: it carries on where it stopped."
        )


def _append(url: str, partial: Path, size: int, progress: Progress) -> None:
    import requests

    headers = {"Range": f"bytes={partial.stat().st_size}-", "Accept-Encoding": "identity"}
    with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as response:
        response.raise_for_status()
        resumed = response.status_code == requests.codes.partial_content
        with (
            partial.open("ab" if resumed else "wb") as stream,
            progress.stage(f"Downloading {partial.stem}", size) as advance,
        ):
            advance(stream.tell())
            for chunk in response.iter_content(_CHUNK_BYTES):
                advance(stream.write(chunk))
                if stream.tell() > size:
                    break
