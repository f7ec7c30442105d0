import time
from functools import partial
from types import SimpleNamespace

import pytest

from psvgraph.app import worker
from psvgraph.app.jobs import Job, Jobs


@pytest.mark.slow
def test_a_run_that_fails_erases_what_it_took_in(tmp_path):
    jobs, erased = Jobs(), []
    work = partial(worker.analyze, tmp_path / "gone.csv", {}, {}, {})
    jobs.start(job := Job("Analysing", work, str, "", erase=lambda: erased.append(job.state)))
    while not job.is_over:
        time.sleep(0.05)
    jobs.close()
    assert (job.state, erased) == ("failed", ["running"])


def test_of_two_stages_at_once_the_later_is_shown_and_then_the_other_again():
    sent = []
    relay = worker._Relay(SimpleNamespace(send=sent.append))
    with relay.stage("Finding", 4) as advance:
        with relay.stage("Aligning"):
            advance(1)
        advance(1)
    assert sent == [("stage", "Finding"), ("stage", "Aligning"), ("stage", "Finding"), ("share", 0.5)]
