"""A random key that belongs to one psvgraph home."""

import os
from functools import cache
from pathlib import Path

from psvgraph.support import paths
from psvgraph.support.errors import InputError

_BYTES = 32


def secret() -> bytes:
    """It is made on first use, in a file that only its owner can read."""
    return _secret_in(paths.home() / "secret")


@cache
def _secret_in(file: Path) -> bytes:
    try:
        if not file.exists() or file.stat().st_size < _BYTES:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch(mode=0o600)
            # If two commands append at once, both go on to read the first one's bytes.
            with file.open("ab") as opened:
                opened.write(os.urandom(_BYTES))
        return file.read_bytes()[:_BYTES]
    except OSError as error:
        raise InputError(
            f"{file} cannot be used ({error.strerror}), and it holds the key that hides e-mail addresses. "
            "Set PSVGRAPH_HOME to a folder that you can write to."
        ) from error
