from psvgraph.domain import Concept, Theme
from tests.made_up import analysis

POINTS = {
    "Trams cost too much": "+.++.+",
    "Ticket prices would make the noise worse": ".++...",
    "Trams make noise": ".....+",
    "Trams are pretty": "....+.",
}


def test_points_form_a_theme_by_any_word_for_its_concept_and_people_count_once():
    concepts = [
        Concept("trams", "shared", True, 0.5),
        Concept("noise", "shared", False, 0.5),
        Concept("cost", "shared", False, 0.5, ("price",)),
    ]
    result = analysis([("A", "...", author) for author in "aabcde"], concepts, points=POINTS)
    # The subject makes no theme, and noise is left with one point.
    assert result.themes == (Theme("cost", tuple(POINTS)[:2], 4),)
