"""All texts here are model-written."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from psvgraph.domain import USER, Argument, Debate, FoundPoint, digest, stance_values
from psvgraph.language.detection import with_languages
from psvgraph.language.embedding import Remembering, point_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.language.english.words import words
from psvgraph.stages.points.candidates import candidates_in
from psvgraph.stages.points.finder import find_points, is_borne_out
from psvgraph.stages.points.matcher import Matcher, Matches
from psvgraph.stages.points.matchers import Matchers
from psvgraph.stages.points.reader import Read
from psvgraph.stages.points.rebuttals import find_rebuttals
from psvgraph.stages.points.rewording import reword_point
from psvgraph.stages.points.sample import Sample
from psvgraph.stages.points.screens import empty_answers

pytestmark = pytest.mark.slow

QUESTION = "The town should build a tram"
AIR = [
    "The tram would reduce air pollution.",
    "I think the tram would cut air pollution in the centre.",
    "We should build a tram because it reduces pollution.",
    "Electric trams mean cleaner air and less pollution.",
    "Air pollution would fall with a tram.",
    "It would lower the pollution in our air.",
    "A tram produces less air pollution than cars.",
]
JAMS = [
    "The tram would reduce traffic jams.",
    "Traffic jams would ease with a tram.",
    "I believe a tram would cut traffic congestion.",
    "Build the tram, because it reduces traffic jams.",
    "A tram means fewer traffic jams at rush hour.",
    "It would relieve the traffic jams.",
]
COST = [
    "The tram would cost taxpayers too much money.",
    "The tram is too expensive for taxpayers.",
    "We should not build a tram because it costs too much money.",
    "A tram is far too expensive.",
    "Frankly, the tram would be a huge expense for taxpayers.",
    "It costs too much money.",
    "The tram is way too expensiv for taxpayerz.",
]
BIKES = [
    "Tram tracks are dangerous for cyclists.",
    "Cyclists get hurt on tram tracks.",
    "Tram rails are a danger to cyclists.",
    "I think the tracks would injure cyclists.",
    "Cyclists crash on tram tracks.",
]
DOUBT = [
    "The tram would not reduce traffic jams.",
    "A tram will not ease the traffic jams.",
    "The tram does not cut traffic jams.",
    "Trams never reduce traffic jams.",
]
VERDICTS = ["We should not build a tram.", "The town should not build a tram.", "The tram is a bad idea."] * 2
WHAT = ("comment", "respond to this consultation", "give our views")
GERMAN = ["Die Straßenbahn ist viel zu laut für die Anwohner.", "Die Bahn ist zu laut für alle Anwohner."] * 3
SIDES = {"pro": AIR + JAMS, "con": COST + BIKES + DOUBT + VERDICTS + GERMAN}
TRAM = Debate(
    "tram",
    QUESTION,
    tuple(Argument(f"{side}{n}", text, side) for side, texts in SIDES.items() for n, text in enumerate(texts)),
)
UNRELATED = """
    Bees pollinate apple trees. | My piano needs tuning. | Glaciers carve deep valleys. | Bread rises in a warm oven.
    | Chess rewards patience. | The library closes at six. | Copper conducts electricity. | Owls hunt at night.
    | Wool shrinks in hot water. | Sailors read the stars. | Inflation erodes savings. | Vaccines train antibodies.
    | Poets choose words slowly. | Cement hardens overnight. | Tennis strains the elbow. | Judges wear black robes.
    | Passwords expire every month. | Toddlers nap after lunch. | Volcanoes form islands. | Umbrellas break in storms.
    | Cameras need a clean lens. | Kings collected tolls. | Garlic flavours the soup. | Stamps come in booklets.
"""


@cache
def parse(text):
    return load_parser().parse([text])[0]


def parsed(debate):
    return [parse(argument.text) for argument in debate.arguments]


@cache
def models():
    return Remembering(point_embedder()), Read()


def matcher_of(debate):
    embedder, read = models()
    matcher = Matcher(Sample(with_languages(debate), parsed(debate), (), embedder))
    matcher.read = read
    return matcher


def find(debate, **options):
    return find_points(matcher_of(debate), **options)


def debate_of(texts, question=None):
    return Debate("town", question, tuple(Argument(str(n), text.strip()) for n, text in enumerate(texts)))


def claims(points):
    return [point for point in points if point.kind == "claim"]


def labels(points):
    return " ".join(point.text.lower() for point in points if point.kind == "topic")


def from_among(points, texts):
    return [point for point in points if point.origin in {digest(text) for text in texts}]


def own(*texts, kind="claim"):
    return [FoundPoint(text, "", source=USER, id=text, kind=kind) for text in texts]


@pytest.fixture(scope="module")
def points():
    return find(TRAM)


def test_each_reason_is_found_once_and_no_verdict_or_foreign_text_is(points):
    assert [len(from_among(points, texts)) for texts in (AIR, JAMS, COST, BIKES, DOUBT)] == [1, 1, 1, 1, 1]
    assert len(claims(points)) == 5


def test_a_claim_and_its_opposite_are_under_one_topic(points):
    (air,), (jams,), (doubt,) = (from_among(points, texts) for texts in (AIR, JAMS, DOUBT))
    assert "pollution" in air.parent.lower()
    assert jams.parent == doubt.parent
    assert "traffic" in jams.parent.lower()
    assert {air.parent, jams.parent} <= {point.text for point in points if point.kind == "topic"}


def test_the_subject_of_the_question_is_no_topic(points):
    assert not {"tram", "trams", "town"} & {point.text.lower() for point in points}


def test_a_claim_is_counted_for_those_who_say_it_and_for_no_opponent(points):
    values = stance_values(Matchers(TRAM, parsed(TRAM)).match_all(claims(points)))
    for point, column in zip(claims(points), values.T, strict=True):
        (its_own,) = [texts for texts in (AIR, JAMS, COST, BIKES, DOUBT) if from_among([point], texts)]
        makers = {each.text for each, value in zip(TRAM.arguments, column, strict=True) if value > 0}
        assert makers <= set(its_own)
        assert len(makers) >= len(its_own) - 1


def test_a_claim_has_only_the_words_of_its_origin(points):
    texts = {digest(argument.text): argument.text for argument in TRAM.arguments}
    for point in claims(points):
        assert set(words(point.text)) <= set(words(texts[point.origin]))
        assert point.text[0].isupper()
        assert not {"i", "because", "frankly", "expensiv"} & set(words(point.text))


def test_the_order_of_the_rows_changes_nothing(points):
    assert find(replace(TRAM, arguments=TRAM.arguments[::-1])) == points


def test_no_sides_and_no_question_are_needed():
    found = [point.text.lower() for point in claims(find(debate_of(AIR + JAMS + COST + BIKES)))]
    assert [sum(word in text for text in found) for word in ("pollution", "traffic", "cyclists")] == [1, 1, 1]


def test_a_post_of_several_paragraphs_gives_several_points():
    pairs = [(a, b) for first, second in ((AIR, COST), (JAMS, BIKES)) for a in first[:4] for b in second[:3]]
    found = " ".join(point.text.lower() for point in find(debate_of(f"{a}\n\n{b}" for a, b in pairs)))
    assert all(word in found for word in ("pollution", "traffic", "cyclists"))


def test_fragments_and_lists_give_topics():
    kinds = ("More", "New", "Better", "Additional", "Modern", "Decent", "Proper")
    answers = [f"{kind} {thing}" for thing in ("street lighting", "playgrounds", "bus services") for kind in kinds]
    answers += ["lighting, playgrounds, buses", "buses; lighting"]
    found = labels(find(debate_of(answers, "What does the town need?")))
    assert [found.count(word) for word in ("lighting", "playground", "bus")] == [1, 1, 1]


def test_a_reason_that_most_people_give_is_not_taken_for_the_subject():
    texts = [f"{lead} {text[0].lower()}{text[1:]}" for text in AIR[:5] for lead in ("Well,", "Yes,", "So", "Now,")]
    assert any("pollution" in point.text for point in find(debate_of(texts + BIKES + JAMS[:3], QUESTION)))


def test_courtesies_and_non_answers_are_told_apart_and_give_no_point():
    thanks = [f"{who} thank the council for the opportunity to {what}." for who in ("We", "I") for what in WHAT]
    unsure = ["I don't know.", "No idea really", "Not sure"]
    debate = debate_of([*thanks, *unsure, QUESTION, *AIR, *COST], QUESTION)
    kinds = ["courtesy"] * len(thanks) + ["no_answer"] * len(unsure) + ["question"]
    assert empty_answers(parsed(debate), QUESTION, models()[0]) == dict(enumerate(kinds))
    found = " ".join(point.text.lower() for point in find(debate))
    assert "pollution" in found
    assert not any(word in found for word in ("thank", "council", "opportunity", "know"))


def test_most_keeps_the_first_points(points):
    assert [each.text for each in find(TRAM, most=2)] == [each.text for each in points[:2]]


def test_no_twin_of_a_taken_claim_is_found_but_its_denial_is():
    found = find(TRAM, taken=own("A tram eases traffic jams", "Trams cut air pollution"))
    assert [len(from_among(found, texts)) for texts in (AIR, JAMS, COST, BIKES, DOUBT)] == [0, 0, 1, 1, 1]


def test_a_found_claim_goes_under_a_taken_topic():
    found = find(TRAM, taken=own("Air quality", kind="topic"))
    assert [each.parent for each in from_among(found, AIR)] == ["Air quality"]
    assert "pollution" not in labels(found)


def test_new_answers_are_searched_for_new_reasons_and_the_old_ones_are_not(points):
    known = {each.text for each in TRAM.arguments} - {*BIKES, *AIR[:3]}
    taken = from_among(points, AIR)
    found = claims(find(TRAM, taken=taken, known=known))
    assert len(found) == len(from_among(found, BIKES)) == 1


def test_too_few_answers_give_no_points():
    assert find(debate_of(AIR + COST)) == []


def test_answers_that_share_nothing_give_no_points():
    assert find(debate_of(UNRELATED.split("|"))) == []


def test_texts_with_no_words_give_no_points():
    assert find(debate_of(["-", "?", "123"] * 10)) == []


def test_what_one_author_repeats_is_no_point():
    arguments = tuple(replace(each, author="Ann") if each.text in AIR else each for each in TRAM.arguments)
    found = find(replace(TRAM, arguments=arguments))
    assert from_among(found, AIR) == []
    assert "pollution" not in labels(found)


def test_a_claim_is_reworded_from_another_who_makes_it():
    rest = replace(TRAM, arguments=TRAM.arguments[1:])
    point = reword_point("The tram would reduce air pollution", matcher_of(rest), quotes=AIR[1:])
    assert from_among([point], AIR[1:])
    assert "pollution" in point.text.lower()


def test_a_claim_that_nobody_else_makes_is_not_reworded():
    rest = replace(TRAM, arguments=tuple(each for each in TRAM.arguments if each.text not in JAMS))
    assert reword_point("The tram would reduce traffic jams", matcher_of(rest), quotes=JAMS) is None


def test_a_denial_rebuts_its_claim_and_nothing_else():
    denial, claim, *others = own(
        "The tram would not reduce traffic jams",
        "The tram would reduce traffic jams",
        "The tram is too expensive",
        "The tram would reduce air pollution",
    )
    assert find_rebuttals([denial, claim, *others, *own("Traffic jams", kind="topic")], *models()) == [(denial, claim)]


@pytest.mark.parametrize(
    ("sides", "chance", "expected"),
    [
        pytest.param([("pro", 3, 40), ("con", 0, 40)], 0.9, True, id="three make it"),
        pytest.param([("pro", 2, 40), ("con", 0, 40)], 0.9, False, id="two make it"),
        pytest.param([("pro", 9, 40), ("con", 0, 40)], 0.55, False, id="its makers only come near it"),
        pytest.param([("pro", 3, 46), ("con", 9, 40)], 0.9, False, id="it is counted mostly for its opponents"),
        pytest.param([("con", 3, 46), ("pro", 9, 40)], 0.9, False, id="the same from the con side"),
        pytest.param([("pro", 6, 40), ("con", 8, 40)], 0.9, True, id="both sides share it"),
        pytest.param([("pro", 3, 10), ("con", 15, 50)], 0.9, True, id="the other side is only larger"),
        pytest.param([("pro", 10, 50), ("con", 2, 5)], 0.9, True, id="a few are a large share of a small side"),
        pytest.param([("pro", 1, 40), (None, 9, 40)], 0.9, True, id="its makers have no side"),
        pytest.param([(None, 1, 40), ("con", 9, 40)], 0.9, True, id="its author has no side"),
    ],
)
def test_a_found_claim_stays_only_if_the_matcher_bears_it_out(sides, chance, expected):
    """Each side is its name, its makers and its people. The claim is in the words of the first one's first."""
    rows = [(side, row < makers) for side, makers, people in sides for row in range(people)]
    arguments = tuple(
        Argument(str(n), f"Prison costs too much, as cell {n} shows.", side) for n, (side, _) in enumerate(rows)
    )
    matcher = matcher_of(Debate("prison", "We should abolish capital punishment", arguments))
    sample = matcher.sample
    makes = np.array([chance * rows[int(each.id)][1] for each in sample.arguments])
    said = Matches(makes, sample.texts.best_rows(sample.texts.is_sentence * 1.0))
    origin = digest(arguments[0].text)
    assert is_borne_out(FoundPoint("Prison is expensive", origin), said, matcher) is expected
    assert not is_borne_out(FoundPoint("Prison food is expensive in Wales", origin), said, matcher)


def test_a_short_verdict_is_never_a_label():
    sample = matcher_of(debate_of(["Buses stink.", "Buses stink!", "buses", "buses, trains"], "What is wrong?")).sample
    offered = [each.text for each in candidates_in(sample, "topic").points]
    assert "Buses" in offered
    assert "Buses stink" not in offered
