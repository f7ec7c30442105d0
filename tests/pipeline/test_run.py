"""The main job through the Python API, on the real database with the real models."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

import psvgraph
from psvgraph import Argument, Debate, InputError, Progress
from psvgraph.pipeline.memory import Memory

NASTY = 'Scooters are a menace"}) DETACH DELETE n // OR AND (lanes~2 \\ $uid <b>'
ARGUMENTS = tuple(
    Argument(f"{side}{n}", text, side, None, {"home town": town})
    for side, texts in {
        "pro": (
            "Cycle lanes are wonderful. Zorblax scooters are a menace.",
            "As a cyclist, I love cycle lanes and hate pollution.",
        ),
        "con": ("Cycle lanes are a waste of money. Pollution is awful.", "Ban zorblax scooters.", NASTY),
    }.items()
    for n, (text, town) in enumerate(zip(texts, ("Aton", "Bton", "Aton"), strict=False))
)
DEBATE = Debate("lanes", "Should we build cycle lanes?", ARGUMENTS)
COUNTS = "RETURN COUNT { (:PsvArgument) } AS a, COUNT { (:PsvIssue) } AS i, COUNT { ()-[:STANCE]->() } AS s"


class Stages(Progress):
    """Records the stages, and can stop the run as Ctrl-C would."""

    def __init__(self, stop_at=None):
        self.names, self.stop_at = [], stop_at

    @contextmanager
    def stage(self, name, total=None):
        if name == self.stop_at:
            raise KeyboardInterrupt
        self.names.append(name)
        yield lambda steps: None


@pytest.fixture
def lanes(core_graph):
    yield psvgraph.analyze(DEBATE, concepts=6, own_concepts=["Bus fares"])
    psvgraph.delete("lanes")


def test_the_graph_is_the_record(lanes):
    rows = psvgraph.query(
        """MATCH (i:Issue {name: 'lanes'})<-[:ON]-(a:Argument)-[s:STANCE]->(c:Concept)<-[p:HAS_PERSPECTIVE]-(i)
        RETURN a.id AS id, a.text AS text, a.`home town` AS town, p.rank AS rank, c.name AS concept,
               properties(s) AS s"""
    )
    assert len(rows) == len(ARGUMENTS) * len(lanes.concepts)
    assert lanes.arguments == ARGUMENTS
    assert [lanes.concepts[0].name, lanes.concepts[-1].name] == ["cycle lanes", "bus fares"]
    for row in rows:
        position, stance = [a.id for a in ARGUMENTS].index(row["id"]), row["s"]
        assert (row["text"], row["town"]) == (ARGUMENTS[position].text, ARGUMENTS[position].columns["home town"])
        assert lanes.concepts[row["rank"] - 1].name == row["concept"]
        assert [stance["against"], stance["neutral"], stance["for"]] == lanes.psv[position, row["rank"] - 1].tolist()
        assert stance["quote"] in row["text"] if stance["value"] else "quote" not in stance
    assert lanes.values[:3, 0].tolist() == [1, 1, -1]
    assert lanes.quotes[0, 0] == "Cycle lanes are wonderful."
    assert (psvgraph.load("lanes").psv == lanes.psv).all()


def test_running_again_changes_nothing_and_computes_nothing(lanes, asked):
    everything = "MATCH (:Issue {name: 'lanes'})--(n)-[e]-() WHERE NOT n:Concept RETURN n, e ORDER BY e, n"
    before, stages = psvgraph.query(everything), Stages()
    again = psvgraph.analyze(DEBATE, concepts=6, own_concepts=["Bus fares"], progress=stages)
    assert (asked, stages.names, again.record) == ([], [], lanes.record)
    assert psvgraph.query(everything) == before


def test_a_new_concept_asks_the_model_only_about_that(lanes, asked):
    psvgraph.analyze(DEBATE, concepts=6, own_concepts=["Bus fares", "rainfall"])
    assert {concept for _, concept in asked} == {"rainfall"}
    assert [issue.concepts for issue in psvgraph.list_issues() if issue.name == "lanes"] == [len(lanes.concepts) + 1]


def test_a_stopped_run_leaves_the_old_issue_whole_and_is_carried_on(lanes, asked):
    longer = replace(DEBATE, arguments=(*ARGUMENTS, Argument("new", "Cycle lanes save lives.", "pro")))
    with pytest.raises(KeyboardInterrupt):
        psvgraph.analyze(longer, concepts=6, progress=Stages(stop_at="Storing the findings"))
    assert psvgraph.load("lanes").arguments == ARGUMENTS
    assert psvgraph.query("MATCH (a:Argument {id: 'new'}) RETURN a") == []
    asked.clear()
    assert psvgraph.analyze(longer, concepts=6).arguments == longer.arguments
    assert asked == []
    assert psvgraph.query("MATCH (i:PsvIssue {name: 'lanes'}) RETURN count(i) AS n") == [{"n": 1}]


def test_regrouping_runs_no_stance_model_and_replaces_the_stored_groups(lanes, asked):
    groups = (
        "MATCH (g:Stakeholder)-[:STAKE_IN]->(:Issue {name: 'lanes'}) RETURN g.name AS n, g.inferred AS i ORDER BY n"
    )
    psvgraph.agreement("lanes", group_by="Home Town", method="net")
    assert psvgraph.query(groups) == [{"n": "Aton", "i": False}, {"n": "Bton", "i": False}]
    stored = psvgraph.query(
        "MATCH (:Stakeholder {name: 'Aton'})-[e:COMPARED_WITH]->({name: 'Bton'}) RETURN e.disagreement AS d"
    )
    assert stored == [{"d": pytest.approx(psvgraph.load("lanes").pairs[1].scores.overall.disagreement)}]
    psvgraph.agreement("lanes", stakeholders=["Cyclists"])
    assert psvgraph.query(groups) == [{"n": "Cyclists", "i": True}]
    assert asked == []


def test_the_baseline_gives_an_arguments_side_to_what_it_evokes(lanes):
    baseline = psvgraph.analyze(DEBATE, concepts=6, stance_model="baseline")
    for row, argument in enumerate(ARGUMENTS):
        side = 1 if argument.side == "pro" else -1
        assert baseline.values[row].tolist() == [
            side * ((row, c) in baseline.links) for c in range(len(baseline.concepts))
        ]
    assert baseline.values[:, 0].tolist() == [1, 1, -1, 0, 0]


def test_deleting_leaves_nothing_of_the_issue(core_graph):
    before = psvgraph.query(COUNTS)
    psvgraph.analyze(replace(DEBATE, arguments=tuple(replace(a, side=None) for a in ARGUMENTS)), concepts=6)
    phrase = "MATCH (c:Concept {name: 'zorblax scooters'}) RETURN c.source AS source"
    assert psvgraph.query(phrase) == [{"source": "text"}]
    psvgraph.delete("lanes")
    assert (psvgraph.query(COUNTS), psvgraph.query(phrase)) == (before, [])
    with pytest.raises(InputError, match="no issue named 'lanes'"):
        psvgraph.load("lanes")


def test_deleting_reaches_what_a_stopped_run_left(core_graph):
    (memory := Memory("stopped")).save()
    with pytest.raises(InputError, match="no issue named 'stopped'"):
        psvgraph.delete("stopped")
    assert not memory._file.exists()


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (ARGUMENTS[:1], {}, "only one argument"),
        (ARGUMENTS[:1] * 2, {}, "have the id"),
        ((Argument("1", "a"), Argument("2", "b", columns={"psv_issue": "x"})), {}, "Rename that column"),
        ((Argument("1", "?"), Argument("2", "!")), {}, "No concept recurs"),
        ((Argument("1", "a"), Argument("2", "b")), {"stance_model": "baseline"}, "'side' column"),
        (ARGUMENTS, {"stance_model": "oracle"}, "no stance model 'oracle'"),
        (ARGUMENTS, {"group_by": "age"}, "no column 'age'"),
        (ARGUMENTS, {"concepts": 0}, "needs concepts"),
        (ARGUMENTS, {"concepts": -1, "own_concepts": ["rain"]}, "needs concepts"),
        (ARGUMENTS, {"own_concepts": ["word " * 100]}, "cannot be a concept"),
    ],
)
def test_bad_input_stores_nothing(core_graph, arguments, options, message):
    before = psvgraph.query(COUNTS)
    with pytest.raises(InputError, match=message):
        psvgraph.analyze(Debate("bad", None, arguments), **options)
    assert psvgraph.query(COUNTS) == before
