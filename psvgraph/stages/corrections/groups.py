"""Moves arguments to the groups that the user named."""

from dataclasses import replace

from psvgraph.domain import Finder, Group, Grouping, Vectors


def correct_groups(vectors: Vectors, grouping: Grouping) -> Grouping:
    asked = [each for each in vectors.corrections.groups if each.by == grouping.by]
    if not asked:
        return grouping
    finder, names = Finder(vectors.arguments), {group.name for group in grouping.groups}
    rows = ((finder.find(each.target), each.groups) for each in asked)
    moved = {row: groups for row, groups in rows if row is not None and set(groups) <= names}
    groups = []
    for group in grouping.groups:
        members = {*group.members} - moved.keys() | {row for row, some in moved.items() if group.name in some}
        groups += [Group(group.name, tuple(sorted(members)))] if members else []
    return replace(grouping, groups=tuple(groups), corrected=tuple(sorted(moved)))
