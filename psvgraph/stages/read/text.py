"""A file as text, whatever its encoding and line ends."""

import codecs
import gzip
import zlib
from pathlib import Path

from psvgraph.stages.read import limits
from psvgraph.support.errors import InputError

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: Path, notes: list[str]) -> str:
    return decode(path, read_bytes(path), notes)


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


def decode(path: Path, data: bytes, notes: list[str]) -> str:
    marked = next((encoding for mark, encoding in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    try:
        text = data.decode(marked or "utf-8")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
        notes.append(f"{path.name} is not UTF-8, and was read as Windows-1252.")
    if text.startswith(("%PDF-", "{\\rtf")):
        raise InputError(f"{path} is not a text file. Save it as CSV (UTF-8).")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{path} is not a text file: line {line} has a NUL character. Save it as CSV (UTF-8).")
    return text.replace("\r\n", "\n").replace("\r", "\n")
