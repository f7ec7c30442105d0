"""All texts here are model-written."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from psvgraph.domain import Argument, Debate, digest
from psvgraph.language.parsing import load_parser
from psvgraph.language.words import words
from psvgraph.stages.points.finder import find_points, reword_point
from psvgraph.stages.points.matcher import frame_of
from psvgraph.stages.points.rebuttals import find_rebuttals
from psvgraph.stages.points.vectors import point_embedder
from psvgraph.stages.points.wordings import breaks_off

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


def find(debate, **options):
    return find_points(debate, parsed(debate), point_embedder(), **options)


def debate_of(texts, question=None):
    return Debate("town", question, tuple(Argument(str(n), text.strip()) for n, text in enumerate(texts)))


def without(points, *texts):
    origins = {digest(text) for text in texts}
    return [point for point in points if point.origin not in origins]


def from_among(points, texts):
    return [point for point in points if point not in without(points, *texts)]


@pytest.fixture(scope="module")
def points():
    return find(TRAM)


def test_each_reason_is_found_once_and_no_verdict_or_foreign_text_is(points):
    assert [len(from_among(points, texts)) for texts in (AIR, JAMS, COST, BIKES, DOUBT)] == [1, 1, 1, 1, 1]
    assert len(points) == 5


def test_a_wording_stands_alone_in_the_words_of_its_origin_and_the_question(points):
    texts = {digest(argument.text): argument.text for argument in TRAM.arguments}
    for point in points:
        assert set(words(point.text)) <= set(words(f"{texts[point.origin]} {QUESTION}"))
        assert point.text[0].isupper()
        assert not {"it", "i", "because", "frankly", "expensiv"} & set(words(point.text))


def test_the_order_of_the_rows_changes_nothing(points):
    assert find(replace(TRAM, arguments=TRAM.arguments[::-1])) == points


def test_no_sides_and_no_question_are_needed():
    found = [point.text.lower() for point in find(debate_of(AIR + JAMS + COST + BIKES))]
    assert [sum(word in text for text in found) for word in ("pollution", "traffic", "cyclists")] == [1, 1, 1]


def test_a_post_of_several_paragraphs_gives_several_points():
    pairs = [(a, b) for first, second in ((AIR, COST), (JAMS, BIKES)) for a in first[:4] for b in second[:3]]
    found = " ".join(point.text.lower() for point in find(debate_of(f"{a}\n\n{b}" for a, b in pairs)))
    assert all(word in found for word in ("pollution", "traffic", "cyclists"))


def test_answers_may_be_noun_phrases():
    kinds = ("More", "New", "Better", "Additional", "Modern", "Decent", "Proper")
    answers = [
        f"{kind} {thing}" for thing in ("street lighting", "playgrounds for children", "bus services") for kind in kinds
    ]
    found = " ".join(point.text for point in find(debate_of(answers, "What does the town need?")))
    assert [found.count(word) for word in ("lighting", "playgrounds", "bus")] == [1, 1, 1]


def test_a_reason_that_most_people_give_is_not_taken_for_the_topic():
    texts = [f"{lead} {text[0].lower()}{text[1:]}" for text in AIR[:5] for lead in ("Well,", "Yes,", "So", "Now,")]
    assert any("pollution" in point.text for point in find(debate_of(texts + BIKES + JAMS[:3], QUESTION)))


def test_most_keeps_the_first_points(points):
    assert find(TRAM, most=2) == points[:2]


def test_no_twin_of_a_taken_point_is_found_but_its_denial_is(points):
    found = find(TRAM, taken=["A tram eases traffic jams", "Trams cut air pollution"])
    assert found == without(points, *JAMS, *AIR)


def test_too_few_answers_give_no_points():
    assert find(debate_of(AIR + COST)) == []


def test_answers_that_share_nothing_give_no_points():
    assert find(debate_of(UNRELATED.split("|"))) == []


def test_texts_with_no_words_give_no_points():
    assert find(debate_of(["-", "?", "123"] * 10)) == []


def test_what_one_author_repeats_is_no_point():
    arguments = tuple(replace(each, author="Ann") if each.text in AIR else each for each in TRAM.arguments)
    assert from_among(find(replace(TRAM, arguments=arguments)), AIR) == []


def test_a_point_is_reworded_from_another_who_makes_it():
    rest = replace(TRAM, arguments=TRAM.arguments[1:])
    point = reword_point("The tram would reduce air pollution", rest, parsed(rest), point_embedder(), [])
    assert from_among([point], AIR[1:])


def test_a_point_that_nobody_else_makes_is_not_reworded_nor_turned_into_its_denial():
    rest = replace(TRAM, arguments=tuple(each for each in TRAM.arguments if each.text not in JAMS))
    assert reword_point("The tram would reduce traffic jams", rest, parsed(rest), point_embedder(), []) is None


def test_a_denial_rebuts_its_point_and_nothing_else():
    def stances(makes, denies):
        return [(each.text in makes) - (each.text in denies) for each in TRAM.arguments]

    claim, denial = "The tram would reduce traffic jams", "The tram would not reduce traffic jams"
    table = {
        claim: stances(JAMS, DOUBT),
        denial: stances(DOUBT, JAMS),
        "The tram is too expensive": stances(COST, []),
        "The tram would reduce air pollution": stances(AIR, COST),
    }
    frame = frame_of(QUESTION, list(table), parsed(TRAM), point_embedder())
    assert find_rebuttals(list(table), np.transpose(list(table.values())), frame.related()) == [(denial, claim)]


@pytest.mark.parametrize(
    ("clause", "rest", "broken"),
    [
        ("One rule is preferable to", " national, I think.", True),
        ("The hubs could promote", " and focus on small firms.", True),
        ("That is what buses are for", ".", False),
        ("The shops would close", ", and soon.", False),
    ],
)
def test_a_clause_that_lost_its_object_is_no_wording(clause, rest, broken):
    assert breaks_off(clause, clause + rest) == broken
