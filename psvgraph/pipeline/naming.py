"""Tells by their answers which stored analysis a file belongs to, since its name may mislead."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count

from psvgraph.domain import Debate, Issue, digest
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.graph.records import read_issue
from psvgraph.pipeline.storing import rename
from psvgraph.support import InputError, Progress, note

_RELATED, _SAME_QUESTION = 0.1, 0.5  # of the characters of the smaller of the two
_STOCK_ANSWER = 15  # characters: any two files may share a "No", a "None" or a "Not applicable"


def stored_under(graph: Graph, name: str) -> list[Issue]:
    """The issue of this name, or all that are or were questions of the survey of this name."""
    return [read_issue(graph, entry.name) for entry in issues.entries(graph, name) if entry.published]


def is_related(debates: Iterable[Debate], stored: Sequence[Issue], share: float = _RELATED) -> bool:
    """Whether they have answers in common. Those that were removed count too."""
    new = {digest(argument.text): len(argument.text) for debate in debates for argument in debate.arguments}
    old = {digest(argument.text): len(argument.text) for issue in stored for argument in issue.debate.arguments}
    known = old.keys() | {removal.target.text for issue in stored for removal in issue.judgements.removed}
    shared, sizes = [new[text] for text in known & new.keys()], (sum(new.values()), sum(old.values()))
    if stored and max(shared, default=0) < _STOCK_ANSWER:
        return sum(shared) >= max(sizes) / 2
    return sum(shared) >= share * min(sizes)


def with_free_name(graph: Graph, debates: Sequence[Debate], progress: Progress) -> list[Debate]:
    """One issue, or the questions of a survey. A name that the user gave stays."""
    if not debates[0].named_after_file or (debates[0].part_of and not debates[1:]):
        return list(debates)
    own = debates[0].part_of or debates[0].name
    name = _first_name(own, lambda name: is_related(debates, stored_under(graph, name)))
    if name != own:
        says = "{own!r} is an analysis of other answers, and stays as it is. This one is stored as {new!r}."
        progress.tell(note("other_name", says, advice="To give it that name, use {name}.", own=own, new=name))
    return [
        replace(each, name=name + each.name.removeprefix(own), part_of=each.part_of and name, named_after_file=False)
        for each in debates
    ]


def name_to_make_room(graph: Graph, name: str) -> str:
    """For an analysis of other answers, whose name the user has given to a new one."""
    return _first_name(f"{name}-earlier", lambda name: not issues.entries(graph, name))


def make_room_for_survey(graph: Graph, debates: Sequence[Debate], progress: Progress) -> None:
    """Keep an unrelated survey of this name under another, and follow the questions whose headers were reworded."""
    survey = debates[0].part_of or debates[0].name
    stored = {issue.debate.name: issue for issue in stored_under(graph, survey)}
    if not is_related(debates, list(stored.values())):
        kept_as = name_to_make_room(graph, survey)
        rename(graph, {name: kept_as + name.removeprefix(survey) for name in (survey, *stored)})
        progress.note(f"{survey!r} was a survey of other answers. It is now stored as {kept_as!r}.")
        return
    left = {name: issue for name, issue in stored.items() if all(name != debate.name for debate in debates)}
    for debate in (each for each in debates if not issues.uid_of(graph, each.name)):
        if old := next((name for name, issue in left.items() if is_related([debate], [issue], _SAME_QUESTION)), None):
            rename(graph, {left.pop(old).debate.name: debate.name})
            progress.note(
                f"{old!r} has the same answers as {debate.name!r}, which takes its place and its corrections."
            )


def check_names(graph: Graph, debate: Debate) -> None:
    """Commands take an issue or a survey by its name, so no name may be both."""
    if issues.questions_of(graph, debate.name):
        name, kind = debate.name, "a survey"
    elif debate.part_of and issues.uid_of(graph, debate.part_of):
        name, kind = debate.part_of, "a single issue"
    else:
        return
    raise InputError(f"{name!r} is the name of {kind}.", "Give another with {name}, or `psvgraph delete` that first.")


def _first_name(stem: str, fits: Callable[[str], bool]) -> str:
    return next(filter(fits, (stem if number == 1 else f"{stem}-{number}" for number in count(1))))
