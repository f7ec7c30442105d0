"""This kills the server that all tests share. It keeps its Bolt port, so the open `graph` finds it again."""

import socket
import time

import psvgraph
from psvgraph.graph.server import process, settings
from tests.faults.issue import analyze, stored


def test_a_killed_server_comes_back_with_its_data_though_a_port_was_taken(expected, backup, graph, cli):
    psvgraph.restore(backup)
    run = analyze("--choose-again", hold_at="pipeline/issues/delete_unused_concepts").held()
    before, server = process.running(), process.find()
    server.kill()
    assert "The connection to Neo4j was lost" in run.release().fails()
    while process._is_alive(server):
        time.sleep(0.01)
    assert "not running" in cli("db", "status").stdout
    with socket.create_server((settings.HOST, before.http_port)):
        assert "psvgraph db stop" in analyze().succeeds()
    assert process.running().http_port != before.http_port
    assert stored() == expected
    assert graph.query("MATCH (issue:Issue {name: 'ferries'}) RETURN count(issue) AS n") == [{"n": 1}]
