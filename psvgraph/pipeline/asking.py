"""Matches one more statement against a stored issue, and stores nothing."""

from dataclasses import replace

from psvgraph.domain import USER, CountedPoint, FoundPoint, Issue, point_id
from psvgraph.language.detection import languages_of_labels
from psvgraph.pipeline.counting import count
from psvgraph.pipeline.kept import Earlier
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import parse_debate
from psvgraph.pipeline.points import Matching
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.points.kinds import kind_of
from psvgraph.stages.points.selection import Selection
from psvgraph.support import Progress


def match_statement(issue: Issue, statement: str, progress: Progress) -> CountedPoint:
    """It is matched beside the issue's points, just as it would be if it were added to them."""
    debate, readings, memory = issue.debate, issue.readings, Memory(issue.debate.name, progress)
    earlier = Earlier(issue, debate, Settings(0, choose="never"))
    id = point_id(statement, [each.id for each in readings.known_points])
    (language,) = languages_of_labels([statement], debate.languages)
    asked = FoundPoint(
        statement, "", source=USER, id=id, kind=kind_of(statement, progress, language), language=language
    )
    points = [*(each.point for each in readings.points), asked]
    known, sources = earlier.matches(points)
    selection = Selection(points, [], {each.point.id for each in readings.points if each.on_request})

    matching = Matching(debate, parse_debate(debate, memory, progress), issue.roster.campaigns, memory, progress)
    said = matching.read(points, known)
    read = matching.readings(selection, said, {statement: earlier.point_source(asked)} | sources, readings, sources)
    analysis = count(replace(issue, readings=replace(readings, points=read, empty=matching.empty(said))))
    return next(point for point in analysis.points if point.id == asked.id)
