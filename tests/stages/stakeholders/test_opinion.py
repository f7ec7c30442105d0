import numpy as np
import pytest

from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.choice import GroupChoice, form_groups
from psvgraph.stages.stakeholders.opinion import opinion_groups
from psvgraph.support import SILENT
from tests.made_up import vectors


def thinned(patterns, each=40, **options):
    """People who hold these patterns, but speak of only some concepts."""
    random = np.random.default_rng(0)
    rows = [p for p in patterns for _ in range(each)]
    return vectors([("", "".join(mark if random.random() < 0.7 else "." for mark in row)) for row in rows], **options)


@pytest.mark.parametrize("patterns", [("++++++-", "-------"), ("++++---", "--++++-", "++--++-")])
def test_planted_camps_are_found_with_their_number(patterns):
    grouping = opinion_groups(thinned(patterns).table)
    assert len(grouping.groups) == len(patterns) == len({group.name for group in grouping.groups})
    for group in grouping.groups:
        assert np.bincount(np.array(group.members) // 40).max() >= 0.85 * len(group.members)
        assert "concept 6" not in group.name  # Everyone agrees on it.
    assert grouping.inferred


def test_people_who_agree_are_not_split_up():
    grouping = opinion_groups(thinned(["++--"]).table)
    assert [group.name for group in grouping.groups] == ["Everyone"]
    assert grouping.notes


def test_groups_clustered_from_noise_have_no_divides_but_real_camps_do():
    random = np.random.default_rng(2)
    noise = vectors([("", "".join(random.choice(list("+-.."), 6))) for _ in range(150)])
    found = analyze_groups(noise, opinion_groups(noise.table))
    assert found.of_kind("defines_groups") and not found.divides
    camps = thinned(["+++", "---"])
    assert len(analyze_groups(camps, opinion_groups(camps.table)).divides) == 3


def test_people_who_agree_on_every_concept_are_parted_by_the_points_that_they_make_and_deny():
    made = thinned(["++--"], points={"It deters crime": "+" * 25 + "-" * 15})
    found = analyze_groups(made, form_groups(made, GroupChoice("opinion"), SILENT))
    assert [(group.name, group.makes, group.denies) for group in found.points[0].groups] == [
        ("Says “It deters crime”", 25, 0),
        ("Denies “It deters crime”", 0, 15),
    ]
    assert found.points[0].finding == "defines_groups"
