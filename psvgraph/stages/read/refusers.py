"""Who refused to be published. A refusal in one row holds for all the rows of its author, on every sheet."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from psvgraph.domain import is_nobody, person_key
from psvgraph.stages.read.consent import consent_chance, refusals
from psvgraph.stages.read.guessing import Guess
from psvgraph.stages.read.names import LIKELY
from psvgraph.stages.read.plan import value_key
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.table import Row


def person_of(source: Source, guess: Guess, row: Row) -> Hashable:
    name = row.cells.get(guess.column("author") or "", "")
    return (source.table.sheet, row.number) if is_nobody(name) else person_key(name)


def refusers_in(source: Source, guess: Guess) -> dict[Hashable, str]:
    """Each with the question under which they refused."""
    found: dict[Hashable, str] = {}
    for question, refusing, column, rows in _questions(source, guess):
        keys = set(map(value_key, refusing))
        found |= {person_of(source, guess, row): question for row in rows if value_key(row.cells[column]) in keys}
    return found


def _questions(source: Source, guess: Guess) -> Iterator[tuple[str, list[str], str, list[Row]]]:
    """Where each question has rows of its own, the one on publishing may be among them. An unclear answer refuses."""
    for column in guess.columns("consent"):
        yield column, list(guess.plan.columns[column].withhold), column, list(source.table.rows)
    by_issue, issue, text = defaultdict(list), guess.column("issue"), guess.column("text")
    if issue and text and guess.column("author"):
        for row in (each for each in source.table.rows if each.cells[text]):
            by_issue[row.cells[issue]].append(row)
        for question, rows in by_issue.items():
            if consent_chance(question, values := [row.cells[text] for row in rows]) > LIKELY:
                yield question, refusals(question, values)[0], text, rows
