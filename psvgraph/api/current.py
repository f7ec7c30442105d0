"""The issue that this process last worked on. One change follows another, and reading it all again is slow."""

from psvgraph.domain import Analysis, Issue, Vectors
from psvgraph.graph.database import Graph
from psvgraph.graph.records import read_issue
from psvgraph.pipeline.counting import count
from psvgraph.stages.corrections.apply import judged

_last: tuple[Issue, Vectors] | None = None


def judged_issue(graph: Graph, name: str) -> tuple[Issue, Vectors]:
    """As it is stored now, whoever changed it."""
    global _last
    last = _last
    issue = read_issue(graph, name, last[0] if last else None)
    if not last or (issue.version, issue.debate) != (last[0].version, last[0].debate):
        _last = last = issue, judged(issue)
    return last


def counted_issue(graph: Graph, name: str) -> Analysis:
    global _last
    issue, vectors = judged_issue(graph, name)
    analysis = vectors if isinstance(vectors, Analysis) else count(issue, vectors)
    _last = issue, analysis
    return analysis


def remember(graph: Graph, analysis: Analysis) -> Analysis:
    """What a change has just given. The caller still holds the issue's lock."""
    global _last
    _last = read_issue(graph, analysis.name, _last[0] if _last else None), analysis
    return analysis
