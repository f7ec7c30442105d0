"""Takes people's answers out of an issue or a survey, and out of every unfinished run on it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from psvgraph.domain import Debate, Issue, Judgements, Removal, respondent_of
from psvgraph.domain.judgements import Annotate, Write
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.graph.records import write_record
from psvgraph.pipeline import written
from psvgraph.pipeline.changes import share_moves
from psvgraph.pipeline.naming import stored_under
from psvgraph.pipeline.revision import revise
from psvgraph.pipeline.storing import erase_kept_work
from psvgraph.stages.corrections.edits import with_removals
from psvgraph.stages.corrections.examples import without_examples
from psvgraph.stages.corrections.removals import author_digest, author_digests, rows_by, without_rows
from psvgraph.support import InputError, Progress


def remove(graph: Graph, name: str, ids: Sequence[str], authors: Sequence[str], progress: Progress) -> list[str]:
    """Return the names of the issues that it looked in. All that could be refused is checked before any is changed.

    What is removed already is no error, so that a removal that was cut short can be run again.
    """
    if not (ids or authors):
        raise InputError("Name what to remove.", "Give {arguments} or {authors}.")
    drafts = [entry for entry in issues.entries(graph, name) if not entry.published]
    for draft in drafts:
        erase_kept_work(draft.name)
        issues.discard(graph, draft.uid)
    if not (stored := stored_under(graph, name)):
        if drafts:
            raise InputError(
                f"The run on {name!r} never finished, and all that it had stored is now erased. "
                "Take the rows out of its file, and analyse that."
            )
        raise issues.unknown(graph, name)

    _check_ids(name, stored, ids)
    unfinished = bool(drafts) or any(issue.debate.to_come for issue in stored)
    for author in (each for each in authors if not _is_known(each, stored)):
        if not unfinished:
            restored = " If it was restored from another home, analyse its file again first." if "@" in author else ""
            raise InputError(f"No answer in {name!r} has the author {author!r}. Spell it as the file does.{restored}")
        progress.note(
            f"No stored answer has the author {author!r}. Any that the unfinished run has left will stay out."
        )

    digests, changes = list(map(author_digest, authors)), []
    for issue in stored:
        rows = {issue.debate.rows[id] for id in ids if id in issue.debate.rows} | rows_by(issue.debate, authors)
        cleaned = without_examples(issue, rows) if rows else issue
        changes.append((cleaned, rows, with_removals(cleaned, rows, digests)))
    family = issues.family_of(graph, name)
    too_small = {
        issue.debate.name: judgements
        for issue, rows, judgements in changes
        if rows and _is_too_small(without_rows(issue.debate, rows))
    }
    for issue, rows, judgements in (each for each in changes if each[0].debate.name not in too_small):
        if rows:
            if stored[1:]:
                progress.note(f"Removing from {issue.debate.name!r}.")
            revise(graph, issue, judgements, None, progress, debate=without_rows(issue.debate, rows))
        elif judgements != issue.judgements:
            write_record(graph.write, replace(issue, judgements=judgements), before=issue)
    if any(isinstance(edit, Write | Annotate) for issue, rows, _ in changes if rows for edit in issue.judgements.edits):
        progress.note("Your own summary and notes stay as they are. Change them if they quote what was removed.")
    if too_small:
        _delete(graph, family, too_small, progress)
    moved = any(issue.judgements.survey_moves for issue in stored) and issues.questions_of(graph, family)
    return [*(issue.debate.name for issue in stored), *(share_moves(graph, family, progress) if moved else ())]


def _is_too_small(debate: Debate) -> bool:
    return len(debate.arguments) < 2 or len(debate.unread) == len(debate.arguments)


def _delete(graph: Graph, family: str, too_small: Mapping[str, Judgements], progress: Progress) -> None:
    """Issues that have too few answers left to analyse. The rest of their survey keeps their removals out."""
    others = [issue for issue in stored_under(graph, family) if issue.debate.name not in too_small]
    beside: dict[str, tuple[Removal, ...]] = {}
    for judgements in (*too_small.values(), *(issue.judgements for issue in others)):
        beside |= judgements.removed_beside
    for name, judgements in too_small.items():
        key = name.removeprefix(family)
        beside[key] = tuple({each.target: each for each in (*beside.get(key, ()), *judgements.removed)}.values())
    for issue in others:
        write_record(graph.write, replace(issue, judgements=replace(issue.judgements, removed_beside=beside)), issue)

    # The files go first: once the issues are gone, a removal that is run again could not find them.
    whole_survey = all(issue.debate.part_of is None for issue in others)
    written.erase({*too_small, family} if whole_survey else set(too_small))
    for name in too_small:
        erase_kept_work(name)
        issues.delete(graph, name)
        progress.note(f"{name!r} is deleted with its reports, since too few of its answers were left to analyse.")
    if not others:
        progress.note(
            "Nothing is left that could keep those rows out. Take them out of your file before you use it again."
        )


def _check_ids(name: str, stored: Sequence[Issue], ids: Sequence[str]) -> None:
    removed = {removal.target.id for issue in stored for removal in issue.judgements.removed}
    removed |= {
        each.target.id for issue in stored for some in issue.judgements.removed_beside.values() for each in some
    }
    for id in ids:
        people = {respondent_of(each) for issue in stored for each in issue.debate.arguments if each.id == id}
        if len(people) > 1:
            raise InputError(f"In {name!r}, {len(people)} people have the id {id!r}. Name the question in its place.")
        if not people and id not in removed:
            example = stored[0].debate.arguments[0].id
            raise InputError(f"{name!r} has no argument {id!r}. Give an id such as {example!r}.")


def _is_known(author: str, stored: Sequence[Issue]) -> bool:
    digests = author_digests(author)
    return any(
        rows_by(each.debate, [author]) or digests.intersection(each.judgements.removed_authors) for each in stored
    )
