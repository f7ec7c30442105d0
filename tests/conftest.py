"""The tests share one real Neo4j, in a home of their own. It starts when the first test needs it.

With `--quick`, the tests that use it or a browser are left out, and so are those marked `slow`.
For repeated runs, set PSVGRAPH_TEST_HOME to a folder: it is kept, and its server is left running.
"""

import os
import shutil

import pytest
from click.testing import CliRunner

import psvgraph
from psvgraph.graph.server import process, settings

pytest_plugins = ["tests.trams"]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Run only the tests that need no server, model or browser.")


def pytest_ignore_collect(collection_path, config):
    """All of these are slow, and some even to import."""
    return (config.getoption("--quick") and collection_path.name in ("faults", "training")) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        slow = [
            each for each in items if each.get_closest_marker("slow") or {"graph", "chromium"} & {*each.fixturenames}
        ]
        config.hook.pytest_deselected(items=slow)
        items[:] = [each for each in items if each not in slow]


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory, pytestconfig):
    kept = os.environ.get("PSVGRAPH_TEST_HOME")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PSVGRAPH_HOME", kept or str(tmp_path_factory.mktemp("home") / "with spaces"))
        for variable in [name for name in os.environ if name.startswith(("NEO4J_", "OPENAI_"))]:
            patch.delenv(variable)
        if pytestconfig.getoption("--quick"):  # No folder can be made there, so a test that lacks its mark fails.
            patch.setenv("PSVGRAPH_CACHE", os.devnull)
        yield os.environ["PSVGRAPH_HOME"]
        if not kept:
            process.stop()


@pytest.fixture(scope="session")
def graph(home):
    """The database."""
    from psvgraph.graph.connection import connect

    with connect() as graph:
        yield graph


@pytest.fixture(scope="session")
def core_graph(graph):
    """The database, with the ConceptNet core."""
    from psvgraph.graph.conceptnet import ensure_core

    ensure_core(graph)
    return graph


@pytest.fixture(scope="session")
def cli(home):
    """Runs `psvgraph` in this process: `cli("db", "status")`. What would be a traceback fails the test."""
    from psvgraph.cli.main import main

    def run(*arguments, **options):
        return CliRunner().invoke(main, [str(item) for item in arguments], catch_exceptions=False, **options)

    return run


@pytest.fixture(scope="session")
def demo_run(cli, core_graph, tmp_path_factory):
    """What `psvgraph demo` printed, and the folder that it wrote."""
    folder = tmp_path_factory.mktemp("demo")
    result = cli("demo", "--out", folder)
    assert result.exit_code == 0, result.output
    return result, folder


@pytest.fixture(scope="session")
def demo(demo_run):
    """The demo's analysis. Tests share it, so none may change or regroup that issue."""
    return psvgraph.load("demo")


@pytest.fixture(scope="session")
def chromium():
    """A headless browser: the Chromium on PATH, or else Playwright's own."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=["--disable-background-networking"],
        )
        yield browser
        browser.close()


@pytest.fixture
def chat(monkeypatch, tmp_path):
    """A chat server on this machine, which the client is pointed at. No answers are kept yet."""
    from psvgraph.chat import answers
    from tests.chat_server import KEY, ChatServer

    monkeypatch.setattr(answers, "file", lambda: tmp_path / "answers.sqlite")
    with ChatServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield server
        server.shutdown()


@pytest.fixture
def asked(monkeypatch):
    """The (text, concept) pairs that the real model is asked from now on."""
    from psvgraph.stages.stance.choice import open_model

    model, pairs = open_model("local"), []
    predict = model.predict

    def recording(cases, *embedder):
        pairs.extend((case.text, concept) for case in cases for concept in case.concepts)
        return predict(cases, *embedder)

    monkeypatch.setattr(model, "predict", recording)
    return pairs


@pytest.fixture
def bare_home(tmp_path, monkeypatch):
    """Another home, whose server starts with an empty store. Writing ConceptNet into it would take longer."""
    monkeypatch.setenv("PSVGRAPH_HOME", str(tmp_path / "José at home"))
    (settings.folder() / "data" / "databases" / "neo4j").mkdir(parents=True)
    yield tmp_path
    process.stop()
