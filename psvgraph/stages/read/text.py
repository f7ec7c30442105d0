"""A file as text, whatever its encoding and line ends."""

import gzip
import re
import zlib
from pathlib import Path

import chardet

from psvgraph.stages.read import limits
from psvgraph.support import InputError, Note, note

_IN_USE = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC
_NAME_IT = "save it as CSV (UTF-8), or give `analyze` or `check` its {encoding}, such as cp932 or cp1250"


def read_text(path: Path, notes: list[Note], encoding: str | None = None) -> str:
    return decode(path, read_bytes(path), notes, encoding)


def check_characters(text: str, what: str) -> None:
    """Python keeps a byte of a command line that is not UTF-8 as half a character, which nothing can store or print."""
    if found := re.search("[\\ud800-\\udfff]", text):
        before = text[max(found.start() - 30, 0) : found.start()]
        raise InputError(f"{what} has a broken character after {before!r}. Write it again, in UTF-8.")


def read_bytes(path: Path) -> bytes:
    try:
        limits.check_bytes(path, path.stat().st_size)
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            data = file.read(limits.MOST_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"There is no file {path}. Check its name and the folder that you are in.") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path} is damaged, or is not gzipped. Get a fresh copy, or rename it.") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}). Name a file that you may read.") from error
    limits.check_bytes(path, len(data))
    return data


def decode(path: Path, data: bytes, notes: list[Note], encoding: str | None = None) -> str:
    if (
        encoding is None
        and (encoding := chardet.detect(data, encoding_era=_IN_USE, max_bytes=limits.MOST_BYTES)["encoding"]) is None
    ):
        raise InputError(f"{path} is not a text file.", f"If it is one, {_NAME_IT}.")
    if not encoding.lower().startswith(("utf", "ascii")):
        says, advice = "The file is not Unicode, and was read as {given}.", f"If letters look wrong, {_NAME_IT}."
        notes.append(note("encoding", says, "reader", advice=advice, given=encoding))
    try:
        text = data.decode(encoding).removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise InputError(f"Line {line} of {path} is not {encoding}.", "Mend it, or give another {encoding}.") from error
    except (LookupError, ValueError) as error:
        raise InputError(f"There is no encoding {encoding!r}.", "Try {encoding} utf-8, cp1252 or cp932.") from error
    if text.startswith(("%PDF-", "{\\rtf")):
        raise InputError(f"{path} is not a text file. Save it as CSV (UTF-8).")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{path} is not a text file: line {line} has a NUL character. Save it as CSV (UTF-8).")
    check_characters(text, f"{path}, read as {encoding},")
    return text.replace("\r\n", "\n").replace("\r", "\n")
