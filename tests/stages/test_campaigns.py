import pytest

from psvgraph import Argument
from psvgraph.stages.campaigns import find_campaigns

LETTER = (
    "I am writing to say that I support the new tram line, because it will cut pollution in the centre, shorten the "
    "journey to the hospital, and bring customers to the shops on the high street."
)


def campaigns(*texts, sides=None):
    return find_campaigns([Argument(str(n), text, sides and sides[n]) for n, text in enumerate(texts)])


@pytest.mark.parametrize(
    "copy", [LETTER.upper(), f"Dear Sir,\n\n{LETTER}\n\nThank you for reading.", LETTER.replace("hospital", "school")]
)
def test_a_copy_is_found_despite_small_changes(copy):
    assert campaigns(LETTER, "Trams are too dear, and buses would do just as well.", copy) == [[0, 2]]


@pytest.mark.parametrize("other", [LETTER.replace("support", "oppose"), LETTER.replace("I support", "I don't support")])
def test_a_letter_turned_into_its_opposite_is_no_copy(other):
    assert campaigns(LETTER, other) == []


def test_short_answers_and_other_sides_are_no_copies():
    assert campaigns("I am against it.", "I am against it.", "I am against it.") == []
    assert campaigns(*["It is too expensive for us"] * 8) == []
    assert campaigns(*["It is far too expensive for families like ours"] * 50) == []
    assert campaigns(*["It is far too expensive for young families like ours"] * 2) == [[0, 1]]
    assert campaigns(LETTER, LETTER, sides=["pro", "con"]) == []
    assert (
        campaigns(*(f"we should not ban cloning because it {verb} medical research" for verb in ("aids", "helps")))
        == []
    )
