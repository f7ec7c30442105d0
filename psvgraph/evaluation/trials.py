"""What agreement is tested on: pairs of arguments whose relation is known from sides, labels or votes."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from psvgraph.domain import Debate
from psvgraph.evaluation import tables
from psvgraph.stages.read.table import Row, Table
from psvgraph.support import InputError

MOST_PAIRS = 50_000
# Stands for the name of a debate, for rows that belong to none.
NO_ISSUE = ""

# Which of agreement, orthogonality and disagreement should be high.
Truth = tuple[bool, bool, bool]
_TOGETHER, _APART = (True, False, False), (False, True, True)
_RELATIONS = {"agree": _TOGETHER, "orthogonal": (False, True, False), "disagree": (False, False, True)}
_VOTES = {"agree": _TOGETHER, "disagree": _APART, "pass": None, "1": _TOGETHER, "-1": _APART, "0": None}


class Trial(NamedTuple):
    """Arguments by position. `second` is compared with each of `firsts`, on one concept or else on the signature."""

    firsts: tuple[int, ...]
    second: int
    truth: Truth
    concept: str = ""


@dataclass
class Trials:
    """Those of one issue, and how much of the input gave none, by reason."""

    kept: list[Trial] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)


def same_side_trials(debate: Debate, most: int) -> Trials:
    """Every pair of arguments that have a side, or a fixed sample of `most` of them."""
    sided = [(a, argument.side) for a, argument in enumerate(debate.arguments) if argument.side]
    total = math.comb(len(sided), 2)
    trials = Trials()
    trials.left_out.update(arguments_without_side=len(debate.arguments) - len(sided))
    trials.left_out.update(pairs_not_sampled=max(total - most, 0))
    for number in np.random.default_rng(0).choice(total, min(total, most), replace=False).tolist():
        # Pairs are numbered (1, 0), (2, 0), (2, 1), (3, 0) and so on.
        later = (1 + math.isqrt(1 + 8 * number)) // 2
        (first, side), (second, other_side) = sided[number - math.comb(later, 2)], sided[later]
        trials.kept.append(Trial((first,), second, _TOGETHER if side == other_side else _APART))
    return trials


def sampled(trials: Trials, most: int) -> Trials:
    """A fixed sample of `most` of them."""
    if len(trials.kept) <= most:
        return trials
    chosen = sorted(np.random.default_rng(0).choice(len(trials.kept), most, replace=False).tolist())
    return Trials(
        [trials.kept[n] for n in chosen], trials.left_out + Counter(pairs_not_sampled=len(trials.kept) - most)
    )


def labelled_trials(table: Table, debates: Sequence[Debate]) -> dict[str, Trials]:
    """By the name of the debate."""
    trials = {debate.name: Trials() for debate in debates}
    for row in table.rows:
        if (found := _find(table, row, debates, "id1", "id2")) is None:
            raise InputError(f"{tables.place(table, row)} does not name two arguments of one issue. Mend its ids.")
        debate, (first, second) = found
        if first == second:
            raise InputError(f"{tables.place(table, row)} pairs an argument with itself. Mend an id, or remove it.")
        truth = tables.label(table, row, "label", _RELATIONS)
        trials[debate.name].kept.append(Trial((first,), second, truth, table.cell(row, "concept")))
    return trials


def vote_trials(table: Table, debates: Sequence[Debate]) -> dict[str, Trials]:
    """By the name of the debate: what each voter wrote on the issue, against the argument voted on."""
    written = defaultdict(list)
    for debate in debates:
        for a, argument in enumerate(debate.arguments):
            written[debate.name, argument.author].append(a)
    if not any(author for _, author in written):
        raise InputError("Votes are matched to what each voter wrote. Give the arguments an 'author' column.")
    trials = {debate.name: Trials() for debate in debates}
    for row in table.rows:
        voter, truth = tables.filled(table, row, "voter"), tables.label(table, row, "vote", _VOTES)
        if (found := _find(table, row, debates, "id")) is None:
            # Counted and not refused: real exports hold votes on texts that they lack.
            trials.setdefault(NO_ISSUE, Trials()).left_out["votes_on_unknown_ids"] += 1
            continue
        debate, (voted_on,) = found
        own, issue = written[debate.name, voter], trials[debate.name]
        if truth is None:
            issue.left_out["passes"] += 1
        elif voted_on in own:
            issue.left_out["votes_on_own_text"] += 1
        elif not own:
            issue.left_out["votes_by_people_without_text"] += 1
        else:
            issue.kept.append(Trial(tuple(own), voted_on, truth))
    return trials


def _find(table: Table, row: Row, debates: Sequence[Debate], *columns: str) -> tuple[Debate, list[int]] | None:
    """The arguments whose ids a row holds. An id may recur in several issues."""
    ids = [tables.filled(table, row, column) for column in columns]
    found = [debate for debate in tables.debates_of_row(table, row, debates) if all(id in debate.rows for id in ids)]
    if len(found) > 1:
        raise InputError(
            f"{tables.place(table, row)} names {' and '.join(map(repr, ids))}, which {len(found)} issues have. "
            "Say which is meant in an 'issue' column."
        )
    return (found[0], [found[0].rows[id] for id in ids]) if found else None
