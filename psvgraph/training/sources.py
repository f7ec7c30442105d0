"""Reads the three kinds of training file."""

from typing import NamedTuple

from psvgraph.domain import STANCES
from psvgraph.evaluation import tables
from psvgraph.stages.read.table import Row, Table
from psvgraph.support import File, InputError, Progress
from psvgraph.training.lexicon import TARGETS, VALUES, Poles

_LABELS = {name: column for column, name in enumerate(STANCES)}
_PAIR_COLUMNS = ("text", "concept", "label")


class Instance(NamedTuple):
    """`label` is a column of the probabilities: 0 for against, 1 for neutral, 2 for for."""

    text: str
    concept: str
    label: int


class Tweet(NamedTuple):
    text: str
    target: Poles
    label: int


class ValueArgument(NamedTuple):
    text: str
    issue: str
    side: str
    values: frozenset[str]


def read_instances(file: File, progress: Progress) -> list[Instance]:
    table = tables.open_table(file, _PAIR_COLUMNS, progress)
    return [
        Instance(
            tables.filled(table, row, "text"),
            tables.filled(table, row, "concept"),
            tables.label(table, row, "label", _LABELS),
        )
        for row in table.rows
    ]


def read_tweets(file: File, progress: Progress) -> list[Tweet]:
    table = tables.open_table(file, _PAIR_COLUMNS, progress)
    return [
        Tweet(
            tables.filled(table, row, "text"),
            tables.label(table, row, "concept", TARGETS),
            tables.label(table, row, "label", _LABELS),
        )
        for row in table.rows
    ]


def read_value_arguments(file: File, progress: Progress) -> list[ValueArgument]:
    table = tables.open_table(file, ("text", "values"), progress)
    return [
        ValueArgument(
            tables.filled(table, row, "text"),
            table.cell(row, "issue"),
            table.cell(row, "side"),
            _values(table, row),
        )
        for row in table.rows
    ]


def _values(table: Table, row: Row) -> frozenset[str]:
    values = frozenset(value.strip().casefold() for value in table.cell(row, "values").split("|")) - {""}
    if unknown := values - VALUES.keys():
        raise InputError(
            f"{tables.place(table, row)} has {min(unknown)!r} under 'values'. "
            f"Write any of these, with | between them: {', '.join(VALUES)}."
        )
    return values
