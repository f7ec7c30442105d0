"""Reads the three kinds of training file."""

from typing import NamedTuple

from psvgraph.evaluation.tables import filled, label, open_table, pair, place, stance
from psvgraph.stages.read.table import Row, Table
from psvgraph.support import File, InputError, Progress
from psvgraph.training.lexicon import TARGETS, VALUES, Poles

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
    table = open_table(file, _PAIR_COLUMNS, progress)
    return [Instance(*pair(table, row), stance(table, row)) for row in table.rows]


def read_tweets(file: File, progress: Progress) -> list[Tweet]:
    table = open_table(file, _PAIR_COLUMNS, progress)
    return [
        Tweet(filled(table, row, "text"), label(table, row, "concept", TARGETS), stance(table, row))
        for row in table.rows
    ]


def read_value_arguments(file: File, progress: Progress) -> list[ValueArgument]:
    table = open_table(file, ("text", "values"), progress)
    return [
        ValueArgument(
            filled(table, row, "text"), table.cell(row, "issue"), table.cell(row, "side"), _values(table, row)
        )
        for row in table.rows
    ]


def _values(table: Table, row: Row) -> frozenset[str]:
    values = frozenset(value.strip().casefold() for value in table.cell(row, "values").split("|")) - {""}
    if unknown := values - VALUES.keys():
        raise InputError(
            f"{place(table, row)} has {min(unknown)!r} under 'values'. "
            f"Write any of these, with | between them: {', '.join(VALUES)}."
        )
    return values
