"""`psvgraph db scrub`, on real servers in a home of its own."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from psvgraph.graph.connection import connect
from psvgraph.graph.server import process, settings

# Neo4j packs a short string into 4 to 7 bits a letter unless it has a rare character, and even then it shifts the bits.
SHORT, LONG = "zanzibrook 北", "quillfeather says that the buses are late, and has said so for years. " * 3
SECRETS = ("zanzibrook", "quillfeather", "SecretColumn")
VALUES = """{
    bytes: $bytes, huge: $huge, numbers: [1.5, -0.0], most: 9223372036854775807, flags: [true], none: [], words: ['é'],
    day: date('1066-10-14'), clock: time('12:00:00.123456789-03:30'), local: localdatetime('1960-01-01T00:00:00.1'),
    offset: datetime('2020-01-01T00:00:00.123456789Z'), zone: datetime('2020-10-25T02:30+01:00[Europe/Berlin]'),
    both: [datetime('2020-01-01T00:00Z'), datetime('2020-01-01T00:00[UTC]')],
    span: duration({months: -1, days: 2, seconds: -3, nanoseconds: 4}),
    place: point({longitude: 1, latitude: 2, height: 3}), places: [point({x: 1, y: 2})]
}"""
PARAMETERS = {"bytes": bytes(range(256)), "huge": "Many words, 😀. " * 300_000}
SCHEMA = "SHOW INDEXES YIELD createStatement, state ORDER BY createStatement"


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("PSVGRAPH_HOME", str(tmp_path / "José at home"))
    yield tmp_path
    process.stop()


def secrets_in(home):
    contents = [file.read_bytes() for file in home.rglob("*") if file.is_file()]
    return {word for word in SECRETS for bits in spellings(word) if any(bits in content for content in contents)}


def spellings(word):
    yield word.encode("utf-16-le")
    for shift in range(8):
        yield (int.from_bytes(word.encode(), "little") << shift).to_bytes(len(word) + 1, "little")[1:-1]


def servers_in(folder):
    return [each for each in psutil.process_iter(["cmdline"]) if f"--config-dir={folder}" in str(each.info["cmdline"])]


def wait_for(condition, command):
    while not condition():
        assert command.poll() is None, command.communicate()
        time.sleep(0.02)


def start_scrub():
    command = [sys.executable, "-m", "psvgraph", "db", "scrub"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def write_late():
    with connect() as graph:
        graph.query("CREATE (:Late)", write=True)


@pytest.mark.slow
def test_deleted_words_go_and_all_else_stays_though_the_first_try_is_killed(bare_home):
    with connect() as graph:
        graph.query("CREATE CONSTRAINT mine FOR (n:Mine) REQUIRE n.day IS UNIQUE", write=True)
        graph.query("CREATE FULLTEXT INDEX words FOR (n:Issue|Mine) ON EACH [n.name, n.text]", write=True)
        graph.query(f"CREATE (n:Mine:`Odd label` {VALUES})-[:`odd type` {VALUES}]->()-[:BACK]->(n)", PARAMETERS, True)
        graph.query(
            "MATCH (n:Mine) CREATE (:Issue {name: $short, text: $long, SecretColumn: [$long]})-[:R {t: $long}]->(n)",
            {"short": SHORT, "long": LONG},
            write=True,
        )
        graph.query("MATCH (gone:Issue) DETACH DELETE gone", write=True)
        graph.query("CALL db.awaitIndexes()")
        schema = graph.query(SCHEMA)
    sign_in = settings.password(), process.running()
    assert secrets_in(bare_home) == set(SECRETS)

    with start_scrub() as killed:
        wait_for(lambda: len(servers_in(settings.scrub_folder())) == 2, killed)
        killed.kill()
    left_running = servers_in(settings.scrub_folder())
    with start_scrub() as scrub, ThreadPoolExecutor() as pool:
        wait_for(lambda: set(servers_in(settings.scrub_folder())) - set(left_running), scrub)
        late = pool.submit(write_late)
        assert "no longer hold" in scrub.communicate()[0]
        late.result()

    assert secrets_in(bare_home) == set()
    assert not settings.scrub_folder().exists()
    assert servers_in(bare_home) == [process.find()]
    assert (settings.password(), process.running()) == sign_in
    with connect() as graph:
        assert graph.query(SCHEMA) == schema
        assert graph.query(
            f"""MATCH (n:Mine&`Odd label`)-[edge:`odd type`]->(:!%)-[:BACK]->(n), (:Late)
            WITH n, edge, {VALUES} AS values
            RETURN [key IN keys(values) WHERE NOT coalesce(n[key] = values[key] = edge[key], false)] AS changed""",
            PARAMETERS,
        ) == [{"changed": []}]


@pytest.mark.parametrize(
    ("stores", "kept"),
    [
        ({"data": "old", "scrub/new/data": "half"}, "old"),
        ({"scrub/discarded": "old", "scrub/new/data": "new"}, "new"),
        ({"scrub/discarded": "old", "data": "new"}, "new"),
    ],
    ids=["while copying", "between the two moves", "while deleting"],
)
def test_a_scrub_that_was_killed_leaves_one_whole_store(own_home, stores, kept):
    for place, name in stores.items():
        (settings.folder() / place / name).mkdir(parents=True)
    process.stop()
    assert [each.name for each in (settings.folder() / "data").iterdir()] == [kept]
    assert not settings.scrub_folder().exists()


def test_only_a_managed_store_that_exists_is_scrubbed(own_home, cli):
    assert "There is no database to scrub" in cli("db", "scrub").stderr
    result = cli("db", "scrub", env={"NEO4J_URI": "bolt://localhost:7687"})
    assert (result.exit_code, "whose files psvgraph cannot rewrite" in result.stderr) == (1, True)
