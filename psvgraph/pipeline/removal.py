"""Takes people's answers out of an issue or a survey, and out of every unfinished run on it."""

from collections.abc import Sequence
from dataclasses import replace

from psvgraph.domain import Issue, respondent_of
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.graph.records import write_record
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
    for issue, rows, judgements in changes:
        if rows:
            if stored[1:]:
                progress.note(f"Removing from {issue.debate.name!r}.")
            revise(graph, issue, judgements, None, progress, debate=without_rows(issue.debate, rows))
        elif judgements != issue.judgements:
            write_record(graph.write, replace(issue, judgements=judgements), before=issue)
    return [issue.debate.name for issue in stored]


def _check_ids(name: str, stored: Sequence[Issue], ids: Sequence[str]) -> None:
    removed = {removal.target.id for issue in stored for removal in issue.judgements.removed}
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
