"""Keeps the ids of a file that has none. An answer keeps its number when rows are added, deleted or moved."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace

from psvgraph.domain import Argument, Debate, Issue, digest

# A row of a file: the name of its issue if each has rows of its own, or else "", and its number.
Row = tuple[str, str]


def with_kept_ids(debates: Sequence[Debate], stored: Mapping[str, Issue]) -> list[Debate]:
    """The questions of one file, with the issues that an earlier run stored for them, by name."""
    if not all(debate.numbered for debate in debates):
        return list(debates)
    ids = _ids_by_answer(debates, stored)
    in_use = {(scope, id) for (scope, _), id in ids.items()}
    known = {id for issue in stored.values() for id, _ in _answers(issue)}
    last = max((int(id) for id in known if id.isdecimal()), default=0)

    # Any other row was edited if it stands where a stored one is missing. If not, it is new.
    previous: dict[str, str] = {}
    rows = {_row(debate, argument) for debate in debates for argument in debate.arguments}
    for scope, number in sorted(rows, key=lambda row: (row[0], int(row[1]))):
        if (scope, number) not in ids:
            before = previous.get(scope, "0")
            shifted = str(int(number) + int(ids.get((scope, before), before)) - int(before))
            is_free = (scope, shifted) not in in_use and (shifted in known or int(shifted) > last or shifted == number)
            ids[scope, number] = shifted if is_free else str(last + 1)
            in_use.add((scope, ids[scope, number]))
            last = max(last, int(ids[scope, number]))
        previous[scope] = number

    def renumbered(debate: Debate) -> Debate:
        return replace(debate, arguments=tuple(replace(each, id=ids[_row(debate, each)]) for each in debate.arguments))

    return list(map(renumbered, debates))


def _ids_by_answer(debates: Sequence[Debate], stored: Mapping[str, Issue]) -> dict[Row, str]:
    """For the rows with an answer that is stored or was removed. The rarest go first, since they are surest."""
    waiting: dict[tuple[str, str], deque[str]] = defaultdict(deque)
    for name, issue in stored.items():
        for id, answer in sorted((each for each in _answers(issue) if each[0].isdecimal()), key=lambda e: int(e[0])):
            waiting[name, answer].append(id)
    rows = [
        (_row(debate, argument), waiting[debate.name, _answer(argument)])
        for debate in debates
        for argument in debate.arguments
    ]
    ids: dict[Row, str] = {}
    taken: set[Row] = set()
    for row, queue in sorted(rows, key=lambda each: len(each[1])):
        while queue and row not in ids:
            if (row[0], id := queue.popleft()) not in taken:
                ids[row] = id
                taken.add((row[0], id))
    return ids


def _answers(issue: Issue) -> list[tuple[str, str]]:
    removed = [(each.target.id, each.target.text + each.target.author) for each in issue.judgements.removed]
    return [*((argument.id, _answer(argument)) for argument in issue.debate.arguments), *removed]


def _answer(argument: Argument) -> str:
    return digest(argument.text) + digest(argument.author)


def _row(debate: Debate, argument: Argument) -> Row:
    return debate.name if argument.row else "", argument.id
