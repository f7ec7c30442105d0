import pickle

import pytest

from psvgraph.language.parsing import LONGEST_PIECE, load_parser

pytestmark = pytest.mark.slow


def phrases(text):
    return {p.name: p for sentence in load_parser().parse([text])[0].sentences for p in sentence.phrases}


@pytest.mark.parametrize(
    "text",
    [
        "  Hunting is cruel.   It must end!\n\nA list:\n- one\r\n- two ",
        "İstanbul’s CAFÉS 😀 sell 肉. \ud800 Zero\x00byte.",  # noqa: RUF001
        "STRAßE IST LANG. BAN IT NOW.",
        "x" * (LONGEST_PIECE * 2 + 1),
        "Deer eat the young trees of the forest. " * 300,
    ],
    ids=["spaces", "unicode", "capitals", "one long word", "long"],
)
def test_sentences_are_exact_substrings_and_leave_nothing_out(text):
    sentences = load_parser().parse([text])[0].sentences
    assert all(text[s.start : s.end] == s.text == s.text.strip() for s in sentences)
    assert "".join("".join(s.text for s in sentences).split()) == "".join(text.split())


def test_each_text_gets_a_result_and_a_step_of_progress():
    steps = []
    parsed = load_parser().parse(["", "Deer suffer. Wolves starve.", " \n"], advance=steps.append)
    assert [len(text.sentences) for text in parsed] == [0, 2, 0]
    assert steps == [1, 1, 1]
    assert pickle.loads(pickle.dumps(parsed)) == parsed


def test_a_verb_and_its_object_become_a_gerund_phrase():
    phrase = phrases("A harsh law deters the criminals.")["deterring criminals"]
    assert (phrase.lemma, phrase.written) == ("deter criminal", "deters the criminals")


def test_phrases_are_whole_and_lose_their_light_modifiers():
    found = phrases("Many innocent people value self-expression, freedom of speech and a lot of time.")
    assert {"innocent people", "self-expression", "freedom of speech"} <= found.keys()
    assert not {"many innocent people", "self", "expression", "lot of time"} & found.keys()


def test_taxes_are_not_taxis():
    assert phrases("We all pay high taxes.")["taxes"].lemma == "tax"
