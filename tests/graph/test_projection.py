"""The graph is drawn from the count, whole or by difference. Either way, its queries count the same people."""

import json
import random
from dataclasses import replace

import pytest

import psvgraph
from psvgraph import Argument, Debate
from psvgraph.domain import WORDS
from psvgraph.graph.records import read_issue
from psvgraph.pipeline.storing import store_whole
from tests.made_up import issue_of

NAME, AFRESH = "changed in place", "stored afresh"
CONCEPTS = [f"plimth {letter}" for letter in "abcde"]
POINTS = [f"The plimth is {word}" for word in ("old", "wide", "dear", "loud")]
TOPICS = {"Looks": POINTS[:2], "Price": POINTS[2:3], "Upkeep": []}
LETTER = "Dear council, I write with many others to ask that you keep the plimth open on every day of the week."

# Each node of an issue with the edges that start at it.
DRAWN = """
MATCH (:PsvIssue {name: $name})-[:ON|STAKE_IN|HAS_POINT|FOUND_IN*0..1]-(node)
RETURN labels(node) AS labels, properties(node) AS node,
       [(node)-[edge]->(end) | [type(edge), properties(edge), coalesce(end.id, end.name, end.rank)]] AS edges
"""
OWN_TO_A_COPY = {"uid", "psv_issue", "psv_revision"}


def made_up(chance):
    """With repeated authors, a campaign, unread answers, overlapping groups, and two groups that clash."""
    arguments = tuple(
        Argument(
            str(row),
            LETTER if row % 8 == 3 else f"Answer number {row}.",
            chance.choice(["pro", "con", None]),
            chance.choice([None, f"writer {row}", f"writer {row % 2} {chance.randrange(3)}"]),
            {"group": ["North", "South"][row % 2] if row % 5 else chance.choice(["North; South", "East; North", ""])},
        )
        for row in range(48)
    )
    unread = chance.sample([each.id for each in arguments if each.text != LETTER], 4)
    debate = Debate(NAME, "Keep it?", arguments, not_english=tuple(unread[:2]), set_aside=tuple(unread[2:]))

    def marks(*by_group):
        return "".join("." if each.id in unread else chance.choice(by_group[int(each.id) % 2]) for each in arguments)

    concepts = {name: marks("++-.", "+--.") for name in CONCEPTS} | {CONCEPTS[0]: marks("+", "-")}
    points = {text: marks("++-..", "+-...") for text in POINTS} | {text: marks("+......", "+...") for text in TOPICS}
    issue = issue_of(debate, concepts, points, topics=TOPICS)
    silent = [row for row in range(len(arguments)) if all(each[row] == "." for each in points.values())]
    issue = replace(issue, readings=replace(issue.readings, empty=dict.fromkeys(silent[::2], "courtesy")))
    assert issue.roster.campaigns and issue.roster.voices.total < issue.roster.respondents.total < len(arguments)
    evokes = [
        [(name, {"via": "mention", "written": name}) for name in CONCEPTS if concepts[name][row] != "."]
        for row in range(len(arguments))
    ]
    return issue, {"evokes": evokes, "refines": {}}


def corrections(chance, shown, step):
    """One of every kind that needs no new reading."""
    concepts, points = [each.name for each in shown.concepts], [each.id for each in shown.points]
    ids = [shown.arguments[row].id for row in chance.sample(list(shown.roster.voices.rows()), 3)]
    hidden = [name for name in shown.corrections.dropped if name in CONCEPTS]
    stances = [(each.id, word) for each in shown.points for word in WORDS["point"][each.kind == "topic" :]]
    possible = [
        {"stances": [(id, chance.choice(concepts), chance.choice(WORDS["concept"])) for id in ids]},
        {"point_stances": [(id, *chance.choice(stances)) for id in ids]},
        {"groups": {id: chance.sample(["North", "South"], chance.randrange(3)) for id in ids}},
        {"rename": {chance.choice(concepts): f"plimth {step}"}},
        {"reword_points": {chance.choice(points): f"The plimth is {step} years old"}},
    ]
    if concepts[1:]:
        first, second = chance.sample(concepts, 2)
        possible += [{"drop": [first]}, {"merge": {first: second}}]
    if points[1:]:
        first, second = chance.sample(points, 2)
        possible += [{"drop_points": [first]}, {"merge_points": {first: second}}]
    if hidden:
        possible += [{"add": hidden[:1]}]
    if shown.corrections.history:
        possible += [{"undo": True}, {"undo": True}, {"undo": True}, {"clear": True}]
    return possible


def drawn(graph, name):
    def comparable(fields):
        return {key: value for key, value in fields.items() if key not in OWN_TO_A_COPY}

    rows = json.loads(json.dumps(graph.query(DRAWN, {"name": name})).replace(name, NAME), object_hook=comparable)
    nodes = [[sorted(row["labels"]), row["node"]] for row in rows]
    edges = [[row["node"].get("id") or row["node"].get("name"), *edge] for row in rows for edge in row["edges"]]
    return sorted(json.dumps(each, sort_keys=True) for each in nodes + edges)


def assert_the_queries_count_alike(shown):
    def rows(query, columns, **parameters):
        found = psvgraph.query(query, {"issue": NAME, **parameters})
        return sorted(tuple(row[column] for column in columns.split()) for row in found)

    voices = shown.roster.voices
    assert rows("groups", "group people") == sorted((g.name, voices.size(g.members)) for g in shown.grouping.groups)
    assert rows("points", "id makes denies") == sorted((p.id, p.people, p.deniers) for p in shown.points)
    assert rows("point-tally", "point group makes denies people") == sorted(
        (p.text, g.name, g.makes, g.denies, g.people) for p in shown.points for g in p.groups if g.people
    )
    assert [row for row in rows("side-points", "point side makes denies") if any(row[2:])] == sorted(
        (p.text, s.name, s.makes, s.denies) for p in shown.points for s in p.sides if s.makes or s.denies
    )
    assert rows("no-point", "argument gives_view") == sorted(
        (each.id, each.id not in shown.coverage.without_view) for each in shown.without_points
    )
    assert rows("themes", "theme people points") == sorted((t.concept, t.people, list(t.points)) for t in shown.themes)
    topics = {point.id: point.text for point in shown.points}
    assert rows("points", "id kind topic") == sorted((p.id, p.kind, topics.get(p.parent)) for p in shown.points)

    for finding in shown.findings:
        assert rows("tally", "group for neutral against", concept=finding.concept) == sorted(
            (t.group, t.favor, t.neutral, t.against) for t in finding.tallies if t.people
        )
        values = shown.table.columns[shown.table.place[finding.concept]].counted_values
        (row,) = psvgraph.query("concept-across-issues", {"concept": finding.concept})
        assert [row[word] for word in WORDS["concept"]] == [voices.count(values, value=v).number for v in (-1, 0, 1)]
    for pair in (each for each in shown.pairs if each.disputed and each.a != each.b):
        assert rows("disputes", "concept group for against people", group=pair.a, other=pair.b) == sorted(
            (finding.concept, t.group, t.favor, t.against, t.people)
            for finding in shown.findings
            for t in finding.tallies
            if finding.concept in pair.disputed and t.group in (pair.a, pair.b)
        )


@pytest.mark.parametrize("seed", range(2))
def test_after_any_corrections_the_graph_is_as_if_stored_afresh_and_counts_alike(graph, request, seed):
    chance = random.Random(seed)
    issue, aligned = made_up(chance)
    store_whole(graph, issue, aligned, None)
    request.addfinalizer(lambda: psvgraph.delete(NAME))
    shown = psvgraph.load(NAME)
    assert any(pair.disputed for pair in shown.pairs)
    assert_the_queries_count_alike(shown)

    for step in range(1, 19):
        shown = psvgraph.correct(NAME, **chance.choice(corrections(chance, shown, step)))
        if step % 6 == 0:
            assert_the_queries_count_alike(shown)
            issue = read_issue(graph, NAME)
            store_whole(graph, replace(issue, debate=replace(issue.debate, name=AFRESH)), aligned, None)
            afresh = drawn(graph, AFRESH)
            psvgraph.delete(AFRESH)
            assert drawn(graph, NAME) == afresh
