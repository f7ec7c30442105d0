import pytest

from benchmarks.null_debates import answers
from psvgraph.pipeline.counting import count
from psvgraph.stages.findings.differences import raising_differences
from psvgraph.stages.stakeholders.groups import by_column, resolve
from tests.made_up import issue, with_cells


def differs(first, second, languages):
    """So many of 200 in each of two groups make a point. The rows take the `languages` in equal runs."""
    marks = "".join("+" if row * makers % 200 < makers else "." for makers in (first, second) for row in range(200))
    made = issue([("ab"[row // 200], ".") for row in range(400)], points={"It is dear": marks})
    return bool(
        count(with_cells(made, lambda row, _: {"language": languages[row * len(languages) // 400]})).differences
    )


@pytest.mark.parametrize(
    ("first", "second", "languages", "expected"),
    [
        (100, 55, ["en"], True),
        (100, 55, ["en", "fr", "en", "fr"], True),  # Both groups write both.
        (100, 55, ["en", "fr"], False),  # French alone could make this gap.
        (55, 100, ["en", "fr"], False),
        (140, 15, ["en", "fr"], True),
    ],
)
def test_a_language_does_not_pass_for_a_difference(first, second, languages, expected):
    assert differs(first, second, languages) is expected


def test_answers_can_be_grouped_by_language_which_is_no_closed_question():
    made = with_cells(
        issue([("ab"[row % 2], ".") for row in range(9)]), lambda row, _: {"language": ("de", "en")[row > 2]}
    )
    arguments = made.debate.arguments
    groups = by_column(arguments, resolve(arguments, "language")).groups
    assert [(each.name, len(each.members)) for each in groups] == [("English", 6), ("German", 3)]
    assert count(made).tables == ()


@pytest.mark.slow
def test_a_language_and_longer_answers_together_make_no_difference():
    studies = [answers(1000, seed, planted=False, groups=2, french=0.5) for seed in range(12)]
    assert sum(bool(raising_differences(each, by_column(each.arguments, "group"))[0]) for each in studies) <= 2
