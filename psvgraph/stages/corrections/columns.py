"""What the user's checks and merges do to the stances on one perspective."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from psvgraph.domain import FOR, NEUTRAL, Column, Finder, Issue, Shape, rounded, stance_values
from psvgraph.language.english.words import stems
from psvgraph.stages.corrections.lessons import Lessons
from psvgraph.stages.corrections.topics import silenced, undenied

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")


class Overruling:
    """A stance that is set on one member of a campaign is set on all, since they count as one."""

    def __init__(self, issue: Issue) -> None:
        self._arguments = issue.debate.arguments
        campaigns = () if issue.record.get("count_copies") else issue.roster.campaigns
        members = {row: rows for rows in campaigns for row in rows}
        self.finder = Finder(self._arguments if issue.judgements.history or issue.judgements.drawn else ())
        self.lessons = Lessons(issue, self.finder, members)

    def column(self, shape: Shape, read: Mapping[str, Column], name: str, is_topic: bool = False) -> Column | None:
        """`read` has the models' columns by id. None if they read no part of it."""
        if shape.parts:
            parts = [column for part in shape.parts if (column := self.column(part, read, name, is_topic))]
            if is_topic:  # What it takes in is as if under it.
                parts[1:] = [silenced(each, self.silent_on(shape.parts[0], shape.id)) for each in parts[1:]]
            column = _joined(parts) if parts else None
        else:
            column = read.get(shape.id)
        if column and shape.checks:
            column = self._checked(self._taught(column, shape, name), shape, name)
        return undenied(column) if column and is_topic else column

    def silent_on(self, shape: Shape, id: str) -> set[int]:
        """The rows that the user set to silent on a topic, or on its part with this `id`."""
        checks = (
            check for each in shape.all_shapes() if {id, shape.id} & {*each.ids} for check in each.checks.values()
        )
        return {
            row for row, value in {r: c.value for c in checks for r in self.lessons.rows(c.target)}.items() if not value
        }

    def _taught(self, column: Column, shape: Shape, name: str) -> Column:
        """The rows that the user set stay as the model read them."""
        chances = self.lessons.taught(column.psv[:, FOR], shape)
        changes = (chances != column.psv[:, FOR]) & (column.values >= 0)
        changes[
            [*column.model_values, *(row for check in shape.checks.values() for row in self.lessons.rows(check.target))]
        ] = False
        if not changes.any():
            return column
        psv = np.where(changes[:, None], np.column_stack([0 * chances, (1 - chances).round(4), chances]), column.psv)
        rows = np.flatnonzero(stance_values(psv)).tolist()
        quotes = {row: column.quotes.get(row) or sentence_on(name, self._arguments[row].text) for row in rows}
        return replace(column, psv=psv, counted=np.where(changes, chances > 0.5, column.counted), quotes=quotes)

    def _checked(self, column: Column, shape: Shape, name: str) -> Column:
        psv, counted = column.psv.copy(), column.counted.copy()
        quotes, model_values = dict(column.quotes), dict(column.model_values)
        for check in shape.checks.values():
            for row in self.lessons.rows(check.target):
                psv[row], counted[row] = np.eye(3)[check.value + 1], check.value != 0
                model_values.setdefault(row, int(column.values[row]))
                quotes.pop(row, None)
                if check.value:
                    quotes[row] = column.quotes.get(row) or sentence_on(name, self._arguments[row].text)
        bare = column.bare - model_values.keys()
        return replace(column, psv=psv, counted=counted, quotes=quotes, bare=bare, model_values=model_values)


def without_rows(column: Column, empty: Iterable[int]) -> Column:
    """To thank the council is not to be for it, so an answer that gives no view counts only where the user says so."""
    counted = column.counted.copy()
    counted[[row for row in empty if row not in column.model_values]] = False
    return replace(column, counted=counted)


def _joined(parts: Sequence[Column]) -> Column:
    """A stance on any part is one on the whole. The user's come first, then counted ones. A clash does not count."""
    psv, counted = np.array([each.psv for each in parts]), np.array([each.counted for each in parts])
    checked = np.zeros_like(counted)
    for number, part in enumerate(parts):
        checked[number, list(part.model_values)] = True
    deciding = np.where((counted & checked).any(axis=0), counted & checked, counted)
    used = deciding | ~deciding.any(axis=0)

    # As for the windows of a long text: the strongest evidence each way, and the least silence.
    joined = np.where(used[..., None], psv, 0).max(axis=0)
    joined[:, NEUTRAL] = np.where(used, psv[..., NEUTRAL], 1).min(axis=0)
    joined = rounded(joined / joined.sum(axis=1, keepdims=True))
    values = stance_values(joined)
    agreed = deciding.any(axis=0) & ~(deciding & (stance_values(psv) != values)).any(axis=0)

    strongest = np.where(used, psv[:, np.arange(len(values)), values + 1], -1).argmax(axis=0).tolist()
    source = [parts[number] for number in strongest]
    quotes = {
        row: next(part.quotes[row] for part in (source[row], *parts) if row in part.quotes)
        for row in np.flatnonzero(values).tolist()
    }
    bare = frozenset(row for row, part in enumerate(source) if row in part.bare)
    model_values = {row: part.model_values[row] for row, part in enumerate(source) if row in part.model_values}
    return Column(joined, agreed, quotes, bare, model_values)


def sentence_on(wording: str, text: str) -> str:
    """The first of the sentences that have most of its words."""
    if len(sentences := _SENTENCE_END.split(text.strip())) == 1:
        return sentences[0]
    wanted = set(stems(wording))
    return max(sentences, key=lambda sentence: len(wanted.intersection(stems(sentence))))
