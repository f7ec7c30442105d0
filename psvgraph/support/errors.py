"""The errors that psvgraph raises. Each message gives the cause and what to do about it."""

from typing import Self

from psvgraph.support.messages import Note, Spelling, Value, as_in_python, fill


class PsvgraphError(Exception):
    """The root of every error that psvgraph raises on purpose.

    The `problem` is plain text. `advice` that names an option is a template, so that each front end can spell the
    option its own way: `InputError("There is no column 'age'.", "Give {group_by} one of: {known}.", known="ward")`.
    """

    def __init__(self, problem: str, advice: str = "", **values: Value) -> None:
        super().__init__(problem)
        self.problem, self.advice, self.values = problem, advice, values

    def spelt(self, spelling: Spelling) -> str:
        return f"{self.problem} {fill(self.advice, self.values, spelling)}" if self.advice else self.problem

    def at(self, place: str) -> Self:
        """The same error, with the place where it arose before it."""
        return type(self)(f"{place}: {self.problem}", self.advice, **self.values)

    def as_note(self, opening: str) -> Note:
        """For an error that does not stop the work."""
        return Note("error", "{problem}", {**self.values, "problem": f"{opening} {self.problem}"}, advice=self.advice)

    def __str__(self) -> str:
        return self.spelt(as_in_python)


class InputError(PsvgraphError, ValueError):
    """A file, a name or a setting cannot be used as it is."""


class DownloadError(PsvgraphError):
    """A model, Neo4j or ConceptNet could not be fetched, or arrived damaged."""


class DatabaseError(PsvgraphError):
    """Neo4j could not be started or reached, or it refused a query."""


class ChatError(PsvgraphError):
    """A chat model could not be reached, or left questions unanswered. The answers that it gave are kept."""
