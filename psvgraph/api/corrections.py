"""The functions behind `psvgraph correct`, `review` and `remove`."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import psvgraph.pipeline.run as pipeline
from psvgraph.api.issues import load
from psvgraph.chat.model import ChatModel
from psvgraph.domain.analysis import Analysis
from psvgraph.domain.corrections import Corrections
from psvgraph.domain.debate import Debate
from psvgraph.graph import issues
from psvgraph.pipeline.settings import names, stored_settings
from psvgraph.pipeline.startup import connect_while, issue_lock
from psvgraph.report.review import read_review, write_review
from psvgraph.stages.corrections.apply import without_removed
from psvgraph.stages.corrections.edits import Edits, edited, with_removals
from psvgraph.stages.stakeholders.choice import KeptGroups
from psvgraph.support.errors import InputError
from psvgraph.support.progress import SILENT, Progress


def correct(
    name: str,
    *,
    drop: Iterable[str] = (),
    rename: Mapping[str, str] | None = None,
    merge: Mapping[str, str] | None = None,
    add: Iterable[str] = (),
    stances: Iterable[tuple[str, str, str]] = (),
    groups: Mapping[str, Iterable[str]] | None = None,
    review: str | os.PathLike[str] | None = None,
    clear: bool = False,
    stance_model: str | ChatModel | None = None,
    progress: Progress = SILENT,
) -> Analysis:
    """Overrule the model on a stored issue. The corrections are kept, and hold in every later run under its name.

    `rename` and `merge` map a concept to its new name, or to the concept that takes it in. `stances` are (argument
    id, concept, stance), and `groups` gives an argument's by its id. `clear` undoes all corrections but removals.
    """
    edits = Edits(
        list(names(drop)),
        list((rename or {}).items()),
        list((merge or {}).items()),
        list(names(add)),
        [(id, concept, stance, False) for id, concept, stance in stances],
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

    return _revise(name, change, stance_model, progress)


def remove(
    name: str, *, arguments: Iterable[str] = (), authors: Iterable[str] = (), progress: Progress = SILENT
) -> Analysis:
    """Take arguments, by id or by author, out of a stored issue and out of all that psvgraph keeps about it."""
    return _revise(name, lambda analysis: with_removals(analysis, names(arguments), names(authors)), None, progress)


def review(name: str, file: str | os.PathLike[str], *, sample: int = 100, progress: Progress = SILENT) -> Path:
    """Write a spreadsheet of the concepts and a random sample of stances and groups, for `correct` to read back."""
    return write_review(load(name, progress=progress), Path(file), sample)


def _revise(
    name: str, change: Callable[[Analysis], Corrections], stance_model: str | ChatModel | None, progress: Progress
) -> Analysis:
    """Run the analysis again from what is stored. The corrections are published with it, or not at all."""
    with connect_while(lambda: None, progress) as graph, issue_lock(name, progress):
        issue = issues.require(graph, name)
        analysis = pipeline.regroup(graph, issue, None, "P0", progress)
        try:
            corrections = change(analysis)
        except InputError:  # A command that was killed just after it published is refused when it is run again.
            issues.discard_drafts(graph, name)
            raise
        if corrections == analysis.corrections:
            issues.discard_drafts(graph, name)
            return analysis
        # An issue that was stored before copies counted once has a note that says otherwise.
        notes = issue.get("psv_input_notes", [note for note in issue["notes"] if "Each copy counts" not in note])
        debate = Debate(name, analysis.question, analysis.arguments, tuple(notes), analysis.poll)
        debate = without_removed(debate, corrections.removed[len(analysis.corrections.removed) :], ())
        settings = stored_settings(analysis.record, stance_model)
        return pipeline.rebuild(
            graph, debate, settings, KeptGroups(analysis.grouping, analysis.arguments), corrections, progress
        )
