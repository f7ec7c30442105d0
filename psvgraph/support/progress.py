"""How long work tells its caller what it is doing. The library itself never prints."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from psvgraph.support.messages import Note, as_in_python

Advance = Callable[[int], None]


class Progress:
    """Receives notes and stages, and ignores them. Subclass it to show or to time them."""

    def note(self, message: str) -> None:
        """Take a sentence that the user should read."""

    def tell(self, note: Note) -> None:
        """Take a note whose advice may name options. By default they are spelt as in Python."""
        self.note(note.for_analyst(as_in_python))

    @contextmanager
    def stage(self, name: str, total: int | None = None) -> Iterator[Advance]:
        """Span a piece of work of `total` steps. Call what it yields with the number of steps just done."""
        yield lambda steps: None


SILENT = Progress()
