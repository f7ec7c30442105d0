"""Models from a hub that misbehaves. Jars and ConceptNet are in tests/test_download.py."""

import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

WEIGHTS = bytes(range(256)) * 64
# The hub's client reads HF_ENDPOINT when it is imported, so this takes a new Python.
FETCH = f"""
from psvgraph.support import SILENT, DownloadError
from psvgraph.language.networks.hub import PINNED, model_file

PINNED["some/model"] = "0" * 40, dict(weights="{hashlib.sha256(WEIGHTS).hexdigest()}")
for _ in range(3):
    try:
        print(model_file("some/model", "weights", SILENT))
    except DownloadError as error:
        print(error)
model_file("some/model", "weights", SILENT).write_bytes(b"damaged on the disk")
print(model_file("some/model", "weights", SILENT))
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", hashlib.sha256(WEIGHTS).hexdigest())
        if self.command == "HEAD":
            self.send_header("Content-Length", str(len(WEIGHTS)))
        self.end_headers()

    def do_GET(self):
        if not self.path.endswith(f"/{'0' * 40}/weights"):
            return self.send_error(404)
        self.do_HEAD()
        self.wfile.write(self.server.bodies.pop(0))

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_a_model_that_arrives_short_or_changed_or_is_damaged_later_is_fetched_again(hub, tmp_path):
    hub.bodies = [WEIGHTS[:100], WEIGHTS[::-1], WEIGHTS, WEIGHTS]
    variables = {name: value for name, value in os.environ.items() if not name.startswith("HF_")} | {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(tmp_path),
        "HF_HUB_DISABLE_SYMLINKS": "1",  # as on Windows
        "PSVGRAPH_CACHE": str(tmp_path),
        "no_proxy": "127.0.0.1",
    }
    run = subprocess.run([sys.executable, "-c", FETCH], env=variables, capture_output=True, text=True, check=True)
    short, changed, _, file = run.stdout.splitlines()
    assert "Could not download weights of the model some/model" in short
    assert "wrong SHA-256 sum" in changed
    assert Path(file).read_bytes() == WEIGHTS
