"""The answers of a file without ids keep their numbers."""

from dataclasses import replace
from random import Random

import pytest

from psvgraph import Argument, Debate
from psvgraph.stages.corrections.edits import with_removals
from psvgraph.stages.corrections.numbering import with_kept_ids
from psvgraph.stages.corrections.removals import without_rows
from tests.made_up import issue_of


def file(texts, name="q"):
    """A row with "_" has no answer."""
    rows = enumerate(texts, start=1)
    return Debate(name, None, tuple(Argument(str(n), text) for n, text in rows if text != "_"), numbered=True)


def stored(*debates):
    return {debate.name: issue_of(debate, {"c": "." * len(debate.arguments)}) for debate in debates}


def ids(debate):
    return [int(each.id) for each in debate.arguments]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        pytest.param("ab_d", "ab_d", [1, 2, 4], id="nothing changes"),
        pytest.param("abcd", "XabYcdZ", [5, 1, 2, 6, 3, 4, 7], id="inserted"),
        pytest.param("abcd", "bd", [2, 4], id="deleted"),
        pytest.param("abcd", "AbCd", [1, 2, 3, 4], id="edited"),
        pytest.param("abcd", "dcab", [4, 3, 1, 2], id="moved"),
        pytest.param("abcde", "XabCde", [6, 1, 2, 3, 4, 5], id="edited below an insertion"),
        pytest.param("abcde", "bCDe", [2, 3, 4, 5], id="edited below a deletion"),
        pytest.param("a_c", "aXc", [1, 2, 3], id="a blank is filled in"),
        pytest.param("anbn", "Xanbnn", [5, 1, 2, 3, 4, 6], id="the same words"),
        pytest.param("nanbn", "Xanbn", [1, 2, 3, 4, 5], id="one of the same words is edited"),
        pytest.param("nanbn", "anbn", [2, 3, 4, 5], id="one of the same words is deleted"),
    ],
)
def test_an_answer_keeps_its_number(before, after, expected):
    assert ids(*with_kept_ids([file(after)], stored(file(before)))) == expected


def test_a_first_run_and_a_file_with_ids_are_left_alone():
    assert ids(*with_kept_ids([file("_b_d")], {})) == [2, 4]
    assert ids(*with_kept_ids([replace(file("ba"), numbered=False)], stored(file("ab")))) == [1, 2]


def test_a_row_has_one_number_under_all_questions_and_its_rarest_answer_tells_which():
    earlier = stored(file("nnn", "first"), file("ab_", "second"))
    first, second = with_kept_ids([file("nn", "first"), file("b_", "second")], earlier)
    assert (ids(first), ids(second)) == ([2, 3], [2])


def test_questions_on_rows_of_their_own_are_numbered_apart():
    def own_rows(*debates):
        return [replace(d, arguments=tuple(replace(a, row=d.name + a.id) for a in d.arguments)) for d in debates]

    earlier = stored(*own_rows(file("ab", "first"), file("cde", "second")))
    later = with_kept_ids(own_rows(file("Xab", "first"), file("ec", "second")), earlier)
    assert list(map(ids, later)) == [[3, 1, 2], [3, 1]]


def test_the_number_of_a_removed_answer_goes_to_no_new_row_elsewhere():
    issue = stored(file("abc"))["q"]
    issue = replace(issue, debate=without_rows(issue.debate, {2}), judgements=with_removals(issue, {2}, []))
    assert ids(*with_kept_ids([file("Xabc")], {"q": issue})) == [4, 1, 2, 3]


@pytest.mark.parametrize("seed", range(10))
def test_however_a_file_changes_its_numbers_are_distinct_and_stay_with_their_texts(seed):
    dice, texts = Random(seed), [f"text {n}" for n in range(12)]
    debate = file(texts)
    for run in range(8):
        for change in range(3):  # Each inserts, deletes or edits rows.
            at = dice.randrange(len(texts))
            texts[at : at + dice.randint(0, 1)] = dice.choice([[], [f"new {run} {change}"], [f"new {run} {change}"]])
        before = {each.text: each.id for each in debate.arguments}
        (debate,) = with_kept_ids([file(texts)], stored(debate))
        assert len(set(ids(debate))) == len(texts)
        assert all(before.get(each.text, each.id) == each.id for each in debate.arguments)
