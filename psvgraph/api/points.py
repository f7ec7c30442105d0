"""The function behind `psvgraph ask`."""

from psvgraph.api.corrections import correct
from psvgraph.domain import CountedPoint
from psvgraph.graph.records import read_issue
from psvgraph.pipeline.counting import count
from psvgraph.pipeline.startup import connect
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.points.own import plain_name, statements
from psvgraph.support import SILENT, Progress


def ask(name: str, statement: str, *, keep: bool = False, progress: Progress = SILENT) -> CountedPoint:
    """Who in a stored issue says this, and who denies it. With `keep`, it becomes one of the issue's points.

    One of its points may be named by its id, or by any wording that it has had.
    """
    (statement,) = statements([statement])
    with connect(progress) as graph:
        issue = read_issue(graph, name)
    vectors = judged(issue)
    for column, point in enumerate(vectors.statements):
        known_as = (point.text, *point.parts, *issue.readings.wordings("point", point.parts).values())
        if plain_name(statement) in map(plain_name, known_as):
            progress.note(f"That is one of the points of {name!r} already.")
            return count(issue, vectors).points[column]
    if keep:
        shown = {point.id for point in vectors.statements}
        points = correct(name, add_points=[statement], progress=progress).points
        return next(each for each in points if each.id not in shown)
    from psvgraph.pipeline.asking import match_statement

    return match_statement(issue, statement, progress)
