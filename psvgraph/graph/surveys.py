"""What ties a survey's issues together: its name on each, and SAME_AS edges between their points."""

from collections.abc import Sequence

from psvgraph.graph.database import Graph

PointLink = tuple[str, str, str]  # a point of one issue, another issue's name, and the same point in its words


def read_links(graph: Graph, name: str) -> list[PointLink]:
    return [(row["text"], row["issue"], row["same"]) for row in graph.read("pipeline/surveys/links", name=name)]


def points_beside(graph: Graph, survey: str, name: str) -> list[tuple[str, str]]:
    """The id and the wording of each point of the survey's other questions."""
    return [(row["id"], row["text"]) for row in graph.read("pipeline/surveys/points", survey=survey, name=name)]


def note_to_come(graph: Graph, survey: str, questions: Sequence[str]) -> None:
    graph.write("pipeline/surveys/set_to_come", survey=survey, to_come=list(questions))


def detach(graph: Graph, name: str) -> None:
    """Make a survey's question an issue by itself."""
    graph.write("pipeline/surveys/detach", name=name)
