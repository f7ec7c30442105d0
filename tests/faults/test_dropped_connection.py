import threading

import pytest

from psvgraph.graph import queries
from psvgraph.graph.server import process, settings
from tests.faults.issue import analyze, stored, written
from tests.faults.proxy import Proxy


@pytest.fixture
def proxy(graph):
    with Proxy(process.running().bolt_port) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,)).start()
        yield proxy
        proxy.shutdown()


def test_a_write_whose_answer_is_lost_is_reported_and_never_made_twice(proxy, expected):
    through = {"NEO4J_URI": proxy.uri, "NEO4J_PASSWORD": settings.password()}
    for query in ("pipeline/issues/add_arguments", "pipeline/issues/publish"):
        proxy.cut_after = queries.load(query).text[-60:].encode()
        assert "or lost the connection" in analyze(environment=through).fails()
    assert "is up to date" in analyze(environment=through).succeeds()
    assert stored() == expected
    assert written() == expected[0]
