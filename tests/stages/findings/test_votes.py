import pytest

from psvgraph import Argument
from psvgraph.pipeline.counting import count
from psvgraph.report import briefing
from psvgraph.report.publication import published
from psvgraph.report.result import to_dict
from psvgraph.report.summarizing import summary_of
from psvgraph.report.votes import sections
from psvgraph.stages.findings.votes import count_votes
from psvgraph.stages.stakeholders.groups import by_column
from tests.made_up import issue, with_cells


def voted(*statements):
    made = issue([("ab"[n % 2], ".") for n in range(len(statements))])
    return count(with_cells(made, lambda row, _: {"votes": {"group": dict(zip("ab", statements[row], strict=True))}}))


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ((90, 5, 5), (18, 1, 1), "accepted"),
        ((900, 5, 5), (2, 12, 1), "divides"),
        ((90, 5, 5), (3, 0, 0), "accepted"),
        ((90, 5, 5), (1, 2, 0), None),
        ((30, 1, 69), (18, 1, 1), None),
        ((90, 10, 0), (55, 45, 0), None),
    ],
)
def test_a_statement_needs_every_group_and_a_pass_is_no_agreement(a, b, expected):
    assert voted((a, b)).votes[0].finding == expected


def test_consensus_is_that_of_polis_so_a_large_group_cannot_outvote_a_small_one():
    first, second = to_dict(voted(((100, 0, 0), (1, 9, 0)), ((60, 30, 10), (8, 1, 1))))["votes"]
    assert (first["argument"], first["consensus"]) == ("1", pytest.approx(61 / 102 * 9 / 12, abs=1e-6))
    assert second["groups"][1] == {"name": "b", "agree": 1, "disagree": 9, "pass": 0}


def test_voters_fall_into_the_bands_of_the_authors():
    votes = {"age": {"19": (3, 0, 0), "20": (1, 1, 0), "99": (0, 2, 0)}}
    arguments = [Argument(str(age), "x", None, None, {"age": str(age)}, votes=votes) for age in range(18, 78)]
    column, ballots = count_votes(arguments, by_column(arguments, "age"))
    tallies = [(each.name, each.agree, each.disagree) for each in ballots[0].groups]
    assert (column, tallies) == ("age", [("under 35", 4, 1), ("60 and over", 0, 2)])


def test_votes_leave_the_stances_alone():
    result = voted(((90, 5, 5), (18, 1, 1)), ((90, 5, 5), (1, 18, 1)))
    assert not (result.common_ground or result.divides or result.counted.any())


@pytest.mark.parametrize(("votes", "is_doubted"), [((3, 3, 0), True), ((6, 1, 0), False)])
def test_real_votes_qualify_a_claim_that_is_given_as_shared(votes, is_doubted):
    made = issue([("a", ".")] * 12 + [("b", ".")] * 12, points={"Send more police": "++++++......" * 2})
    summary = summary_of(count(with_cells(made, lambda *_: {"votes": {"group": {"a": (7, 0, 0), "b": votes}}})))
    private, public = (" ".join(map(str, briefing.share(each))) for each in (summary, published(summary)))
    assert "“Send more police” is said in every group" in private
    assert ("many disagreed (b: 36 agree, 36 disagree)." in private) == is_doubted
    assert ("many disagreed." in public) == is_doubted


def test_all_statements_with_a_majority_everywhere_are_listed():
    (title, statements), _ = sections(voted(*[((2, 0, 0), (2, 0, 0))] * 7))
    assert ("too few votes" in title, len(statements)) == (True, 7)


def test_divides_on_one_subject_do_not_crowd_out_the_others():
    texts = ["Raise the wage", "A higher wage helps", "Fluoride in water", *(f"Filler {n}" for n in range(12))]
    gaps = [
        ((40, 0, 0), (0, 40, 0)),
        ((39, 1, 0), (1, 39, 0)),
        ((35, 5, 0), (5, 35, 0)),
        *[((9, 9, 0), (9, 9, 0))] * 12,
    ]
    made = issue([("ab"[n % 2], ".") for n in range(len(texts))])
    made = with_cells(
        made, lambda row, _: {"text": texts[row], "votes": {"group": dict(zip("ab", gaps[row], strict=True))}}
    )
    assert [each.text for each in sections(count(made))[1][1]] == [texts[0], texts[2], texts[1]]
