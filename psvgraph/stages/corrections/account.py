"""What the user has corrected, and what that says about the model's accuracy on this debate."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from psvgraph.domain import (
    WORDS,
    Analysis,
    Checked,
    CheckedStance,
    Corrections,
    Finder,
    Issue,
    PastStep,
    PerspectiveKind,
    Point,
    Shape,
    StanceTable,
)
from psvgraph.domain.judgements import Nest, Split
from psvgraph.support.statistics import wilson_interval


def account_of(issue: Issue, analysis: Analysis) -> Corrections:
    grouping, groups, judgements = analysis.grouping, analysis.memberships(), issue.judgements
    concepts = _account(issue, "concept", analysis.table)
    moves = [move for move in judgements.moves if move.by == grouping.by]
    finder = Finder(analysis.arguments if moves else ())
    unmoved = sum(finder.find(move.target) not in grouping.moved for move in moves)
    return replace(
        concepts,
        groups={analysis.arguments[row].id: groups[row] for row in grouping.moved},
        unapplied=concepts.unapplied + unmoved,
        points=_with_frame(_account(issue, "point", analysis.point_table), issue, analysis.statements),
        history=[
            PastStep(step.at, dict(Counter(type(edit).__name__.lower() for edit in step.edits)))
            for step in judgements.history
        ],
    )


def _account(issue: Issue, kind: PerspectiveKind, table: StanceTable) -> Corrections:
    """Checks on what was dropped or merged afterwards count too, or the model would seem better than it was."""
    overrides, arguments = issue.judgements.overrides(kind), issue.debate.arguments
    shapes = [*overrides.shapes.values(), *overrides.dropped.values()]
    finder = Finder(arguments if shapes else ())
    # A check on a topic is set against the total that the user saw, whatever has been moved since.
    pairs = zip(table.perspectives, table.columns, strict=True)
    shown = {each.id: column for each, column in pairs if not (isinstance(each, Point) and each.is_topic)}
    wording = _wordings(issue, kind, [*overrides.pinned, *overrides.hidden]).get
    splits = [edit for edit in issue.judgements.edits if isinstance(edit, Split)]
    not_added = {*overrides.hidden, *(part for each in splits for part in each.parts)}

    def name(shape: Shape) -> str | None:
        return shape.name or wording(shape.id)

    checked, sampled, unapplied = {}, set(), 0
    for whole, part in [(each, part) for each in shapes for part in each.all_shapes()]:
        said_now = shown[whole.id].model_values if whole.id in shown and not whole.parts else {}
        for check in part.checks.values():
            row, called = finder.find(check.target), name(part)
            if row is None or called is None:
                unapplied += 1
            elif (said := (said_now if not check.teaches else {}).get(row, check.model_value)) is not None:
                words = WORDS[kind][check.value + 1], WORDS[kind][said + 1]
                checked[row, part.id] = CheckedStance(arguments[row].id, called, *words)
                if check.sampled:
                    sampled.add((row, part.id))
    names = {wording(id): name(shape) for shape in overrides.shapes.values() for id in shape.ids}
    return Corrections(
        added=[each.wording for id, each in overrides.added.items() if id not in not_added],
        dropped=[text for id in overrides.hidden if (text := wording(id)) and all(id != s.id for s in splits)],
        renamed={old: new for old, new in names.items() if old and new and old != new},
        stances=list(checked.values()),
        unapplied=unapplied,
        accuracy=_accuracy(list(checked.values())),
        sample_accuracy=_accuracy([checked[place] for place in sampled]),
    )


def _with_frame(account: Corrections, issue: Issue, points: Sequence[Point]) -> Corrections:
    """A move is not applied if a later run left no such topic, or no room under it."""
    overrides, edits = issue.judgements.overrides("point"), issue.judgements.edits
    names = _wordings(issue, "point", [*overrides.added, *overrides.pinned, *overrides.hidden])
    names |= {id: shape.name for id, shape in overrides.dropped.items() if shape.name}
    names |= {each.id: each.text for each in points}
    placed = {edit.id: overrides.placed[edit.id] for edit in edits if isinstance(edit, Nest)}
    moved = [each for each in points if each.id in placed and placed[each.id] not in overrides.hidden]
    applied = [each for each in moved if each.parent or not placed[each.id]]
    split: dict[str, list[str]] = {}
    for edit in (each for each in edits if isinstance(each, Split) and each.id in names):
        split.setdefault(names[edit.id], []).extend(names[part] for part in edit.parts if part in names)
    return replace(
        account,
        moved={each.text: each.parent and names[each.parent] for each in applied},
        split=split,
        made_topics=[each.text for each in points if each.id in overrides.made_topics],
        unapplied=account.unapplied + len(moved) - len(applied),
    )


def _wordings(issue: Issue, kind: PerspectiveKind, ids: Sequence[str]) -> dict[str, str]:
    """The account names no wording that the user was never shown."""
    unseen = {each.id: f"a removed wording ({each.id})" for each in issue.readings.known_points if each.unseen}
    return issue.readings.wordings(kind, ids) | unseen


def _accuracy(stances: Sequence[CheckedStance]) -> Checked | None:
    if not stances:
        return None
    right = sum(each.stance == each.model_stance for each in stances)
    figures = (right / len(stances), *wilson_interval(right, len(stances)))
    silence = {words[1] for words in WORDS.values()}
    missed = sum(each.model_stance in silence and each.stance not in silence for each in stances)
    invented = sum(each.stance in silence and each.model_stance not in silence for each in stances)
    accuracy, low, high = (round(figure, 4) for figure in figures)
    return Checked(len(stances), right, accuracy, low, high, missed, invented)
