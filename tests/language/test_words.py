from psvgraph.language.words import find_words, gerund


def test_gerunds_are_spelt_right():
    verbs = "deter offer ban save die see pay commit limit fix quit treat"
    assert " ".join(map(gerund, verbs.split())) == (
        "deterring offering banning saving dying seeing paying committing limiting fixing quitting treating"
    )


def test_words_are_found_in_any_form_but_only_whole_and_in_a_row():
    assert find_words("trophy hunt", "No Trophy-Hunting, please") == (3, 17)
    assert find_words("art", "A party") is None
    assert find_words("trophy hunt", "A hunt for a trophy") is None
