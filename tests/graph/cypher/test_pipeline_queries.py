"""Each query of the pipeline, with its example parameters, in a transaction that is rolled back."""

from dataclasses import dataclass
from unittest.mock import ANY

import neo4j
import pytest

from psvgraph.graph import migrations, queries
from psvgraph.graph.address import managed_server
from psvgraph.graph.server import jars
from psvgraph.support.progress import SILENT

# These build the example issue, in this order. Every other query runs on the finished one.
STEPS = [
    "issues/create_draft",
    "issues/add_arguments",
    "align/add_evocations",
    "signature/store_signature",
    "stances/set",
    "points/add",
    "points/set_stances",
    "records/write",
    "issues/publish",
    "stakeholders/add",
]
ISSUE = "(:PsvIssue {uid: 'example'})"
ARGUMENT = "(:PsvArgument {psv_issue: 'example'})"
WITHDRAW = "MATCH (a:PsvArgument)-[:ON]->(i:PsvIssue {uid: 'example'}) REMOVE a:Argument, i:Issue"
TEXT = "Hunting feeds my family."
CONCEPTNET = "(state:PsvState {name: 'conceptnet'})"


@dataclass
class Case:
    """`rows` is a list, or a function that judges them. `before` prepares the graph, and `after` must then hold."""

    rows: object
    after: str = "true"
    before: str = "RETURN 1"


def exists(pattern):
    return f"EXISTS {{ MATCH {pattern} }}"


def absent(pattern):
    return f"NOT {exists(pattern)}"


SECOND = "CREATE (:PsvArgument {psv_issue: 'example', id: '2'})"
SURVEY = (
    "MATCH (i:PsvIssue {uid: 'example'})-[:HAS_POINT]->(point) SET i.part_of = 'survey', i.psv_same = ['p3fa91c p2'] "
    "CREATE (:PsvIssue:Issue {name: 'other', part_of: 'survey'})-[:HAS_POINT]->"
    "(same:PsvPoint {text: 'Families live on hunting', psv_parts: ['p2']})"
)
LINKED = f"{SURVEY} CREATE (same)-[:SAME_AS]->(point)"
OLD = "MATCH (i:PsvIssue {uid: 'example'}) SET i:PsvOld"
CASES = {
    "surveys/add_links": Case([{"added": 1}], exists(ISSUE + "-[:HAS_POINT]->()-[:SAME_AS]-()"), SURVEY),
    "surveys/detach": Case(
        [{"detached": 1}],
        absent(ISSUE + "-->()-[:SAME_AS]-()") + " AND " + absent("(:PsvIssue {uid: 'example', part_of: 'survey'})"),
        LINKED,
    ),
    "surveys/links": Case(
        [{"text": "Hunting feeds families", "issue": "other", "same": "Families live on hunting"}], before=LINKED
    ),
    "surveys/points": Case([{"id": "p3fa91c", "text": "Hunting feeds families"}], before=SURVEY),
    "surveys/set_to_come": Case([{"noted": 2}], exists("(:PsvIssue {uid: 'example', psv_to_come: []})"), SURVEY),
    "backup/add_evocations": Case([{"added": 1}], exists("({id: '2'})-[:EVOKES]->({name: 'hunting'})"), SECOND),
    "backup/read_alignment": Case([{"evokes": [[["hunting", ANY]]], "refines": []}]),
    "records/plan": Case([{"plan": None}]),
    "records/read": Case([{"issue": ANY, "record": {"psv_issue": "example", "judgements": "{}"}, "arguments": [ANY]}]),
    "records/write": Case([{"written": 1}], exists("(:PsvIssue {uid: 'example', psv_revision: 1})")),
    "upgrade/give_up": Case([{"left": 1}], absent("(:PsvOld)"), OLD),
    "upgrade/list": Case([{"uid": "example", "name": "example", "family": "example", "published": True}], before=OLD),
    "upgrade/read_arguments": Case(lambda rows: [row["stances"][0][1]["quote"] for row in rows] == [TEXT]),
    "upgrade/read_issue": Case(
        lambda rows: (rows[0]["groups"], rows[0]["points"][0]["makes"]) == ([["con", [0]]], [[0, "1", ANY]])
    ),
    "issues/set_roster": Case([{"copies": 0}], exists(ARGUMENT + "-[:ON {voice: 'answer 1'}]->()")),
    "issues/update": Case([{"updated": 1}], exists("(:PsvIssue {uid: 'example', notes: []})")),
    "issues/update_arguments": Case([{"updated": 1}], exists("(:PsvArgument {psv_issue: 'example', party: 'Green'})")),
    "signature/delete_renamed": Case(
        [{"deleted": 1}],
        absent(ARGUMENT + "-->({name: 'food'})"),
        f"MATCH (a{ARGUMENT[1:]}, (c:PsvConcept {{name: 'food'}}) CREATE (a)-[:EVOKES {{psv_renamed: true}}]->(c)",
    ),
    "signature/copy_evocations": Case(
        [{"evoking": 1}], exists(ARGUMENT + "-[:EVOKES {sentence: 0}]->({name: 'food'})")
    ),
    "signature/counted_arguments": Case([{"positions": [0]}]),
    "align/add_evocations": Case([{"added": 1}], exists(ARGUMENT + "-[:EVOKES {via: 'mention'}]->({name: 'hunting'})")),
    "align/add_text_concepts": Case(
        [{"tied": 1}], exists("(:Concept {name: 'canned hunting', source: 'text'})-[:REFINES]->({name: 'hunting'})")
    ),
    # The ids of edges differ between databases, so these two examples have none. tests/align gives them real ones.
    "align/choose_paths": Case([]),
    "align/store_vectors": Case([{"stored": 0}]),
    "align/find_concepts": Case(lambda rows: {"name": "hunting"} in rows),
    "align/find_joins": Case(
        [
            {
                "pair": ["price", "cost"],
                "alike": True,
                "concepts": ["price", "cost"],
                "triples": [["price", "IS_A", "cost"]],
            }
        ],
        before="""
            MERGE (price:PsvConcept {name: 'price'}) MERGE (cost:PsvConcept {name: 'cost'})
            MERGE (price)-[:IS_A]->(cost)
        """,
    ),
    "align/find_paths": Case(
        lambda rows: rows and all(row["concepts"][::2] == row["pair"] and len(row["triples"]) == 2 for row in rows),
        before="""
            MATCH (hunting:PsvConcept {name: 'hunting'}), (food:PsvConcept {name: 'food'})
            CREATE (hunting)-[:CAUSES]->(:PsvConcept {name: 'an example meal'})-[:IS_A]->(food)
            WITH * MATCH (hunting)-[direct]-(food) DELETE direct
        """,
    ),
    "align/search_concepts": Case(
        lambda rows: rows and all("hunt" in row["name"] and "animal" in row["name"] for row in rows)
    ),
    "conceptnet/add_concepts": Case(
        [],
        exists("(:Concept {name: 'poaching', source: 'conceptnet'})"),
        before="MERGE (concept:Concept:PsvConcept {name: 'poaching'}) SET concept.source = 'text'",
    ),
    "conceptnet/add_edges": Case(
        [{"added": 1}],
        "COUNT { (:PsvConcept {name: 'poaching'})-[:IS_A]->({name: 'crime'}) } = 1",
        before="MATCH (:PsvConcept {name: 'poaching'})-[edge:IS_A]->({name: 'crime'}) DELETE edge",
    ),
    "conceptnet/lock": Case(lambda rows: rows[0]["edges"] >= rows[0]["core_edges"] > 0),
    "conceptnet/record": Case(
        [], exists(CONCEPTNET + " WHERE state.revision = 'r'"), before=f"MATCH {CONCEPTNET} SET state.revision = 'r'"
    ),
    "conceptnet/record_core": Case(
        [], exists(CONCEPTNET + " WHERE state.core = '0f3a' AND state.core_edges = 20000 AND NOT '0f3a' IN state.cores")
    ),
    "conceptnet/state": Case(lambda rows: rows[0]["cores"] and rows[0]["revision"] != "empty"),
    "issues/add_arguments": Case([{"added": 1}], exists(f"{ARGUMENT}-[:ON]->{ISSUE}")),
    "issues/create_draft": Case([{"uid": "example"}], f"{exists(ISSUE)} AND " + absent("(:Issue {name: 'example'})")),
    "issues/delete_arguments": Case([{"deleted": 1}], absent(ARGUMENT), before=WITHDRAW),
    "issues/delete_issue": Case([{"deleted": 1}], absent(ISSUE), before=WITHDRAW),
    "issues/delete_unused_concepts": Case(
        lambda rows: rows[0]["deleted"] >= 1,
        absent("(:PsvConcept {name: 'an unused example'})") + " AND " + exists("(:PsvConcept {name: 'hunting'})"),
        before="CREATE (:PsvConcept {name: 'an unused example', source: 'text'})",
    ),
    "issues/list": Case(lambda rows: ("example", 1, 1) in [(r["name"], r["arguments"], r["concepts"]) for r in rows]),
    "issues/publish": Case([{"published": 1}], exists("(:Argument)-[:ON]->(:Issue {name: 'example'})")),
    "issues/versions": Case(
        [{"uid": "example", "name": "example", "family": "example", "part_of": None, "published": True}]
    ),
    "issues/withdraw": Case([{"withdrawn": 1}], f"{exists(ISSUE)} AND " + absent("(:Issue {name: 'example'})")),
    "outcome/set_standings": Case(
        [{"counters": 1}],
        exists("({id: '2'})-[:COUNTERS {score: 0.6}]->" + ARGUMENT + "-[:ON {persuasiveness: 4}]->()"),
        before=SECOND,
    ),
    "points/add": Case([{"tied": 1}], exists(ISSUE + "-[:HAS_POINT]->(:PsvPoint)-[:ABOUT]->({name: 'hunting'})")),
    "points/set_stances": Case([{"added": 1}], exists(ARGUMENT + "-[:MAKES {probability: 0.9}]->(:PsvPoint)")),
    "points/add_ties": Case(
        [{"added": 1}],
        exists("({text: 'Shops feed families'})-[:REBUTS]->(:Point)"),
        before="CREATE (:PsvPoint {psv_issue: 'example', text: 'Shops feed families'})",
    ),
    "stakeholders/add_point_edges": Case([{"added": 1}], exists(ISSUE + "<--()-[:RAISES {makes: 1}]->(:Point)")),
    "schema/await_indexes": Case([]),
    "schema/server_version": Case([{"version": jars.neo4j_version()}]),
    "schema/set_version": Case(
        [],
        exists("(:PsvState {name: 'schema', version: 1})"),
        before="MATCH (schema:PsvState {name: 'schema'}) SET schema.version = 0",
    ),
    "schema/version": Case([{"version": max(migrations.available())}]),
    "signature/add_mentions": Case(
        [{"added": 1}],
        exists(ARGUMENT + "-[:EVOKES {via: 'mention', written: 'Hunting'}]->()"),
        before=f"MATCH {ARGUMENT}-[evokes:EVOKES]->() SET evokes = {{via: 'path'}}",
    ),
    "signature/count_concepts": Case(
        lambda rows: [(r["name"], r["contrast"], r["written_in"]) for r in rows] == [("hunting", -1, [0])]
    ),
    "signature/store_signature": Case([{"stored": 1}], exists(ISSUE + "-[:HAS_PERSPECTIVE {rank: 1}]->()")),
    "stakeholders/add": Case([{"voiced": 1}], exists(f"{ISSUE}<-[:STAKE_IN]-(:Stakeholder)-[:VOICES]->{ARGUMENT}")),
    "stakeholders/add_differences": Case([{"added": 1}], exists(ISSUE + "<--(:Difference)<-[:COUNTS {count: 1}]-()")),
    "stakeholders/add_votes": Case([{"added": 1}], exists(ISSUE + "<--(:Voters)-[:VOTED {agree: 3}]->" + ARGUMENT)),
    "issues/names": Case(lambda rows: (rows[0]["concept"], rows[0]["group"]) == (["hunting"], ["con"])),
    "stakeholders/add_lean_edges": Case([{"added": 1}], exists(ISSUE + "<--()-[:FAVORS]->({name: 'hunting'})")),
    "stakeholders/add_pair_edges": Case([{"added": 1}], exists(ISSUE + "<--()-[:COMPARED_WITH {agreement: 0.5}]->()")),
    "stakeholders/delete": Case([{"deleted": 1}], absent(ISSUE + "<-[:STAKE_IN]-()")),
    "stakeholders/delete_findings": Case(
        [{"deleted": 1}],
        exists(ISSUE + "<-[:STAKE_IN]-(g)-[:VOICES]->() WHERE NOT EXISTS { (g)-[:AGREES_WITH]->() }"),
        f"MATCH {ISSUE}<-[:STAKE_IN]-(g) CREATE (g)-[:AGREES_WITH]->(g)",
    ),
    "stances/set": Case([{"added": 1}], exists(ARGUMENT + "-[:STANCE {value: 1, for: 0.8}]->({name: 'hunting'})")),
    "signature/evoked": Case([{"evoked": [["hunting", 0, False, None, "mention", "Hunting", None]]}]),
}


@pytest.fixture
def transaction(core_graph):
    server = managed_server(SILENT)
    with (
        neo4j.GraphDatabase.driver(server.uri, auth=(server.username, server.password)) as driver,
        driver.session(notifications_min_severity="OFF") as session,
    ):
        transaction = session.begin_transaction()
        yield transaction
        transaction.close()


def run_example(transaction, name):
    query = queries.load(f"pipeline/{name}")
    return transaction.run(query.text, query.examples).data()


def test_every_query_has_an_expectation():
    assert set(queries.names("pipeline")) == {f"pipeline/{name}" for name in CASES}


@pytest.mark.parametrize("name", CASES)
def test_a_query_does_its_job_on_its_example(transaction, name):
    case = CASES[name]
    for step in STEPS[: STEPS.index(name)] if name in STEPS else STEPS:
        run_example(transaction, step)
    transaction.run(case.before)
    rows = run_example(transaction, name)
    assert case.rows(rows) if callable(case.rows) else rows == case.rows, rows
    assert transaction.run(f"RETURN {case.after}").single().value()
