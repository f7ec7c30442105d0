"""Keeps the ids of a file that has none. An answer keeps its number when rows are added, deleted or moved."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from psvgraph.domain import Argument, Debate, Issue, digest

# By the number of each row of a file, and for each of its answers, the stored ids of that same answer in rising order.
Candidates = dict[int, list[list[int]]]


def with_kept_ids(debates: Sequence[Debate], stored: Mapping[str, Issue]) -> list[Debate]:
    """The questions of one file, with the issues that an earlier run stored for them, by name."""
    if not all(debate.numbered for debate in debates):
        return list(debates)
    if debates[1:] and any(each.row for each in debates[0].arguments):  # Each question has rows of its own.
        own = [{name: issue for name, issue in stored.items() if name == debate.name} for debate in debates]
        return [with_kept_ids([debate], issues)[0] for debate, issues in zip(debates, own, strict=True)]

    known: dict[tuple[str, str], list[int]] = defaultdict(list)
    for name, issue in stored.items():
        for id, answer in _answers(issue):
            known[name, answer].append(id)
    candidates: Candidates = defaultdict(list)
    for debate in debates:
        for argument in debate.arguments:
            candidates[int(argument.id)].append(known[debate.name, _answer(argument)])
    ids = _ids(candidates, {id for some in known.values() for id in some})
    return [
        replace(debate, arguments=tuple(replace(each, id=str(ids[int(each.id)])) for each in debate.arguments))
        for debate in debates
    ]


def _ids(candidates: Candidates, stored: set[int]) -> dict[int, int]:
    """A row with no stored answer was edited if it stands where a stored one is missing. If not, it is new."""
    ids = _ids_by_answer(candidates)
    taken, last, shift = set(ids.values()), max(stored, default=0), 0
    for row in sorted(candidates):
        if row not in ids:
            expected = row + shift
            is_free = expected not in taken and (expected in stored or expected > last or not shift)
            ids[row] = expected if is_free else last + 1
            taken.add(ids[row])
            last = max(last, ids[row])
        shift = ids[row] - row
    return ids


def _ids_by_answer(candidates: Candidates) -> dict[int, int]:
    """Answers that only one row had go first. Any other, such as "No", takes its next id after the row above."""
    ids, taken = dict[int, int](), set[int]()
    for only_unique in (True, False):
        above = 0
        for row in sorted(candidates):
            for left in candidates[row]:
                while left and row not in ids and not (only_unique and len(left) > 1):
                    if (id := left.pop(bisect(left, above) % len(left))) not in taken:
                        ids[row] = id
                        taken.add(id)
            above = ids.get(row, above)
    return ids


def _answers(issue: Issue) -> list[tuple[int, str]]:
    """Those that are stored and those that were removed, by rising id."""
    answers = [(argument.id, _answer(argument)) for argument in issue.debate.arguments]
    answers += [(each.target.id, each.target.text + each.target.author) for each in issue.judgements.removed]
    return sorted((int(id), answer) for id, answer in answers if id.isdecimal())


def _answer(argument: Argument) -> str:
    return digest(argument.text) + digest(argument.author)
