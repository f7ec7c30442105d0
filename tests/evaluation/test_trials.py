from itertools import combinations

import pytest

from psvgraph.domain.debate import Argument, Debate
from psvgraph.evaluation.trials import labelled_trials, same_side_trials, vote_trials
from psvgraph.stages.read.table import read_table
from psvgraph.support.errors import InputError

PEOPLE = [("pro", "a"), ("pro", "a"), (None, "b"), ("con", "c"), ("con", "d")]
ARGUMENTS = tuple(Argument(str(id), "Text.", side, author) for id, (side, author) in enumerate(PEOPLE))
ONE, TWO = Debate("one", "One?", ARGUMENTS), Debate("two", "Two?", ARGUMENTS)


@pytest.fixture
def table(tmp_path):
    def read(text):
        (tmp_path / "rows.csv").write_text(text)
        return read_table(tmp_path / "rows.csv")

    return read


def test_every_pair_with_sides_is_tried_once():
    trials = same_side_trials(ONE, most=100)
    assert sorted((*trial.firsts, trial.second) for trial in trials.kept) == list(combinations([0, 1, 3, 4], 2))
    assert {(*trial.firsts, trial.second) for trial in trials.kept if trial.truth[0]} == {(0, 1), (3, 4)}
    assert +trials.left_out == {"arguments_without_side": 1}


def test_a_sample_of_pairs_is_the_same_every_time():
    trials = same_side_trials(ONE, most=4)
    assert trials == same_side_trials(ONE, most=4)
    assert (len(set(trials.kept)), trials.left_out["pairs_not_sampled"]) == (4, 2)


def test_votes_that_cannot_be_scored_are_counted(table):
    trials = vote_trials(table("voter,id,vote\na,3,disagree\na,1,agree\nz,1,agree\nb,1,pass"), [ONE])["one"]
    assert [(trial.firsts, trial.second, trial.truth[0]) for trial in trials.kept] == [((0, 1), 3, False)]
    assert trials.left_out == {"votes_on_own_text": 1, "votes_by_people_without_text": 1, "passes": 1}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("0,1,agree,", "2 issues have"),
        ("0,9,agree,one?", "two arguments of one issue"),
        ("0,0,agree,One?", "with itself"),
        ("0,1,maybe,One?", "agree, orthogonal, disagree"),
        ("0,1,agree,Three?", "does not have"),
    ],
)
def test_a_bad_pair_is_refused_by_its_row(table, row, message):
    with pytest.raises(InputError, match=f"Row 2 .*{message}"):
        labelled_trials(table(f"id1,id2,label,issue\n{row}"), [ONE, TWO])
