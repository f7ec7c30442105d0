"""The real models, on model-written texts."""

import pickle
from dataclasses import replace

import pytest

from psvgraph.domain import Argument, Debate, FoundPoint
from psvgraph.language.embedding import point_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.language.networks.runtime import open_session
from psvgraph.stages.points import reader
from psvgraph.stages.points.matcher import Matcher, match_points
from psvgraph.stages.points.sample import Sample
from psvgraph.stages.stance.model import Case
from psvgraph.support import DownloadError

pytestmark = pytest.mark.slow

COST, AIR, SHOPS = POINTS = (
    "The tram is too expensive to build",
    "The tram will reduce air pollution",
    "The roadworks will hurt local shops",
)
DEAR = "Building the tram costs far too much money."
CLEAN = "Our air will be much cleaner with the tram."
OPPOSITE = "The tram will do nothing to reduce air pollution."
POST = (
    "I have lived on the high street for thirty years, and I went to both of the meetings in the town hall. "
    "My daughter came with me to the second one, which went on until very late in the evening.\n\n"
    f"{DEAR} I read the whole report twice before I sat down to write this, and so did my neighbour.\n\n"
    "There is one more thing that I would like the members of the committee to hear before they vote next month. "
    "Local shops will lose their customers during the roadworks. Thank you for reading this far."
)
NOTHING = ["No comment.", "I am against the tram.", "The tram should be painted green.", "👍", " "]
TEXTS = [
    DEAR,
    CLEAN,
    OPPOSITE,
    POST,
    *NOTHING,
    "We cannot afford a tram line.",
    "A tram means fewer fumes from cars.",
    "Years of digging for the tram will close the shops.",
    "The tram would get me to work faster.",
]


def match(points, texts=TEXTS, debate=TEXTS, wanted=None):
    embedder, parser = point_embedder(), load_parser()
    points = [FoundPoint(each, "") if isinstance(each, str) else each for each in points]
    whole = Debate("tram", "Should we build a tram?", tuple(Argument(str(n), text) for n, text in enumerate(debate)))
    matcher = Matcher(Sample(whole, parser.parse(debate), (), embedder))
    queries = pickle.loads(pickle.dumps({point.text: matcher.query(point) for point in points}))
    sentences = {t: tuple(s.text for s in p.sentences) for t, p in zip(texts, parser.parse(texts), strict=True)}
    cases = [Case(text, tuple(wanted or queries)) for text in texts]
    return match_points(cases, sentences, queries, embedder, reader.Read())


def counted(point, texts=TEXTS):
    return [text for (text, _), stance in match([point], texts, texts).items() if stance.value > 0]


@pytest.fixture(scope="module")
def known():
    return match(POINTS)


def values(known, text, points=POINTS):
    return [known[text, point].value for point in points]


def test_an_answer_makes_its_own_point_and_no_other(known):
    assert values(known, DEAR) == [1, 0, 0]
    assert values(known, CLEAN) == [0, 1, 0]


def test_the_opposite_of_a_claim_does_not_make_it(known):
    assert values(known, OPPOSITE) == [0, 0, 0]


@pytest.mark.parametrize("text", NOTHING)
def test_an_answer_that_makes_no_point_is_silent(known, text):
    assert values(known, text) == [0, 0, 0]


def test_a_post_makes_several_points_and_each_has_its_sentence(known):
    assert [known[POST, point].quote for point in POINTS] == [
        DEAR,
        None,
        "Local shops will lose their customers during the roadworks.",
    ]


def test_every_pair_has_a_whole_stance(known):
    assert set(known) == {(text, point) for text in TEXTS for point in POINTS}
    for stance in known.values():
        assert sum(stance.probabilities) == pytest.approx(1)
        assert all(0 <= chance == round(chance, 4) for chance in stance.probabilities)
        assert stance.counted == (stance.value != 0) == (stance.quote is not None)


def test_a_result_depends_on_neither_the_batch_nor_the_wordings_wanted(known):
    for text in (POST, OPPOSITE):
        for point in POINTS:
            assert match(POINTS, [text], wanted=[point]) == {(text, point): known[text, point]}


def test_a_result_depends_on_no_other_point(known):
    assert match([AIR]) == {pair: stance for pair, stance in known.items() if pair[1] == AIR}


def test_a_pair_that_is_not_read_still_has_a_score(known):
    assert known[CLEAN, COST].probabilities[2] < known["We cannot afford a tram line.", COST].probabilities[2]
    assert all(known[text, point].probabilities[2] > 0 for text in (DEAR, CLEAN) for point in POINTS)


@pytest.mark.parametrize("label", ["Air quality", "air_pollution", "Fumes / Emissions"])
def test_a_topic_counts_both_those_for_and_those_against(label):
    assert counted(FoundPoint(label, "", kind="topic")) == [CLEAN, OPPOSITE, "A tram means fewer fumes from cars."]


def test_a_description_or_examples_explain_a_label():
    label = FoundPoint("Code 7", "", kind="topic")
    assert counted(label) == []
    assert DEAR in counted(replace(label, description="the cost of the tram"))
    assert DEAR in counted(replace(label, examples=("It is too expensive", "A waste of money")))


def test_a_narrow_claim_does_not_get_the_count_of_its_topic():
    assert counted("The tram's ticket machines cost too much") == []


def test_a_single_point_gathers_only_its_makers():
    known = match([COST])
    assert [known[text, COST].value for text in (DEAR, CLEAN, *NOTHING)] == [1, 0, 0, 0, 0, 0, 0]


def test_a_point_that_nobody_makes_gathers_nobody():
    assert not any(stance.counted for stance in match(["Trams are dangerous for cyclists"]).values())


def test_twins_do_not_take_each_others_makers():
    twin = "The tram costs too much"
    assert values(match([*POINTS, twin], [DEAR]), DEAR, [COST, twin]) == [1, 1]


def test_a_point_that_everyone_makes_is_counted():
    assert match([COST], [DEAR], debate=[DEAR] * 3)[DEAR, COST].value == 1


def test_a_claim_that_is_reported_and_rejected_is_not_made():
    text = "The council says that the tram will reduce air pollution. That is not true."
    assert match(POINTS, [text])[text, AIR].value != 1


def test_no_points_and_endless_texts_are_no_trouble():
    assert match([]) == {}
    endless = "the tram is too expensive and " * 300
    assert match([COST], [endless])[endless, COST].value == 1


def test_a_damaged_graph_is_named(tmp_path):
    (file := tmp_path / "graph.onnx").write_bytes(b"not a model")
    with pytest.raises(DownloadError, match="is damaged"):
        open_session(file)
