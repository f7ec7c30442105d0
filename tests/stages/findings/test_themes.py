from dataclasses import replace

import numpy as np

from psvgraph.domain import Concept, Point, PointVectors, Theme
from psvgraph.report import points
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column
from tests.made_up import vectors

POINTS = ("Trams cost too much", "Ticket prices would make the noise worse", "Trams make noise", "Trams are pretty")


def test_points_form_a_theme_by_any_word_for_its_concept_and_people_count_once():
    concepts = [
        Concept("trams", "shared", True, 0.5),
        Concept("noise", "shared", False, 0.5),
        Concept("cost", "shared", False, 0.5, ("price",)),
    ]
    made = vectors([("A", "...", author) for author in "aabcde"], concepts)
    makes = np.array([[1, 0, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1], [1, 0, 1, 0]], dtype=bool)
    quotes = {(int(row), int(c)): "A quote." for row, c in np.argwhere(makes)}
    said = PointVectors(tuple(Point(text, "found") for text in POINTS), np.eye(3)[makes + 1], makes, quotes, {}, True)
    analysis = analyze_groups(replace(made, on_points=said), by_column(made.arguments, "group"))
    # The subject makes no theme, and noise is left with one point.
    assert analysis.themes == (Theme("cost", POINTS[:2], 4),)
    assert points.themes(analysis) == ["Cost (also price): points 1 and 2, by 4 people."]
