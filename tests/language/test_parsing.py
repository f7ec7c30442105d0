import pickle

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from psvgraph.language.english.parser import LONGEST_PIECE, load_parser

pytestmark = pytest.mark.slow

# Model-written, with the kinds of clause that claims are cut from.
SENTENCES = [
    "I think uniforms are good because they save time and stop bullying.",
    "No system is safe, and so is too risky, although it has been shown that these protests work.",
    "My worry is that well-off drivers (who don't pay) will park here - and so will the traders!",
    "It's hard to see how closing the road, by moving the buses, would cut the cost of living.",
]
FRAGMENTS = ["and", "And so", "but", "because", "so is", "'s", "-", "--", ",", "...", "?", '"', "(", ")", "%", "2024"]
FRAGMENTS += [
    "😀",
    "👩\u200d🚒",
    "שלום",
    "\u202e",
    "\x00",
    "\x1c",
    "\x85",
    "\ud800",
    "\n\n",
    "İ",
    "e\u0301",
    "no" * 99,
]


@st.composite
def broken_sentences(draw):
    words = draw(st.sampled_from(SENTENCES)).split()
    start = draw(st.integers(0, len(words)))
    words = words[start : start + draw(st.integers(1, len(words)))]
    return " ".join(draw(st.just(words) | st.permutations(words)))


PARTS = st.lists(broken_sentences() | st.sampled_from(FRAGMENTS) | st.text(max_size=8), max_size=5)
ODD_TEXTS = st.builds(str.join, st.sampled_from([" ", " ", "", "-"]), PARTS)


def phrases(text):
    return {p.name: p for sentence in load_parser().parse([text])[0].sentences for p in sentence.phrases}


@settings(max_examples=300, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(ODD_TEXTS | ODD_TEXTS.map(str.upper))
@example("  Hunting is cruel.   It must end!\n\nA list:\n- one\r\n- two ")
@example("İstanbul’s CAFÉS 😀 sell 肉. \ud800 Zero\x00byte.")  # noqa: RUF001
@example("when trains are getting delayed or don't seem clean")
@example("STRAßE IST LANG. BAN IT NOW.")
@example("x" * (LONGEST_PIECE * 2 + 1))
@example("Deer eat the young trees of the forest. " * 300)
def test_any_text_is_parsed_into_exact_parts_that_leave_nothing_out(text):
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
