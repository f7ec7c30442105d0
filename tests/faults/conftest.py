import multiprocessing.forkserver
from pathlib import Path

import pytest

import psvgraph
from tests.faults import issue
from tests.faults.command import CONTEXT


def pytest_collection_modifyitems(items):
    """These tests go last. They restart the server, which is then slow for a while."""
    items.sort(key=lambda item: item.path.parent == Path(__file__).parent)


@pytest.fixture(scope="package")
def forkserver(home):
    CONTEXT.set_forkserver_preload(["tests.faults.preloaded"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
        multiprocessing.forkserver.ensure_running()
    yield
    multiprocessing.forkserver._forkserver._stop()  # It holds the models, and has no public way to end.


@pytest.fixture(scope="package")
def undisturbed_run(forkserver, core_graph, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("undisturbed"))
        issue.write_debate()
        issue.analyze().succeeds()
        stored, backup = issue.stored(), Path("ferries.backup").absolute()
        psvgraph.backup(backup, only=["ferries"])
        issue.forget()
    return stored, backup


@pytest.fixture
def expected(undisturbed_run):
    """What a run with no fault stores."""
    return undisturbed_run[0]


@pytest.fixture
def backup(undisturbed_run):
    return undisturbed_run[1]


@pytest.fixture(autouse=True)
def folder(undisturbed_run, tmp_path, monkeypatch):
    """Each test starts in a folder with the debate, and leaves no command running and no issue stored."""
    monkeypatch.chdir(tmp_path)
    issue.write_debate()
    others = set(multiprocessing.active_children())
    yield
    for command in set(multiprocessing.active_children()) - others:
        command.kill()
        command.join()
    issue.forget()
