"""The real models, on model-written texts."""

import pickle

import pytest

from psvgraph.language.parsing import load_parser
from psvgraph.stages.points import reader, vectors
from psvgraph.stages.points.matcher import frame_of, match_points
from psvgraph.stages.stance import encoder
from psvgraph.stages.stance.model import Case
from psvgraph.support import SILENT, DownloadError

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
    embedder, parser = vectors.point_embedder(), load_parser()
    frame = pickle.loads(pickle.dumps(frame_of("Should we build a tram?", points, parser.parse(debate), embedder)))
    sentences = {t: tuple(s.text for s in p.sentences) for t, p in zip(texts, parser.parse(texts), strict=True)}
    return match_points([Case(text, tuple(wanted or points)) for text in texts], sentences, frame, embedder)


@pytest.fixture(scope="module")
def known():
    return match(POINTS)


def values(known, text, points=POINTS):
    return [known[text, point].value for point in points]


def test_an_answer_makes_its_own_point_and_no_other(known):
    assert values(known, DEAR) == [1, 0, 0]
    assert values(known, CLEAN) == [0, 1, 0]


def test_the_opposite_is_a_denial(known):
    assert values(known, OPPOSITE) == [0, -1, 0]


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
    assert match([COST], [endless])[endless, COST].value != -1


@pytest.mark.parametrize(("module", "load"), [(vectors, vectors.point_embedder), (encoder, reader.PointReader)])
def test_a_damaged_model_is_named(module, load, monkeypatch, tmp_path):
    (file := tmp_path / "snapshots" / "revision" / "model").parent.mkdir(parents=True)
    file.write_bytes(b"not a model")
    monkeypatch.setattr(module, "model_file", lambda *arguments: file)
    with pytest.raises(DownloadError, match="is damaged"):
        load(SILENT)
