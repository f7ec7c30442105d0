"""What differs on other systems, played on this one."""

import os
import ssl

import psutil
import pytest
import truststore

from psvgraph import DatabaseError
from psvgraph.graph.address import aura_warning
from psvgraph.graph.server import java, process, settings
from psvgraph.support.download import system_certificates


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PSVGRAPH_HOME", str(tmp_path))
    settings.folder().mkdir()
    return tmp_path


def test_java_is_given_the_real_place_of_a_redirected_jar(folder):
    (folder / "named").symlink_to(folder / "real")
    java._java(settings.folder() / "a.args", [folder / "named" / "a.jar"])
    assert f"real{os.sep}a.jar" in (settings.folder() / "a.args").read_text()


def test_a_path_outside_the_code_page_gets_advice(folder, monkeypatch):
    monkeypatch.setattr(java, "_ENCODING", "cp1252")
    with pytest.raises(DatabaseError, match=r"'北' in its path.*PSVGRAPH_CACHE"):
        java._java(settings.folder() / "a.args", [folder / "北" / "a.jar"])


def test_a_process_that_cannot_be_read_is_passed_over(folder, monkeypatch):
    def cmdline(self):
        raise SystemError("<built-in function proc_cmdline> returned a result with an exception set")

    monkeypatch.setattr(psutil.Process, "cmdline", cmdline)
    assert process.stop() is False


@pytest.mark.parametrize(("host", "warned"), [("example.databases.neo4j.io", True), ("localhost", False)])
def test_the_limit_of_aura_free_is_named_by_the_address_alone(monkeypatch, host, warned):
    monkeypatch.setenv("NEO4J_URI", f"neo4j+s://{host}")
    assert ["400,000" in each for each in aura_warning()] == [True] * warned


def test_downloads_use_the_systems_certificates_and_other_code_does_not_have_to():
    before = ssl.SSLContext
    with system_certificates():
        assert ssl.SSLContext is truststore.SSLContext
    assert ssl.SSLContext is before
