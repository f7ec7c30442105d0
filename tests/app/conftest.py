import re
import signal
import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def link(core_graph, tmp_path_factory):
    """Of a workbench that runs as a user starts it."""
    command, folder = [sys.executable, "-m", "psvgraph", "app", "--no-open"], tmp_path_factory.mktemp("workbench")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder) as process:
        yield re.search(r"http://\S+", process.stdout.readline())[0]
        process.send_signal(signal.SIGINT)
    assert not list(folder.iterdir())
