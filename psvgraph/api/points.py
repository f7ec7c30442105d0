"""The function behind `psvgraph ask`."""

from psvgraph.api.corrections import correct
from psvgraph.domain import CountedPoint
from psvgraph.graph.connection import connect
from psvgraph.graph.export import read_issue
from psvgraph.language.words import identity
from psvgraph.pipeline.asking import match_statement
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.points.own import statements
from psvgraph.support import SILENT, Progress


def ask(name: str, statement: str, *, keep: bool = False, progress: Progress = SILENT) -> CountedPoint:
    """Who in a stored issue says this, and who denies it. With `keep`, it becomes one of the issue's points."""
    (statement,) = statements([statement])
    with connect(progress) as graph:
        vectors, grouping = read_issue(graph, name)
    wordings = vectors.corrections.points.wordings
    names = {wording: text for text in vectors.point_table.column for wording in (text, *wordings(text))}
    if same := [text for wording, text in names.items() if identity(wording) == identity(statement)]:
        progress.note(f"That is one of the points of {name!r} already.")
        analysis, statement = analyze_groups(vectors, grouping), same[0]
    elif keep:
        analysis = correct(name, add_points=[statement], progress=progress)
    else:
        return match_statement(vectors, grouping, statement, progress)
    return next(point for point in analysis.points if point.text == statement)
