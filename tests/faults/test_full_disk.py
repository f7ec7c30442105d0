import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest

import psvgraph
from tests.faults.command import Command
from tests.faults.issue import analyze, from_home, published, stored
from tests.files import contents


class Disk:
    """A small file system or, where only root may mount one, a limit on the size of the command's files."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", folder]
        self.mounted = bool(shutil.which("mount")) and not subprocess.run(mount, capture_output=True).returncode
        self.cause = "No space left on device" if self.mounted else "File too large"

    @contextmanager
    def full(self):
        """Yields the command's `largest_file`."""
        filler = self.folder / "filler"
        with suppress(OSError):
            filler.write_bytes(bytes(4 << 20) if self.mounted else b"")
        yield None if self.mounted else 2000
        filler.unlink()


@pytest.fixture
def disk(tmp_path):
    disk = Disk(tmp_path / "disk")
    yield disk
    if disk.mounted:
        subprocess.run(["umount", "--lazy", disk.folder], check=True)


def test_a_full_disk_is_named_and_spoils_neither_the_issue_nor_an_earlier_report(disk, expected):
    out = disk.folder / "out"
    home = from_home(disk.folder / "home")
    with disk.full() as limit:
        assert f".parses cannot be written ({disk.cause})" in analyze(environment=home, largest_file=limit).fails()
    assert published() == []

    analyze("--out", out, environment=home).succeeds()
    assert stored() == expected

    report = {file.name: file.read_bytes() for file in out.iterdir()}
    with disk.full() as limit:
        assert f"result.json cannot be written ({disk.cause})" in analyze("--out", out, largest_file=limit).fails()
    assert {file.name: file.read_bytes() for file in out.iterdir()} == report


def test_a_removal_that_a_full_disk_stops_says_what_still_holds_the_person(disk, backup):
    out, home = disk.folder / "out", from_home(disk.folder / "home")
    remove = ("remove", "ferries", "--author", "Ed", "--out", out)
    psvgraph.restore(backup)
    Command("report", "ferries", "--out", out).succeeds()
    with disk.full() as limit:
        message = Command(*remove, environment=home, largest_file=limit).fails()
    assert "the graph and the files that were written from it may still hold" in message
    assert len(psvgraph.load("ferries").arguments) == 6

    removal = Command(*remove, hold_at="pipeline/issues/delete_issue").held()
    with disk.full() as limit:
        removal.limit_files(limit)
        message = removal.release().fails()
    assert "It is removed from the graph" in message and "still held what was removed" in message
    assert len(psvgraph.load("ferries").arguments) == 4
    assert not any("trolleys" in text for text in contents(out).values())
