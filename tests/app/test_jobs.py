import time
from functools import partial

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
