"""Checks what a user asks for against the analysis that they see, and adds it to their judgements."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from psvgraph.domain import Draw, Finder, Grouping, Issue, Judgements, Step, Vectors
from psvgraph.domain.judgements import Check, Edit, Move, Part, Pick, Write
from psvgraph.stages.corrections.editor import Changes, Editor
from psvgraph.stages.corrections.point_editor import PointEditor
from psvgraph.stages.corrections.removals import removal_of
from psvgraph.support import InputError


@dataclass
class Request:
    """All that one command asks for. `groups` is by argument id. `draws` is as for `with_draws`."""

    concepts: Changes = field(default_factory=Changes)
    points: Changes = field(default_factory=Changes)
    groups: dict[str, list[str]] = field(default_factory=dict)
    written: dict[Part, str] = field(default_factory=dict)
    draws: list[tuple[str, int, int]] = field(default_factory=list)


def edits_for(request: Request, issue: Issue, vectors: Vectors) -> list[Edit]:
    edits: list[Edit] = [*Editor("concept", issue, vectors).edits_for(request.concepts)]
    edits += PointEditor(issue, vectors).edits_for(request.points)
    edits += [Write(part, text) for part, text in request.written.items() if text != vectors.written.get(part, "")]
    moves = _moves(request.groups, vectors, issue.grouping) if request.groups else ()
    in_force = [Move(each.target, each.by, each.groups) for each in issue.judgements.moves]
    return edits + [move for move in moves if move not in in_force]


def with_draws(issue: Issue, vectors: Vectors, draws: Iterable[tuple[str, int, int]]) -> Judgements:
    """Each is the id of a point, the row that was drawn for it, and the number of answers that there were then."""
    finder, drawn = Finder(issue.debate.arguments), dict(issue.judgements.drawn)
    models = {each.id: each.read_by for each in vectors.statements}
    for id, row, among in draws:
        if (draw := Draw(finder.target(row), among, models.get(id, ()))) not in drawn.get(id, ()):
            drawn[id] = (*drawn.get(id, ()), draw)
    return replace(issue.judgements, drawn=drawn)


def with_removals(issue: Issue, rows: Collection[int], authors: Sequence[str]) -> Judgements:
    """These rows go, and so does all that the history says about them. `authors` are digests."""
    arguments, old = issue.debate.arguments, issue.judgements
    finder = Finder(arguments)

    def stays(edit: Edit) -> bool:
        return not (isinstance(edit, Check | Move) and finder.find(edit.target) in rows)

    def cut(edit: Edit) -> Edit:
        if isinstance(edit, Pick):
            return Pick(edit.id, tuple(each for each in edit.targets if finder.find(each) not in rows))
        return edit

    steps = (Step(step.at, tuple(map(cut, filter(stays, step.edits)))) for step in old.history)
    drawn = {id: tuple(each for each in some if finder.find(each.target) not in rows) for id, some in old.drawn.items()}
    return replace(
        old,
        history=tuple(step for step in steps if step.edits),
        drawn=drawn,
        survey_moves=tuple(filter(stays, old.survey_moves)),
        removed=(*old.removed, *(removal_of(finder, arguments, row, rows) for row in sorted(rows))),
        removed_authors=tuple(dict.fromkeys([*old.removed_authors, *authors])),
    )


def _moves(asked: Mapping[str, Sequence[str]], vectors: Vectors, grouping: Grouping) -> Iterator[Move]:
    """A group may be named as the report labels it, such as "Pro side"."""
    names = [group.name for group in grouping.groups]
    known = {grouping.label(name).casefold(): name for name in names} | {name.casefold(): name for name in names}
    finder = Finder(vectors.arguments)
    for id, given in asked.items():
        wanted = [" ".join(name.split()) for name in given if name.strip().lower() not in ("", "none")]
        if unknown := [name for name in wanted if name.casefold() not in known]:
            raise InputError(f"There is no group {unknown[0]!r}. Give none, or one of: {', '.join(names)}.")
        groups = tuple(dict.fromkeys(known[name.casefold()] for name in wanted))
        yield Move(finder.target(vectors.debate.row_of(id)), grouping.by, groups)
