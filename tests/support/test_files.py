import errno
import os
import stat

import pytest

from psvgraph.chat import answers
from psvgraph.pipeline.startup import family_lock
from psvgraph.report.browser import write_kit
from psvgraph.support import SILENT, InputError, check_folder, write_file, xml_text

posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(folder):
    return {path.relative_to(folder).as_posix(): stat.S_IMODE(path.stat().st_mode) for path in folder.rglob("*")}


@posix
def test_only_public_files_can_be_read_by_others(tmp_path):
    write_file(tmp_path / "out/issue/result.json", "private")
    write_file(tmp_path / "out/issue/public/report.html", "public", public=True)
    assert modes(tmp_path) == {
        "out": 0o700,
        "out/issue": 0o700,
        "out/issue/result.json": 0o600,
        "out/issue/public": 0o755,
        "out/issue/public/report.html": 0o644,
    }


@posix
def test_an_older_open_file_becomes_private_and_the_users_own_folder_stays_as_it_is(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/backup").write_text("old")
    assert write_file(tmp_path / "mine/backup", "new").read_text() == "new"
    assert modes(tmp_path) == {"mine": 0o755, "mine/backup": 0o600}


@posix
def test_all_in_the_home_is_private(tmp_path, monkeypatch):
    monkeypatch.setenv("PSVGRAPH_HOME", str(tmp_path / "home"))
    with family_lock("trams", SILENT):
        answers.keep("key", "answer", "trams")
        write_kit()
    found = modes(tmp_path)
    assert [found[name] for name in ("home", "home/locks", "home/browser")] == [0o700] * 3
    assert [found[name] for name in ("home/answers.sqlite", "home/browser/queries.zip")] == [0o600] * 2


@pytest.mark.parametrize(
    ("code", "advice"),
    [(errno.ENOSPC, "Free some space"), (errno.EROFS, "The disk is read-only"), (errno.EACCES, "where you may write")],
)
def test_the_advice_fits_what_the_system_refused(tmp_path, monkeypatch, code, advice):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch, pytest.raises(InputError, match=advice):
        patch.setattr(os, "open", refuse)
        write_file(tmp_path / "file", "text")


def test_a_folder_is_no_file_and_a_file_is_no_folder(tmp_path):
    with pytest.raises(InputError, match=r"\(It is a folder\)\. Give the name of a file\.$"):
        write_file(tmp_path, "text")
    file = write_file(tmp_path / "file", "text")
    with pytest.raises(InputError, match="A file has the name of one of its folders"):
        write_file(file / "inside", "text")
    with pytest.raises(InputError, match=r"Choose another with `out`\.$"):
        check_folder(file / "inside")
    assert list(tmp_path.iterdir()) == [file]


def test_safe_text_has_no_controls_and_cannot_turn_what_follows_it():
    assert xml_text("a\x00b\x1b[31mc\x85d\udce9e\tf\ng") == "a b [31mc d e\tf\ng"
    assert xml_text("\u202eno\u2067 שלום 👩\u200d🚒") == "no שלום 👩\u200d🚒"
