import pytest

from psvgraph.stages.stance.reversal import undone_by


@pytest.mark.parametrize(
    ("concept", "text"),
    [
        ("Cutting edge research", "Research at the edge of science deserves our money."),
        ("cutting edge research", "Cutting-edge research deserves our money."),
        ("fighting spirit", "I admire a team that never gives up."),
        ("stopping distance", "Wet roads make braking slow."),
        ("closing ceremony", "The last night was wonderful."),
        ("closing time", "Pubs need more time to serve us."),
        ("limiting factors", "Money is the main factor."),
        ("opposing views", "I value hearing other views."),
        ("end of term", "The holidays are wonderful."),
        ("end of life", "Life is precious."),
        ("end of life care", "We should care for life."),
        ("fighting for freedom", "Freedom is precious."),
    ],
)
def test_a_word_that_only_describes_undoes_nothing(concept, text):
    assert undone_by(concept, text) is None


@pytest.mark.parametrize(
    ("concept", "text", "undone"),
    [
        ("Abolishing zoos", "Zoos are cruel.", "zoos"),
        ("abolishing capital punishment", "The death penalty is barbaric.", "capital punishment"),
        ("deterring crime", "Burglars ruin lives.", "crime"),
        ("criminalizing jokes", "Comedy must be free.", "jokes"),
        ("cutting taxes", "Tax is theft.", "taxes"),
        ("cutting benefits", "Benefits keep families fed.", "benefits"),
        ("fighting crime", "Crime ruins lives.", "crime"),
        ("closing schools", "Our school is wonderful.", "schools"),
        ("an end to hunting", "Hunting is cruel.", "hunting"),
        ("zoo ban", "Caging animals is cruel.", "zoo"),
    ],
)
def test_an_undoing_is_read_as_the_thing_undone_unless_the_text_speaks_of_it(concept, text, undone):
    assert undone_by(concept, text) == undone
    assert undone_by(concept, f"{text} Think of {concept}.") is None
