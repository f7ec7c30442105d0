"""Corrections to a frame of two levels, on a made-up issue."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from psvgraph import InputError
from psvgraph.domain import Judgements, point_id
from psvgraph.domain.judgements import Clear
from psvgraph.pipeline.counting import count
from psvgraph.report.english.corrections import history, in_words
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.corrections.editor import StanceChange
from psvgraph.stages.corrections.effects import effects
from psvgraph.stages.points.selection import PointChoice, select_points
from psvgraph.support import SILENT
from tests.made_up import issue
from tests.stages.corrections.test_history import corrected, reviewed, shown_by, with_step

pytestmark = pytest.mark.slow

BUSES, SLOW, DEAR, AIR, FUMES, LOUD = "Buses", "Buses are slow", "Fares are high", "Air", "Cars stink", "Cars are loud"
LATE, CRAWL = "Buses come late", "Buses crawl"
MARKS = {
    BUSES: "++..........",
    SLOW: ".+++-.......",
    DEAR: "...+.++.....",
    AIR: ".......+....",
    FUMES: "........++..",
    LOUD: "..........++",
    LATE: "..+........+",
    CRAWL: ".+..........",
}
AS_CLAIMS = [(LATE, "claim"), (CRAWL, "claim")]


def framed():
    """The last two points have been read, and are shown once they are added."""
    made = issue([("ab"[n % 2], "+") for n in range(12)], points=MARKS, topics={BUSES: [SLOW, DEAR], AIR: [FUMES]})
    points = [replace(each, on_request=each.point.text in (LATE, CRAWL)) for each in made.readings.points]
    return replace(made, readings=replace(made.readings, points=tuple(points)))


def frame(made):
    """Each point's topic, and the rows that make it."""
    points = count(made).points
    names = {each.id: each.text for each in points}
    return {each.text: (names.get(each.parent), sorted(map(int, each.made_by))) for each in points}


def told(before, after):
    edits = after.judgements.history[-1].edits
    return [each.for_readers() for each in effects(edits, judged(before), judged(after))]


def check(row, point, stance):
    return StanceChange(str(row), point, stance)


@pytest.mark.parametrize(
    ("asked", "buses", "air"),
    [
        ({"move": [(LOUD, AIR)]}, [0, 1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11]),
        ({"move": [(DEAR, AIR)]}, [0, 1, 2, 3, 4], [3, 5, 6, 7, 8, 9]),
        ({"move": [(SLOW, "none")]}, [0, 1, 3, 5, 6], [7, 8, 9]),
        ({"drop": [DEAR]}, [0, 1, 2, 3, 4], [7, 8, 9]),
        ({"add": [LATE], "kinds": AS_CLAIMS[:1], "move": [(LATE, BUSES)]}, [0, 1, 2, 3, 4, 5, 6, 11], [7, 8, 9]),
        ({"merge": [(DEAR, FUMES)]}, [0, 1, 2, 3, 4], [3, 5, 6, 7, 8, 9]),
        ({"merge": [(FUMES, LOUD)]}, [0, 1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11]),
        ({"merge": [(SLOW, BUSES)]}, [0, 1, 2, 3, 4, 5, 6], [7, 8, 9]),
        ({"stances": [check(5, DEAR, "silent"), check(0, FUMES, "denies")]}, [0, 1, 2, 3, 4, 6], [0, 7, 8, 9]),
        ({"stances": [check(3, DEAR, "silent"), check(11, AIR, "makes")]}, [0, 1, 2, 3, 4, 5, 6], [7, 8, 9, 11]),
    ],
)
def test_a_topics_total_follows_what_is_under_it_and_no_other_count_changes(asked, buses, air):
    before, after = frame(framed()), frame(corrected(framed(), **asked))
    assert (after[BUSES], after[AIR]) == ((None, buses), (None, air))
    untouched = [text for text in (SLOW, DEAR, FUMES, LOUD) if text not in repr(asked)]
    assert [after[text] for text in untouched] == [before[text] for text in untouched]


def test_a_changed_total_is_told():
    assert told(framed(), corrected(framed(), move=[(DEAR, AIR)])) == [
        "The total of “Air” goes from 3 to 6.",
        "The total of “Buses” goes from 7 to 5.",
    ]


def test_the_claims_of_a_dropped_topic_stay_and_go_back_under_it():
    dropped = corrected(framed(), drop=[BUSES])
    assert (frame(dropped)[SLOW], frame(dropped)[DEAR]) == ((None, [1, 2, 3]), (None, [3, 5, 6]))
    assert told(framed(), dropped) == ["“Buses” is dropped, and what it held stays: 2 points."]
    assert frame(corrected(dropped, add=[BUSES])) == frame(framed())


def test_a_topic_that_is_merged_brings_its_claims_along():
    after = frame(corrected(framed(), merge=[(AIR, BUSES)]))
    assert (after[BUSES], after[FUMES]) == ((None, list(range(10))), (BUSES, [8, 9]))


def test_whoever_denied_a_claim_that_is_merged_into_a_topic_writes_about_that():
    made = corrected(framed(), stances=[check(7, LOUD, "denies")], merge=[(LOUD, AIR)])
    air = next(each for each in count(made).points if each.text == AIR)
    assert (air.kind, air.deniers, air.made_by) == ("topic", 0, ("7", "8", "9", "10", "11"))


def test_a_split_claim_gives_way_to_its_parts_under_its_topic():
    made = corrected(framed(), split=[(SLOW, [LATE, CRAWL])], kinds=AS_CLAIMS)
    after, account = frame(made), count(made).corrections
    assert SLOW not in after
    assert (after[LATE], after[CRAWL], after[BUSES][1]) == ((BUSES, [2, 11]), (BUSES, [1]), [0, 1, 2, 3, 5, 6, 11])
    assert "Counted for “Buses are slow” and for none of its parts: 1 person." in told(framed(), made)
    assert in_words(account) == ["The user split “Buses are slow” into “Buses come late” and “Buses crawl”."]
    assert history(account)[0].endswith(": split 1")


def test_a_split_topic_keeps_its_place_and_gets_its_parts_under_it():
    after = frame(corrected(framed(), split=[(AIR, [LATE]), (point_id(AIR), [CRAWL])], kinds=AS_CLAIMS))
    assert (after[AIR], after[LATE][0], after[CRAWL][0], after[FUMES][0]) == ((None, [1, 2, 7, 8, 9, 11]), *[AIR] * 3)


def test_a_claim_becomes_a_topic_and_a_claim_again():
    made = corrected(framed(), kinds=[(LOUD, "Topic")], move=[(SLOW, LOUD), (DEAR, None)])
    assert frame(made)[LOUD] == (None, [1, 2, 3, 4, 10, 11])
    assert in_words(count(made).corrections) == [
        "The user made a topic of “Cars are loud”.",
        "The user put “Buses are slow” under “Cars are loud”.",
        "The user put “Fares are high” under no topic.",
    ]
    with pytest.raises(InputError, match="holds other points"):
        corrected(made, kinds=[(LOUD, "claim")])
    back = corrected(corrected(made, move=[(SLOW, BUSES), (DEAR, BUSES)]), kinds=[(LOUD, "claim")])
    assert count(back).points == count(framed()).points


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"move": [(SLOW, LOUD)]}, "is a claim, and only a topic"),
        ({"move": [(AIR, AIR)]}, "under itself"),
        ({"move": [(AIR, BUSES)]}, "two levels"),
        ({"move": [(SLOW, "Trains")]}, "no point 'Trains'"),
        ({"kinds": [(DEAR, "topic")], "move": [(LOUD, DEAR)]}, "two levels"),
        ({"kinds": [(DEAR, "topic")], "merge": [(AIR, DEAR)]}, "two levels"),
        ({"kinds": [(DEAR, "theme")]}, "Write claim or topic"),
        ({"merge": [(AIR, LOUD)]}, "Merge the claim into the topic"),
        ({"split": [(SLOW, [LATE, LATE])]}, "two parts or more"),
        ({"split": [(SLOW, [DEAR, LATE])]}, "is a point already"),
        ({"stances": [check(0, BUSES, "denies")]}, "a topic, which nobody denies"),
        ({"stances": [check(2, SLOW, "makes"), check(2, BUSES, "silent")]}, "cannot be silent on 'Buses'"),
    ],
)
def test_what_cannot_be_is_refused(asked, message):
    with pytest.raises(InputError, match=message):
        corrected(framed(), **asked)


def test_the_count_of_a_topic_never_becomes_that_of_a_claim():
    with pytest.raises(InputError, match="was read as a topic"):
        corrected(corrected(framed(), drop=[FUMES]), kinds=[(AIR, "claim")])


def test_silent_on_a_topic_is_silent_on_its_claims_until_the_user_says_otherwise():
    def rows(made):
        return [text for text, (_, makers) in frame(made).items() if 3 in makers]

    silent = corrected(framed(), stances=[check(3, BUSES, "silent")])
    assert rows(silent) == rows(corrected(silent, merge=[(SLOW, BUSES)])) == []
    assert rows(corrected(silent, move=[(DEAR, None)])) == [DEAR]
    makes = corrected(silent, stances=[check(3, SLOW, "makes")])
    assert rows(makes) == [BUSES, SLOW, DEAR]  # The silence on the topic is taken back.
    assert {each.stance for each in count(makes).corrections.points.stances} == {"makes"}
    assert rows(corrected(makes, stances=[check(3, BUSES, "silent")])) == []


def test_a_sheet_is_set_against_the_topic_with_its_claims(tmp_path):
    def answer(row):
        return row["kind"] == "point stance" and row["concept"] == BUSES and ("silent" if row["id"] == "6" else "ok")

    result = reviewed(framed(), tmp_path / "review.csv", lambda row: answer(row) or "")
    accuracy = result.corrections.points.accuracy
    assert (accuracy.checked - accuracy.right, accuracy.invented) == (1, 1)
    moved = corrected(corrected(framed(), stances=[check(5, BUSES, "makes")]), move=[(DEAR, None)])
    assert [(each.stance, each.model_stance) for each in count(moved).corrections.points.stances] == [("makes",) * 2]


def test_a_move_holds_against_a_later_frame_that_is_at_odds_with_it():
    made = corrected(corrected(framed(), drop=[FUMES]), move=[(AIR, BUSES)])
    buses, *others = made.readings.points
    buses = replace(buses, point=replace(buses.point, parent=point_id(AIR)))
    after = frame(replace(made, readings=replace(made.readings, points=(buses, *others))))
    assert (after[BUSES][0], after[AIR][0], after[SLOW][0]) == (None, BUSES, BUSES)


def test_a_move_under_a_topic_that_is_gone_is_said_not_to_apply():
    made = corrected(framed(), move=[(LOUD, BUSES)])
    account = count(replace(made, readings=replace(made.readings, points=made.readings.points[1:]))).corrections
    assert in_words(account) == ["Not applied, as the answer or the topic changed: 1 correction."]


@pytest.mark.parametrize("seed", range(4))
def test_no_corrections_break_the_two_levels_or_leave_a_claims_maker_out_of_its_topic(seed):
    dice, made = Random(seed), framed()
    for _ in range(80):
        one, other = dice.choices(list(MARKS), k=2)
        if dice.random() < 0.1:
            made = with_step(made, [Clear()])
        asked = [
            {"drop": [one]},
            {"add": [one], "kinds": [(one, "claim")] * (one in (LATE, CRAWL))},
            {"merge": [(one, other)]},
            *[{"move": [(one, dice.choice([other, BUSES, AIR, None]))]}] * 2,
            {"kinds": [(one, dice.choice(["claim", "topic"]))]},
            {"split": [(one, [LATE, CRAWL])], "kinds": AS_CLAIMS},
            *[{"stances": [check(dice.randrange(12), one, dice.choice(["makes", "silent", "denies"]))]}] * 3,
        ]
        try:
            made = corrected(made, **dice.choice(asked))
        except InputError:
            continue
        points = {each.id: each for each in count(made).points}
        assert not any(each.deniers for each in points.values() if each.kind == "topic")
        for point, topic in [(each, points[each.parent]) for each in points.values() if each.parent]:
            assert (topic.kind, topic.parent) == ("topic", None)
            assert {*point.made_by, *point.denied_by} <= {*topic.made_by}
    assert msgspec.json.decode(msgspec.json.encode(made.judgements), type=Judgements) == made.judgements
    assert shown_by(count(with_step(made, [Clear()]))) == shown_by(count(framed()))


@pytest.mark.parametrize(
    ("asked", "staying"),
    [
        ({"move": [(LOUD, AIR)]}, [AIR, LOUD]),
        ({"rename": [(DEAR, "Tickets are dear")]}, [BUSES, DEAR]),
        ({"split": [(FUMES, [LATE, CRAWL])], "kinds": AS_CLAIMS}, [AIR, FUMES, LATE, CRAWL]),
    ],
)
def test_a_corrected_point_and_its_topic_stay_when_the_points_are_chosen_again(asked, staying):
    made = corrected(framed(), **asked)
    overrides = made.judgements.overrides("point")
    selection = select_points(made.debate, None, SILENT, PointChoice(most=0), overrides, made.readings)
    assert [each.text for each in selection.offered] == staying
