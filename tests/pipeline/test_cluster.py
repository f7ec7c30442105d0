"""Real Dask workers, each a process of its own."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from threading import current_thread

import pytest
from distributed import LocalCluster

import psvgraph
from psvgraph import Argument, Debate, InputError, Progress
from psvgraph.language import kits
from psvgraph.pipeline import cluster, models
from psvgraph.stages.points.matchers import Matchers

VIEWS = ("are wonderful", "cut pollution", "are a waste of money", "ruin parking")
FRAME = ["Trams cut pollution", "Trams waste money"]
DEBATE = Debate(
    "spread",
    "Should we build trams?",
    tuple(Argument(str(n), f"Trams {VIEWS[n % 4]}, says {n}.", "pro" if n % 4 < 2 else "con") for n in range(40)),
)


@pytest.fixture
def scheduler():
    with LocalCluster(n_workers=0, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None) as local:
        yield local


class Assassin(Progress):
    """Kills a worker when the first stances are in."""

    def __init__(self, worker):
        self.worker, self.done_at_kill = worker, None

    @contextmanager
    def stage(self, name, total=None):
        def advance(steps):
            if name == "Predicting stances" and self.done_at_kill is None:
                self.done_at_kill = steps
                self.worker.kill()

        yield advance


def test_workers_need_the_same_weights_and_give_the_same_results_though_one_is_killed(
    core_graph, scheduler, asked, monkeypatch, tmp_path
):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address, "--host", "127.0.0.1"]
    command += ["--no-nanny", "--no-dashboard", "--nthreads", "1", "--memory-limit", "0", "--local-directory", tmp_path]
    workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    monkeypatch.setattr(models, "_TEXTS_AT_ONCE", 2)
    try:
        scheduler.wait_for_workers(2, timeout=120)
        with monkeypatch.context() as here, pytest.raises(InputError, match="Install the same on all"):
            shutil.copytree(kits._FOLDER, tmp_path / "refitted")
            (tmp_path / "refitted/english/small-stance-reader.npz").write_bytes(b"other weights")
            here.setattr(kits, "_FOLDER", tmp_path / "refitted")
            psvgraph.analyze(DEBATE, cluster=scheduler.scheduler_address)
        assassin = Assassin(workers[0])
        spread = psvgraph.analyze(
            DEBATE, concepts=4, points=FRAME, cluster=scheduler.scheduler_address, progress=assassin
        )
    finally:
        for worker in workers:
            worker.kill()
            worker.wait()
    assert (asked, assassin.done_at_kill) == ([], 2)
    psvgraph.delete("spread")
    alone = psvgraph.analyze(DEBATE, concepts=4, points=FRAME)
    psvgraph.delete("spread")
    assert (spread.psv == alone.psv).all()
    assert spread.points == alone.points != ()
    assert (spread.concepts, spread.quotes, spread.findings) == (alone.concepts, alone.quotes, alone.findings)


def test_a_surveys_questions_are_searched_on_the_cluster_with_the_same_result(core_graph, scheduler, monkeypatch):
    questions = [
        replace(DEBATE, name=f"sent-{n}", question=f"Trams, part {n}?", part_of="sent", position=n) for n in (1, 2)
    ]
    searchers, find = [], Matchers.find
    monkeypatch.setattr(Matchers, "find", lambda *given: searchers.append(current_thread().name) or find(*given))
    scheduler.scale(1)
    spread = psvgraph.analyze_survey(questions, concepts=2, cluster=scheduler.scheduler_address)
    psvgraph.delete("sent")
    assert ["Dask" in name for name in searchers] == [True, True]
    alone = psvgraph.analyze(replace(DEBATE, question=questions[0].question), concepts=2)
    psvgraph.delete("spread")
    assert [each.text for each in spread.questions[0].points] == [each.text for each in alone.points] != []


def test_a_cluster_without_workers_or_scheduler_is_explained(core_graph, scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "_NO_WORKER_SECONDS", 0.2)
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 1)
    address = scheduler.scheduler_address
    with pytest.raises(psvgraph.PsvgraphError, match="has no worker"):
        psvgraph.analyze(DEBATE, cluster=address)
    scheduler.close()
    with pytest.raises(InputError, match="No Dask scheduler"):
        psvgraph.analyze(DEBATE, cluster=address)
