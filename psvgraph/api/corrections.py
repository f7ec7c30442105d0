"""The functions behind `psvgraph correct`, `review` and `remove`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from psvgraph.api.issues import load
from psvgraph.api.surveys import is_survey, remove_from_survey
from psvgraph.chat.model import ChatModel
from psvgraph.domain import Analysis, Corrections, Survey
from psvgraph.pipeline.run import revise
from psvgraph.pipeline.settings import names
from psvgraph.report.review import read_review, write_review
from psvgraph.stages.corrections.editor import Changes
from psvgraph.stages.corrections.edits import Edits, edited, with_removals
from psvgraph.support import SILENT, InputError, Progress


def correct(
    name: str,
    *,
    drop: Iterable[str] = (),
    rename: Mapping[str, str] | None = None,
    merge: Mapping[str, str] | None = None,
    add: Iterable[str] = (),
    stances: Iterable[tuple[str, str, str]] = (),
    groups: Mapping[str, Iterable[str]] | None = None,
    drop_points: Iterable[str] = (),
    reword_points: Mapping[str, str] | None = None,
    merge_points: Mapping[str, str] | None = None,
    add_points: Iterable[str] = (),
    point_stances: Iterable[tuple[str, str, str]] = (),
    review: str | os.PathLike[str] | None = None,
    clear: bool = False,
    stance_model: str | ChatModel | None = None,
    progress: Progress = SILENT,
) -> Analysis:
    """Overrule the model on a stored issue. The corrections are kept, and hold in every later run under its name.

    `rename` and `merge` map a concept to its new name, or to the concept that takes it in. `stances` are (argument
    id, concept, stance), and `groups` gives an argument's by its id. `clear` undoes all corrections but removals.
    The others do the same for points, each named by its wording or its number. A stance on one is makes, silent or
    denies.
    """
    edits = Edits(
        _changes(drop, rename, merge, add, stances),
        _changes(drop_points, reword_points, merge_points, add_points, point_stances),
        {id: list(names(some)) for id, some in (groups or {}).items()},
    )
    if clear and (review or edits != Edits()):
        raise InputError("--clear undoes the corrections. Run it by itself, and make new ones afterwards.")

    def change(analysis: Analysis) -> Corrections:
        if clear:
            return Corrections(
                removed=analysis.corrections.removed, removed_authors=analysis.corrections.removed_authors
            )
        if review:
            read_review(analysis, Path(review), edits)
        return edited(analysis, edits)

    return revise(name, change, stance_model, progress)


def remove(
    name: str, *, arguments: Iterable[str] = (), authors: Iterable[str] = (), progress: Progress = SILENT
) -> Analysis | Survey:
    """Take arguments, by id or by author, out of an issue or a survey, and out of all that psvgraph keeps about it."""
    if is_survey(name, progress):
        return remove_from_survey(name, names(arguments), names(authors), progress)
    result = revise(name, lambda analysis: with_removals(analysis, names(arguments), names(authors)), None, progress)
    if result.part_of:
        progress.note(
            f"Their answers to any other questions of the survey stay. To remove those too, name {result.part_of!r} "
            "in the place of this question."
        )
    return result


def review(name: str, file: str | os.PathLike[str], *, sample: int = 100, progress: Progress = SILENT) -> Path:
    """Write a spreadsheet of the concepts and a random sample of stances and groups, for `correct` to read back."""
    return write_review(load(name, progress=progress), Path(file), sample)


def _changes(
    drop: Iterable[str],
    rename: Mapping[str, str] | None,
    merge: Mapping[str, str] | None,
    add: Iterable[str],
    stances: Iterable[tuple[str, str, str]],
) -> Changes:
    pairs, judged = [list((each or {}).items()) for each in (rename, merge)], [(*each, False) for each in stances]
    return Changes(list(names(drop)), pairs[0], pairs[1], list(names(add)), judged)
