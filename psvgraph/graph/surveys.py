"""What ties a survey's issues together: its name on each, and SAME_AS edges between their points."""

from collections.abc import Sequence

from psvgraph.domain import Debate
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.support import InputError

PointLink = tuple[str, str, str]  # a point of one issue, another issue's name, and the same point in its words


def check_names(graph: Graph, debate: Debate) -> None:
    """Commands take an issue or a survey by its name, so no name may be both."""
    if issues.questions_of(graph, debate.name):
        name, kind = debate.name, "a survey"
    elif debate.part_of and issues.find(graph, debate.part_of):
        name, kind = debate.part_of, "a single issue"
    else:
        return
    raise InputError(f"{name!r} is the name of {kind}. Give another with --name, or `psvgraph delete` that first.")


def points_beside(graph: Graph, survey: str, name: str) -> list[tuple[str, str]]:
    """The points of the survey's other questions, each after the name of its issue."""
    return [(row["name"], row["text"]) for row in graph.read("pipeline/surveys/points", survey=survey, name=name)]


def store_links(graph: Graph, uid: str, links: Sequence[PointLink]) -> None:
    graph.write("pipeline/surveys/add_links", uid=uid, links=list(map(list, links)))


def read_links(graph: Graph, name: str) -> list[PointLink]:
    return [(row["text"], row["issue"], row["same"]) for row in graph.read("pipeline/surveys/links", name=name)]


def detach(graph: Graph, name: str) -> None:
    """Make a survey's question an issue by itself."""
    graph.write("pipeline/surveys/detach", name=name)


def former_questions(graph: Graph, survey: str) -> list[str]:
    """A sentence on the issues that are named like its questions and are not among them, if there are any."""
    names = [each.name for each in issues.summaries(graph) if not each.part_of and each.name.startswith(f"{survey}-")]
    said = f"These are not part of {survey!r}, and stay as they are, with their folders: {', '.join(map(repr, names))}."
    return [said] if names else []
