import pytest

from psvgraph.language.english.model import fetch_model
from psvgraph.support.errors import DownloadError
from psvgraph.support.progress import SILENT


def test_a_failed_download_says_what_to_do_and_leaves_no_model(tmp_path, monkeypatch):
    monkeypatch.setenv("PSVGRAPH_CACHE", str(tmp_path / "cache"))
    with pytest.raises(DownloadError, match="spacy download en_core_web_sm"):
        fetch_model(SILENT, channel=(tmp_path / "empty-channel").as_uri())
    assert [path for path in (tmp_path / "cache" / "spacy").iterdir() if path.is_dir()] == []
