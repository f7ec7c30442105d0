"""Each query for people, on the demo, against the analysis that the report is made from."""

import re
from itertools import permutations

import numpy as np
import pytest

import psvgraph
from psvgraph.domain.edges import lean_edges, pair_edges
from psvgraph.graph import queries

QUERIES = queries.for_people()
CHECKS = {}
WORDS = {"FAVORS": "for", "OPPOSES": "against", 1: "for", -1: "against"}


def checks(name):
    return lambda check: CHECKS.setdefault(name, check)


def runner(graph, name):
    return lambda **parameters: graph.query(QUERIES[name].text, QUERIES[name].examples | parameters)


def columns(rows, *names):
    return sorted(tuple(row[name] for name in names) for row in rows)


def name_of(node):
    return node["properties"]["name"]


def drawn(rows, end):
    edges = [row for row in rows if row["edge"]]
    return {(name_of(row["group"]), row["edge"]["type"], name_of(row[end])): row["edge"]["properties"] for row in edges}


def tallies(analysis):
    return {(finding.concept, tally.group): tally for finding in analysis.findings for tally in finding.tallies}


def both_ways(analysis):
    return [(pair, *names) for pair in analysis.pairs if pair.a != pair.b for names in permutations((pair.a, pair.b))]


@pytest.mark.parametrize("name", sorted(QUERIES))
def test_a_query_gives_what_the_analysis_holds(graph, demo, name):
    assert name in CHECKS, f"Add a check of the rows of {name}."
    run = runner(graph, name)
    assert run() or name in ("votes", "recurring-points", "no-point"), (
        "Its example parameters find nothing in the demo."
    )
    CHECKS[name](run, demo)


@pytest.mark.parametrize("name", sorted(QUERIES))
def test_a_query_is_a_titled_example_on_public_names(name):
    query = QUERIES[name]
    assert re.fullmatch(r"[a-z]+(-[a-z]+)*", name)
    assert re.match(r"// [A-Z]", query.text)
    assert not re.search(r"psv|\buid\b", query.text, re.IGNORECASE)
    assert set(re.findall(r"\$(\w+)", query.text)) == set(query.examples)
    assert all(isinstance(value, str) for value in query.examples.values())


def test_a_voice_counts_once_and_inferred_groups_are_marked(graph):
    graph.query(
        """
        CREATE (group:Stakeholder {name: 'G', inferred: true})-[:STAKE_IN]->(issue:Issue {name: 'Test of Authors'}),
               (concept:Concept {name: 'Test of Authors'})
        WITH * UNWIND $stances AS row
        CREATE (group)-[:VOICES]->(argument:Argument)-[:ON {voice: row[0]}]->(issue),
               (argument)-[:STANCE {value: row[1], counted: row[2]}]->(concept)
        """,
        {
            "stances": [
                *(["mostly for", value, True] for value in (1, 1, -1)),
                *(["torn", value, True] for value in (1, -1)),
                ["only implied", 1, False],
                *([voice, -1, True] for voice in ("one", "another", None)),
            ]
        },
        write=True,
    )
    try:
        name = "Test of Authors"
        counts = {"for": 1, "neutral": 2, "against": 2, "people": 5}
        parameters = {"issue": name, "concept": name}
        assert psvgraph.query("tally", parameters) == [{"group": "G", "inferred": True, **counts}]
        assert psvgraph.query("concept-across-issues", {"concept": name}) == [{"issue": name, **counts}]
        assert {row["inferred"] for row in psvgraph.query("who-is-against", parameters)} == {True}
    finally:
        graph.query(
            "MATCH (issue:Issue {name: 'Test of Authors'})--(node), (concept:Concept {name: 'Test of Authors'}) "
            "DETACH DELETE issue, node, concept",
            write=True,
        )


@checks("issues")
def issues(run, demo):
    row = next(row for row in run() if row["issue"] == "demo")
    assert (row["question"], row["arguments"]) == (demo.question, len(demo.arguments))
    assert (row["grouped_by"], row["group_source"]) == (demo.grouping.by, demo.grouping.source)


@checks("groups")
def groups(run, demo):
    expected = [
        (group.name, False, demo.roster.voices.size(group.members), len(group.members))
        for group in demo.grouping.groups
    ]
    assert columns(run(), "group", "inferred", "people", "arguments") == sorted(expected)


@checks("signature")
def signature(run, demo):
    rows = run()
    assert [row["concept"] for row in rows] == [concept.name for concept in demo.concepts]
    assert columns(rows, "concept", "finding", "p_value") == sorted(
        (finding.concept, finding.kind, finding.p_value) for finding in demo.findings
    )
    assert [row["evoked_by"] for row in rows] == [
        sum(c == column for _, c in demo.links) for column in range(len(rows))
    ]
    assert not any(row["groups_inferred"] for row in rows)


@checks("agreement-graph")
def agreement_graph(run, demo):
    rows, edges = run(), [edge for edge in pair_edges(demo.pairs) if edge.type.endswith("AGREES_WITH")]
    assert {name_of(row["group"]) for row in rows} == {group.name for group in demo.grouping.groups}
    assert drawn(rows, "other") == {(edge.start, edge.type, edge.end): edge.properties for edge in edges}


@checks("stance-graph")
def stance_graph(run, demo):
    assert drawn(run(), "concept") == {(e.start, e.type, e.end): e.properties for e in lean_edges(demo.findings)}


@checks("agreement-scores")
def agreement_scores(run, demo):
    rows = {(row["group"], row["other"]): row for row in run()}
    assert len(rows) == len(demo.pairs)
    for pair in demo.pairs:
        scores = [rows[pair.a, pair.b][name] for name in ("agreement", "orthogonality", "disagreement", "net")]
        assert scores == pytest.approx([*pair.scores.overall, pair.net.overall.agreement])


@checks("common-ground")
def common_ground(run, demo):
    counted = tallies(demo)
    for pair, group, other in both_ways(demo):
        rows = run(group=group, other=other)
        assert sorted(row["concept"] for row in rows) == sorted(pair.shared)
        for row in rows:
            for which, name in (("group", group), ("other", other)):
                tally = counted[row["concept"], name]
                assert (row["stance"], row[f"{which}_speakers"]) == (tally.lean, tally.speakers)
                assert row[f"{which}_count"] == (tally.favor if tally.lean == "for" else tally.against)


@checks("disputes")
def disputes(run, demo):
    for pair, group, other in both_ways(demo):
        assert columns(run(group=group, other=other), "concept", "group", "for", "against", "people") == sorted(
            (concept, name, tally.favor, tally.against, tally.people)
            for (concept, name), tally in tallies(demo).items()
            if concept in pair.disputed and name in (group, other)
        )


@checks("tally")
def tally(run, demo):
    for finding in demo.findings:
        assert columns(run(concept=finding.concept), "group", "for", "neutral", "against", "people") == sorted(
            (tally.group, tally.favor, tally.neutral, tally.against, tally.people) for tally in finding.tallies
        )


def who_holds(value, run, demo):
    groups = demo.memberships()
    for c, concept in enumerate(demo.concepts):
        assert columns(run(concept=concept.name), "argument", "groups", "probability", "words") == sorted(
            (demo.arguments[row].id, sorted(groups[row]), demo.psv[row, c, value + 1], demo.quotes[row, c])
            for row in np.flatnonzero(demo.table.counted_values[:, c] == value)
        )


@checks("who-is-against")
def who_is_against(run, demo):
    who_holds(-1, run, demo)


@checks("who-is-for")
def who_is_for(run, demo):
    who_holds(1, run, demo)


@checks("group-stances")
def group_stances(run, demo):
    for group in demo.grouping.groups:
        assert columns(run(group=group.name), "concept", "stance", "count", "speakers") == sorted(
            (edge.end, WORDS[edge.type], edge.properties["count"], edge.properties["speakers"])
            for edge in lean_edges(demo.findings)
            if edge.start == group.name
        )


@checks("argument-stances")
def argument_stances(run, demo):
    for row, argument in enumerate(demo.arguments[:10]):
        assert columns(run(argument=argument.id), "concept", "stance", "counted", "quote") == sorted(
            (demo.concepts[c].name, WORDS[demo.values[row, c]], demo.counted[row, c], demo.quotes[row, c])
            for c in np.flatnonzero(demo.values[row])
        )


@checks("why-evoked")
def why_evoked(run, demo):
    one_of_each_kind = {link.via: place for place, link in demo.links.items()}
    for row, c in one_of_each_kind.values():
        argument = demo.arguments[row]
        rows = run(argument=argument.id, concept=demo.concepts[c].name)
        assert rows == [{**demo.links[row, c]._asdict(), "text": argument.text}]


@checks("joined-words")
def joined_words(run, demo):
    rows = run()
    assert [(row["concept"], row["word"]) for row in rows] == [(c.name, w) for c in demo.concepts for w in c.also] != []
    assert all(row["because"] and row["arguments"] for row in rows)


@checks("themes")
def themes(run, demo):
    expected = [(theme.concept, theme.people, list(theme.points)) for theme in demo.themes]
    assert [(row["theme"], row["people"], row["points"]) for row in run()] == expected


@checks("argument-graph")
def argument_graph(run, demo):
    rows = run(argument=demo.arguments[0].id)
    assert {row["argument"]["properties"]["text"] for row in rows} == {demo.arguments[0].text}
    assert {name_of(row["concept"]) for row in rows} >= {demo.concepts[c].name for row, c in demo.links if row == 0}
    ends = {edge[end] for row in rows for edge in row["edges"] for end in ("start", "end")}
    assert ends <= {row["concept"]["id"] for row in rows}


@checks("concept-across-issues")
def concept_across_issues(run, demo):
    everyone = demo.roster.voices.prevailing(demo.table.counted_values)
    for c, concept in enumerate(demo.concepts):
        row = next(row for row in run(concept=concept.name) if row["issue"] == "demo")
        counts = np.bincount(everyone[:, c] + 1, minlength=3).tolist()
        assert [row["against"], row["neutral"], row["for"]] == counts


@checks("outcome")
def outcome(run, demo):
    outcome = demo.outcome
    assert list(run()[0].values()) == [outcome.too_close_to_call, outcome.likely_winner, outcome.probability]


@checks("strongest")
def strongest(run, demo):
    for side, case in demo.outcome.sides.items():
        first, expected = next(row for row in run() if row["side"] == side), case.strongest[0]
        assert (first["argument"], first["persuasiveness"]) == (expected.argument, expected.persuasiveness)
        assert first["countered_by"] == [rebuttal.argument for rebuttal in expected.rebuttals]


@checks("unanswered")
def unanswered(run, demo):
    assert len(run()) == sum(case.arguments - case.countered for case in demo.outcome.sides.values())


@checks("argument-map")
def argument_map(run, demo):
    assert all({row[end]["properties"]["side"] for end in ("counter", "argument")} == {"pro", "con"} for row in run())


@checks("points")
def points(run, demo):
    expected = [(point.text, point.people, point.deniers, list(point.rebuts)) for point in demo.points]
    assert [(row["point"], row["makes"], row["denies"], row["rebuts"]) for row in run()] == expected


@checks("side-points")
def side_points(run, demo):
    expected = [(s.name, p.text, s.makes, s.denies) for p in demo.points for s in p.sides if s.makes or s.denies]
    assert columns(run(), "side", "point", "makes", "denies") == sorted(expected)


@checks("point-tally")
def point_tally(run, demo):
    expected = [(p.text, g.name, g.makes, g.denies, g.people) for p in demo.points for g in p.groups]
    assert columns(run(), "point", "group", "makes", "denies", "people") == sorted(expected)


@checks("who-makes")
def who_makes(run, demo):
    first = demo.points[0]
    assert columns(run(), "argument", "quote", "stance") == sorted((q.argument, q.text, q.stance) for q in first.quotes)
    assert run(point=first.text) == run()


@checks("recurring-points")
def recurring_points(run, demo):
    assert run() == []  # The demo is no survey. tests/cli/test_surveys.py runs it on one.


@checks("no-point")
def no_point(run, demo):
    assert [row["argument"] for row in run()] == [argument.id for argument in demo.without_points]


@checks("point-graph")
def point_graph(run, demo):
    rows = [row for row in run() if row["edge"]["type"] == "RAISES"]
    drawn = {(name_of(row["source"]), row["point"]["properties"]["text"]) for row in rows}
    assert drawn == {(group.name, point.text) for point in demo.points for group in point.groups if group.makes}


@checks("differences")
def differences(run, demo):
    expected = [(each.about, s.name, s.count, s.people) for each in demo.differences for s in each.groups]
    assert columns(run(), "about", "group", "count", "people") == sorted(expected)


@checks("difference-graph")
def difference_graph(run, demo):
    shown = ("AGREES_WITH", "DISAGREES_WITH", "DIFFERS_FROM", "VOTES_WITH")
    assert set(drawn(run(), "other")) == {(e.start, e.type, e.end) for e in pair_edges(demo.pairs) if e.type in shown}


@checks("votes")
def votes(run, demo):
    """The demo has none. tests/pipeline/test_evidence.py runs it on a Polis export."""
    assert run() == list(demo.votes)
