"""Checks what a user asks for against the analysis that they see, and adds it to the corrections."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

from psvgraph.domain import (
    CONCEPT,
    POINT,
    Analysis,
    Corrections,
    Finder,
    GroupCorrection,
    Grouping,
    author_keys,
    digest,
    person_key,
)
from psvgraph.stages.corrections.editor import Changes, Editor, Rows
from psvgraph.stages.corrections.removals import author_digests, removal_of
from psvgraph.support import InputError


@dataclass
class Edits:
    """`groups` is by argument id."""

    concepts: Changes = field(default_factory=Changes)
    points: Changes = field(default_factory=Changes)
    groups: dict[str, list[str]] = field(default_factory=dict)


def edited(analysis: Analysis, edits: Edits) -> Corrections:
    result, rows = deepcopy(analysis.corrections), Rows(analysis)
    for id, *_ in (*edits.concepts.stances, *edits.points.stances):
        if rows.row(id) in analysis.not_english:
            raise InputError(
                f"Argument {id!r} is not in English, so it is in no tally. Translate it, and analyse again."
            )
    Editor(CONCEPT, analysis.table, result, rows).apply(edits.concepts)
    Editor(POINT, analysis.point_table, result.points, rows).apply(edits.points)
    _set_groups(result, analysis.grouping, {rows.row(id): names for id, names in edits.groups.items()}, rows.finder)
    return result


def with_removals(analysis: Analysis, ids: Iterable[str], authors: Iterable[str]) -> Corrections:
    """What is removed already is no error, so that a removal that was cut short can be run again."""
    ids, authors, old = list(ids), list(authors), analysis.corrections
    if not (ids or authors):
        raise InputError("Name what to remove, with --argument ID or --author NAME.")
    editor = Rows(analysis)
    done = {removal.target.id for removal in old.removed} - {argument.id for argument in analysis.arguments}
    rows, keys = {editor.row(id) for id in ids if id not in done}, set().union(*map(author_keys, authors))
    known = {person_key(argument.author) for argument in analysis.arguments if argument.author}
    authors = [
        each for each in authors if author_keys(each) & known or not author_digests(each) & {*old.removed_authors}
    ]
    if unknown := [author for author in authors if not author_keys(author) & known]:
        raise InputError(f"No argument of {analysis.name!r} has the author {unknown[0]!r}. Spell it as the file does.")
    gone = rows | {
        row for row, each in enumerate(analysis.arguments) if each.author and person_key(each.author) in keys
    }
    if len(analysis.arguments) - len(gone) < 2:
        raise InputError("That would leave fewer than two arguments. Remove the whole issue with `psvgraph delete`.")
    find = editor.finder.find
    return replace(
        old,
        stances=[each for each in old.stances if find(each.target) not in gone],
        points=replace(old.points, stances=[each for each in old.points.stances if find(each.target) not in gone]),
        groups=[each for each in old.groups if find(each.target) not in gone],
        removed=[*old.removed, *(removal_of(editor.finder, analysis.arguments, row, gone) for row in sorted(gone))],
        removed_authors=[*old.removed_authors, *(digest(person_key(author)) for author in authors)],
    )


def _set_groups(result: Corrections, grouping: Grouping, rows: Mapping[int, Sequence[str]], finder: Finder) -> None:
    known = {group.name.casefold(): group.name for group in grouping.groups}
    result.groups[:] = [
        each for each in result.groups if each.by != grouping.by or finder.find(each.target) not in rows
    ]
    for row, names in rows.items():
        cleaned = [" ".join(name.split()) for name in names if name.strip() and name.strip().lower() != "none"]
        # The report calls a group "Pro side" or "Nurses (inferred)".
        cleaned = [n if n.casefold() in known else re.sub(r"(?i) (side|\(inferred\))$", "", n) for n in cleaned]
        if unknown := [name for name in cleaned if name.casefold() not in known]:
            raise InputError(f"There is no group {unknown[0]!r}. Give none, or one of: {', '.join(known.values())}.")
        spelt = list(dict.fromkeys(known[name.casefold()] for name in cleaned))
        result.groups.append(GroupCorrection(finder.target(row), grouping.by, spelt))
