"""Who gets in, and where an upload may land."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
import requests

from psvgraph import InputError
from psvgraph.app import uploads
from psvgraph.app.words import plainly


@pytest.fixture(scope="module")
def http(core_graph):
    with requests.Session() as session:
        session.trust_env = False
        yield session


def test_only_the_link_on_its_own_host_from_its_own_pages_gets_in(http, link):
    root = f"http://{urlsplit(link).netloc}"
    assert urlsplit(link).hostname == "127.0.0.1" and http.get(link).status_code == 200
    assert http.post(f"{link}uploads", headers={"Origin": root}).status_code == 200
    for address in (root, f"{root}/static/app.js", f"{link[:-2]}/"):
        assert http.get(address).status_code == 403
    for headers in ({"Host": "example.org"}, {"Origin": "https://example.org"}, {"Sec-Fetch-Site": "same-site"}):
        assert http.get(link, headers=headers).status_code == 403
        assert http.post(f"{link}uploads", headers=headers).status_code == 403


def test_a_problem_is_told_in_plain_words_with_no_path(http, link, home):
    id = http.post(f"{link}uploads").json()["id"]
    http.put(f"{link}uploads/{id}", params={"name": "photo.csv"}, data=b"\0\1\2" * 9)
    for address, words in ((f"plan/{id}", "photo.csv is not a text file."), ("frame?name=gone", "no issue named")):
        page = http.get(link + address).text
        assert words in page and not any(each in page for each in ("`", " --", str(home)))


def test_advice_for_the_terminal_is_left_out():
    error = InputError("There is no column 'a'. Look again.", "Give {group_by} another. Run `psvgraph list`.")
    assert plainly(error) == "There is no column 'a'. Look again."


def add(upload, name, content=b"text"):
    async def pieces():
        yield content

    with ThreadPoolExecutor() as pool:  # The browser of other tests has an event loop in this thread.
        pool.submit(asyncio.run, upload.add(name, pieces())).result()


@pytest.mark.parametrize(
    "name", ["../../a.csv", "/tmp/a.csv", "..\\..\\a.csv", "C:a.csv", "nul.csv", "é" * 900 + ".csv", "a\0.csv"]
)
def test_whatever_a_file_is_called_it_stays_in_its_folder(tmp_path, name):
    add(upload := uploads.Upload(tmp_path / "one" / "two"), name)
    (file,) = [each for each in tmp_path.rglob("*") if each.is_file()]
    assert file == upload.source and file.is_relative_to(upload.folder / "files") and file.suffix == ".csv"


def test_an_upload_past_its_limit_is_refused_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_FILE_BYTES", 3)
    with pytest.raises(InputError, match="too much"):
        add(uploads.Upload(tmp_path), "a.csv")
    assert not list((tmp_path / "files").iterdir())
