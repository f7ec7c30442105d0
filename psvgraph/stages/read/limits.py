"""The most that psvgraph reads. Each limit is far above what a consultation brings."""

from pathlib import Path

from psvgraph.support import InputError

MOST_BYTES = 250_000_000
MOST_CHARACTERS = 1_000_000
MOST_COLUMNS = 5_000
MOST_ROWS = 1_048_576  # as in Excel
MOST_CELLS = 20_000_000
MOST_NESTING = 50
MOST_PAGES = 1_000
MOST_FILES = 10_000


def check_bytes(path: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(
            f"{path} holds more than {MOST_BYTES // 10**6} MB, the most that psvgraph reads. "
            "Split it by issue, or remove the columns that you do not need."
        )


def check_shape(path: Path, rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise InputError(
            f"{path} has more than {MOST_COLUMNS:,} columns, the most that psvgraph reads. "
            "Remove those that you do not need, or look for a row with stray separators."
        )
    check_size(path, rows, rows * columns)


def check_size(path: Path, rows: int, cells: int = 0) -> None:
    """A reader calls this as it goes, so that too large a file never has to fit in memory."""
    if rows > MOST_ROWS or cells > MOST_CELLS:
        raise InputError(
            f"{path} has more than {MOST_ROWS:,} rows or {MOST_CELLS:,} cells, the most that psvgraph reads. "
            "Split it by issue, or remove the columns that you do not need."
        )


def check_length(text: str, where: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise InputError(
            f"{where} has a text of {len(text):,} characters, and the most is {MOST_CHARACTERS:,}. "
            "Split it into several arguments, or look for a stray double quote."
        )


def check_pages(path: Path, pages: int) -> None:
    if pages > MOST_PAGES:
        raise InputError(f"{path} has {pages:,} pages, and the most is {MOST_PAGES:,}. Take out its annexes.")


def check_files(place: Path, files: int) -> None:
    if files > MOST_FILES:
        raise InputError(
            f"{place} has more than {MOST_FILES:,} files, the most that psvgraph reads. Split it by issue."
        )
