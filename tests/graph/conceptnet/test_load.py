import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from psvgraph.graph.conceptnet import core, load, revision, store
from psvgraph.graph.conceptnet.dump import Edge
from psvgraph.graph.conceptnet.relations import RELATIONS
from psvgraph.graph.core_file import core_file
from psvgraph.support.errors import InputError
from psvgraph.support.progress import SILENT, Progress
from scripts.pack_conceptnet import pack

ROWS = [
    ("/r/IsA", "/c/en/zzq_big_dog/n/wn/animal", "/c/en/zzq_pet"),
    ("/r/IsA", "/c/en/zzq_big_dog", "/c/en/zzq_pet/n"),
    ("/r/dbpedia/knownFor", "/c/en/zzq_big_dog", "/c/en/zzq_pet"),
    ("/r/Synonym", "/c/en/zzq_pet", "/c/fr/animal"),
    ("/r/Synonym", "/c/en/zzq_pet/n", "/c/en/zzq_pet/v"),
    ("/r/Evokes", "/c/en/zzq_pet", "/c/en/zzq_big_dog"),
    ("/r/IsA", "/c/en/zzq_pet"),
]
DUMP = "".join("\t".join(("/a/x", *row, "{}")) + "\n" for row in ROWS).encode()


@pytest.fixture(autouse=True)
def tidy(graph):
    yield
    graph.query("MATCH (c:Concept) WHERE c.name STARTS WITH 'zzq' DETACH DELETE c", write=True)
    graph.query("MATCH (a:Argument {id: 'zzq'}) DELETE a", write=True)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "edges.csv").write_bytes(DUMP)
    return tmp_path / "edges.csv"


def stored(graph):
    rows = graph.query("MATCH (a:PsvConcept)-[r]->(b) WHERE a.name STARTS WITH 'zzq' RETURN a.name, type(r), b.name")
    return sorted(Edge(*row.values()) for row in rows)


def test_a_load_accounts_for_every_row(graph, cli, file):
    file.write_bytes(gzip.compress(DUMP))
    result = cli("conceptnet", "load", file, "--format", "json")
    left_out = {"not_english": 1, "self_loop": 1, "unknown_relation": 1, "malformed": 1}
    counts = {"read": 7, "kept": 3, "added": 2, "left_out": left_out, "first_malformed_line": 7}
    assert json.loads(result.stdout) == counts
    assert stored(graph) == [("zzq big dog", type, "zzq pet") for type in ("DBPEDIA_KNOWN_FOR", "IS_A")]


def test_loading_again_changes_nothing(graph, file):
    before = revision(graph)
    load(graph, file)
    after = revision(graph)
    assert load(graph, file).added == 0
    assert before != after == revision(graph)


def test_a_load_claims_text_concepts_and_leaves_foreign_nodes_alone(graph, file):
    graph.query(
        "CREATE (:Concept {name: 'zzq pet'}), (:Argument {id: 'zzq'}), "
        "(:Concept:PsvConcept {name: 'zzq pet', source: 'text'})",
        write=True,
    )
    load(graph, file)
    assert graph.query(
        "MATCH (c:Concept {name: 'zzq pet'}) RETURN c.source AS source, COUNT { (c)--() } AS n ORDER BY n"
    ) == [{"source": None, "n": 0}, {"source": "conceptnet", "n": 2}]
    assert graph.query("MATCH (a:Argument {id: 'zzq'}) RETURN labels(a) AS l") == [{"l": ["Argument"]}]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "no English"), (b"a,b\n", "1 malformed"), (gzip.compress(DUMP)[:-20], "cut")],
)
def test_a_file_that_is_no_dump_is_refused(graph, file, content, message):
    file.write_bytes(content)
    with pytest.raises(InputError, match=message):
        load(graph, file)
    assert stored(graph) == []


def test_two_commands_finish_an_interrupted_core(graph, monkeypatch):
    class Interrupting(Progress):
        @contextmanager
        def stage(self, name, total=None):
            yield lambda steps: 1 / 0

    monkeypatch.setattr(store, "BATCH_EDGES", 2)
    edges = [Edge(f"zzq {number} {revision(graph)}", "IS_A", "zzq hub") for number in range(9)]
    with pytest.raises(ZeroDivisionError):
        core.load_packed(graph, pack(edges), Interrupting())
    assert stored(graph) == edges[:2]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: core.load_packed(graph, pack(edges), SILENT), range(2)))
    core.load_packed(graph, pack(edges), Interrupting())
    assert stored(graph) == edges


def test_the_core_is_small_and_has_the_words_of_debates():
    packed = core_file().read_bytes()
    edges = core.unpack(packed)
    assert len(packed) <= 4_000_000
    assert len(set(edges)) == len(edges) >= 200_000
    assert {edge.type for edge in edges} <= RELATIONS.keys()
    assert {"poaching", "deterrence", "capital punishment", "retribution"} <= store.names(edges)


def test_a_new_store_has_the_whole_core_and_knows_it(graph, monkeypatch):
    monkeypatch.setattr(store, "add", None)
    core.ensure_core(graph)
    edges = core.unpack(core_file().read_bytes())[::500]
    found = """UNWIND $edges AS edge
        MATCH (:PsvConcept:Concept {name: edge[0], source: 'conceptnet'})-[tie]->(:PsvConcept {name: edge[2]})
        WHERE type(tie) = edge[1] RETURN count(*) AS edges"""
    assert graph.query(found, {"edges": [list(each) for each in edges]}) == [{"edges": len(edges)}]
