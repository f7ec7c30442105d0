import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import urlopen

import psutil
import pytest
import yaml

from psvgraph.graph.connection import connect
from psvgraph.graph.server import jars, process, settings

pytestmark = pytest.mark.slow


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="this system cannot limit a process that runs already")
def test_two_commands_share_one_start_and_data_survives_a_full_disk(bare_home, cli):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: connect(), range(2))
    with first, second:
        first.query("CREATE (:Kept)", write=True)
        assert second.query("MATCH (n:Kept) RETURN count(n) AS n") == [{"n": 1}]
    process.find().rlimit(psutil.RLIMIT_FSIZE, (0, 0))  # No write of this process reaches the disk any more.
    assert "the disk is full" in cli("query", "--write", "CREATE (:Kept)").stderr
    result = cli("query", "MATCH (n:Kept) RETURN count(n) AS n", "--format", "json")
    assert json.loads(result.stdout) == [{"n": 1}]
    assert "is restarted" in result.stderr
    assert "has stopped" in cli("db", "stop").stdout
    assert process.find() is None


def test_a_reused_process_number_is_left_alone(bare_home):
    (settings.folder() / "pid").write_text(str(os.getpid()))
    assert process.stop() is False


def test_only_a_port_that_is_taken_changes(bare_home):
    before = settings.configure(settings.folder())
    with socket.create_server((settings.HOST, before.bolt_port)):
        after = settings.configure(settings.folder())
    assert after.bolt_port != before.bolt_port
    assert after.http_port == before.http_port


def test_the_server_is_private_and_serves_browser(graph, cli):
    status = json.loads(cli("db", "status", "--format", "json").stdout)
    listening = [link.laddr.ip for link in process.find().net_connections() if link.status == "LISTEN"]
    assert {address.removeprefix("::ffff:") for address in listening} == {"127.0.0.1"}
    with urlopen(status["browser_url"]) as page:
        assert b"Neo4j Browser" in page.read()
    if os.name == "posix":
        assert Path(status["password_file"]).stat().st_mode & 0o077 == 0
        assert os.getsid(process.find().pid) != os.getsid(0)


def test_the_logs_of_transactions_take_no_room_in_advance(graph):
    assert max(each.stat().st_size for each in settings.folder().glob("data/transactions/*/neostore.*")) < 100e6


def test_docker_compose_has_the_locked_version():
    compose = yaml.safe_load((Path(__file__).parents[3] / "docker-compose.yml").read_text())
    assert compose["services"]["neo4j"]["image"] == f"neo4j:{jars.neo4j_version()}-community"
