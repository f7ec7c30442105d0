"""The ways in which an issue and its analysis get into the graph."""

from dataclasses import replace

from psvgraph.chat import answers
from psvgraph.domain import Analysis, Issue, Vectors, Version
from psvgraph.graph import issues
from psvgraph.graph.backups import Aligned, store_alignment
from psvgraph.graph.database import Graph
from psvgraph.graph.projection import show_findings, show_ratings, show_stances
from psvgraph.graph.records import write_record
from psvgraph.pipeline import written
from psvgraph.pipeline.counting import count
from psvgraph.support import default_folder


def fill_draft(graph: Graph, issue: Issue, analysis: Analysis) -> None:
    """The draft has its arguments and their alignment already."""
    issues.store_roster(graph, issue.version.uid, issue.debate, issue.roster)
    write_record(graph.write, issue)
    show_stances(graph.write, issue, analysis)
    show_ratings(graph.write, issue, analysis)


def publish_draft(graph: Graph, issue: Issue, analysis: Analysis) -> None:
    with graph.transaction() as transaction:
        issues.publish(transaction, issue.version.uid, issue.debate)
        show_findings(transaction, issue, analysis)
    issues.discard_drafts(graph, issue.debate.name)


def store_change(graph: Graph, old: Issue, shown: Vectors, new: Issue, analysis: Analysis) -> None:
    """A change to anything but the readings, made in place. The graph has `shown` the vectors of the `old` issue."""
    with graph.transaction() as transaction:
        write_record(transaction.run, new, before=old)
        show_stances(transaction.run, new, analysis, before=shown)
        show_ratings(transaction.run, new, analysis, before=shown if new.prediction is old.prediction else None)
        show_findings(transaction, new, analysis, same_groups=new.grouping == old.grouping)


def store_whole(graph: Graph, issue: Issue, aligned: Aligned, family: str | None) -> None:
    """An issue from a backup or from an earlier release, in the place of any of its name."""
    analysis = count(issue)
    uid = issues.open_draft(graph, issue.debate, family)
    issue = replace(issue, version=Version(uid, fingerprint=issue.version.fingerprint))
    store_alignment(graph, uid, issue.debate, aligned)
    fill_draft(graph, issue, analysis)
    publish_draft(graph, issue, analysis)


def rename(graph: Graph, names: dict[str, str]) -> None:
    """Of issues and surveys, from the old names to the new. Their files in the default folders go along."""
    for name in names:
        erase_kept_work(name)
    issues.rename(graph, names)
    written.move({default_folder(old): default_folder(new) for old, new in names.items()}, set(names))
    written.rename(names)


def erase_kept_work(name: str) -> None:
    """All that is kept of an issue's texts outside the graph, to save time."""
    from psvgraph.pipeline import memory  # It imports the models, which a correction has no time for.

    memory.erase(name)
    answers.erase(name)
