import gzip
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from psvgraph.graph.conceptnet import loader
from psvgraph.graph.server import jars
from psvgraph.language.networks import hub
from psvgraph.support.download import Remote, download
from psvgraph.support.errors import DownloadError
from psvgraph.support.progress import SILENT

BODY = bytes(range(256)) * 1024
SUM = hashlib.sha256(BODY).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if "missing" in self.path:
            return self.send_error(404)
        resumes = "Range" in self.headers and "whole" not in self.path
        start = int(self.headers["Range"][6:-1]) if resumes else 0
        body = self.server.body
        if start >= len(body):
            return self.send_error(416)
        self.server.asked.append((self.path, self.headers["Authorization"]))
        self.server.starts.append(start)
        self.send_response(206 if resumes else 200)
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        self.wfile.write(body[start : start + (len(body) + 1) // 2] if "breaks" in self.path else body[start:])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.starts, server.url = [], f"http://127.0.0.1:{server.server_port}"
        server.body, server.asked = BODY, []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def fetch(url, target, sha256=SUM):
    return download("a file", [Remote(url, target, sha256, len(BODY))], SILENT)[0]


def test_a_broken_download_resumes_and_is_not_fetched_twice(site, tmp_path):
    for _ in range(2):
        file = fetch(f"{site.url}/breaks", tmp_path / "file", SUM)
    assert file.read_bytes() == BODY
    assert site.starts == [0, len(BODY) // 2]


def test_a_server_that_cannot_resume_sends_the_whole_file(site, tmp_path):
    (tmp_path / "file.part").write_bytes(BODY[:100])
    assert fetch(f"{site.url}/whole", tmp_path / "file", SUM).read_bytes() == BODY


@pytest.mark.parametrize(("path", "message"), [("file", "wrong SHA-256"), ("missing", "HTTP 404")])
def test_a_failed_download_leaves_no_file(site, tmp_path, path, message):
    with pytest.raises(DownloadError, match=message):
        fetch(f"{site.url}/{path}", tmp_path / "file", "0" * 64)
    assert not (tmp_path / "file").exists()


def test_loading_with_no_file_downloads_the_dump(site, graph, cli, tmp_path, monkeypatch):
    rows = b"/a/x\t/r/IsA\t/c/fr/chat\t/c/fr/animal\t{}\n" * 9000
    rows += b"/a/x\t/r/IsA\t/c/en/zzq_fetched\t/c/en/zzq_download\t{}\n"
    site.body = gzip.compress(rows, compresslevel=0)  # Large enough that a broken download keeps a part.
    monkeypatch.setenv("PSVGRAPH_CACHE", str(tmp_path))
    monkeypatch.setattr(loader, "DUMP_URL", f"{site.url}/breaks.csv.gz")
    monkeypatch.setattr(loader, "DUMP_BYTES", len(site.body))
    monkeypatch.setattr(loader, "DUMP_SHA256", hashlib.sha256(site.body).hexdigest())
    result = cli("conceptnet", "load")
    assert result.exit_code == 0, result.output
    assert site.starts[-1] > 0
    loaded = "MATCH (a:Concept {name: 'zzq fetched'})-[:IS_A]->(b) DETACH DELETE a, b RETURN count(*) AS edges"
    assert graph.query(loaded, write=True) == [{"edges": 1}]


def test_a_damaged_jar_is_fetched_again(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PSVGRAPH_CACHE", str(tmp_path))
    jar = jars.Jar(SUM, "org.example", "thing", "1.0")
    monkeypatch.setenv("PSVGRAPH_MAVEN_URL", site.url)
    jars.fetch([jar], SILENT)[0].write_bytes(BODY[:100])
    assert jars.fetch([jar], SILENT)[0].read_bytes() == BODY


@pytest.mark.parametrize("artifact", ["changed", "missing"])
def test_a_jar_that_cannot_be_had_whole_is_refused(site, tmp_path, monkeypatch, artifact):
    monkeypatch.setenv("PSVGRAPH_CACHE", str(tmp_path))
    jar = jars.Jar("0" * 64, "org.example", artifact, "1.0")
    monkeypatch.setenv("PSVGRAPH_MAVEN_URL", site.url)
    with pytest.raises(DownloadError, match=f"{artifact}-1.0.jar"):
        jars.fetch([jar], SILENT)
    assert not list(tmp_path.rglob("*.jar"))


@pytest.mark.parametrize("part", [BODY, BODY[::-1], BODY[:100][::-1]], ids=["whole", "changed", "a changed start"])
def test_what_an_earlier_run_left_is_checked_and_never_stands_in_the_way(site, tmp_path, part):
    (tmp_path / "file.part").write_bytes(part)
    assert fetch(f"{site.url}/file", tmp_path / "file").read_bytes() == BODY


def test_a_model_comes_whole_from_the_mirror_with_no_token_and_as_a_plain_file(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PSVGRAPH_CACHE", str(tmp_path))
    monkeypatch.setenv("HF_ENDPOINT", site.url)
    monkeypatch.setenv("HF_TOKEN", "hf_stale")
    monkeypatch.delenv("HF_HUB_DISABLE_XET", raising=False)
    monkeypatch.setitem(hub.PINNED, "some/model", ("0" * 40, {"weights": (SUM, len(BODY))}))
    (file,) = hub.fetch_models(["some/model"], SILENT)
    assert file.read_bytes() == BODY
    assert site.asked == [(f"/some/model/resolve/{'0' * 40}/weights", None)]
    assert not any(each.is_symlink() for each in tmp_path.rglob("*"))


def test_a_disk_that_takes_no_more_is_named(site, tmp_path):
    (tmp_path / "file.part").symlink_to("/dev/full")
    with pytest.raises(DownloadError, match="Check the free space"):
        fetch(f"{site.url}/file", tmp_path / "file")
