import json
import socket

import pytest

from psvgraph.graph import migrations
from psvgraph.graph.connection import connect
from psvgraph.graph.server import process, settings
from psvgraph.support.errors import DatabaseError


@pytest.fixture
def own_server(graph, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", process.running().bolt_uri)
    monkeypatch.setenv("NEO4J_PASSWORD", settings.password())


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [
        ("NEO4J_PASSWORD", "neo4j", "Check NEO4J_USERNAME and NEO4J_PASSWORD"),
        ("NEO4J_DATABASE", "absent", "Check NEO4J_DATABASE"),
        ("NEO4J_URI", "bolt://neo4j:secret@127.0.0.1:0", "not a Neo4j address"),
        ("NEO4J_URI", "bolt://127.0.0.1:{closed}", "Could not reach"),
        ("NEO4J_URI", "bolt://127.0.0.1:{http}", "Could not reach"),
    ],
)
def test_a_wrong_setting_is_explained(own_server, monkeypatch, variable, value, message):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ports = {"closed": closed.getsockname()[1], "http": process.running().http_port}
        monkeypatch.setenv(variable, value.format(**ports))
        with pytest.raises(DatabaseError, match=message) as caught:
            connect()
    assert "secret" not in str(caught.value)


def test_a_users_own_server_is_never_stopped(own_server, cli):
    assert "neither starts nor stops" in cli("db", "stop").stdout
    status = json.loads(cli("db", "status", "--format", "json").stdout)
    assert (status["running"], status["managed"]) == (True, False)


def test_a_newer_schema_is_refused(graph):
    shift = "MATCH (schema:PsvState {name: 'schema'}) SET schema.version = schema.version + $by"
    graph.query(shift, {"by": 1}, write=True)
    try:
        with pytest.raises(DatabaseError, match="newer psvgraph"):
            connect()
    finally:
        graph.query(shift, {"by": -1}, write=True)


def test_a_server_that_is_old_or_writes_wrong_types_is_refused():
    for version in ("5.26.4", "5.26.12", "5.27-aura", "2025.03.0", "2026.01.0"):
        migrations.require_supported(version)
    for version in ("5.9.0", "5.26.0", "5.26.3", "2025.01.0", "2025.02.0"):
        with pytest.raises(DatabaseError, match="or later"):
            migrations.require_supported(version)


def test_a_transaction_that_raises_stores_nothing(graph):
    with pytest.raises(KeyError), graph.transaction() as transaction:
        transaction.run("pipeline/conceptnet/add_concepts", names=["zz rolled back"])
        raise KeyError
    assert graph.query("MATCH (c:PsvConcept {name: 'zz rolled back'}) RETURN c") == []


def test_every_value_becomes_json(graph):
    [row] = graph.query(
        "CREATE path = (a:Scratch {day: date('2020-01-02')})-[:TO]->(b:Scratch) "
        "RETURN path, 0.0 / 0.0 AS nan, duration('P1D') AS span",
        write=True,
    )
    graph.query("MATCH (n:Scratch) DETACH DELETE n", write=True)
    assert json.loads(json.dumps(row, allow_nan=False)) == row
    assert row["path"]["nodes"][0]["properties"] == {"day": "2020-01-02"}
    assert (row["path"]["relationships"][0]["type"], row["nan"], row["span"]) == ("TO", None, "P1D")
