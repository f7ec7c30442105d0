"""Installs psvgraph and its test tools into .venv, and runs pytest: `python3 scripts/test.py [ARGUMENTS]`."""

from __future__ import annotations  # so that an old Python gets as far as the message

import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def check_python(version: tuple[int, int], system: str, machine: str) -> None:
    """These are the versions for which onnxruntime has wheels."""
    newest = 13 if (system, machine) == ("Darwin", "x86_64") else 14
    if not (3, 11) <= version <= (3, newest):
        sys.exit(
            f"This is Python {version[0]}.{version[1]}, and on this machine psvgraph needs 3.11 to 3.{newest}. "
            f"Install one of those, and run this with it: python3.{newest} scripts/test.py"
        )


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(status)


def apt_install(package: str) -> bool:
    """Only on Debian, and as root."""
    if not Path("/etc/debian_version").exists() or "Ubuntu" in Path("/etc/os-release").read_text() or os.geteuid():
        return False
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", package)
    return True


def install_wordnet() -> None:
    """Elsewhere, NLTK downloads it when a test first needs it."""
    if not Path("/usr/share/wordnet/data.noun").exists():
        apt_install("wordnet-base")


def install_chromium() -> None:
    """The report is tested in a real browser: the system's, or else one that Playwright downloads."""
    if not (shutil.which("chromium") or apt_install("chromium")):
        run(PYTHON, "-m", "playwright", "install", "chromium")


if __name__ == "__main__":
    if not PYTHON.exists():
        check_python(sys.version_info[:2], platform.system(), platform.machine())
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]")
    install_chromium()
    install_wordnet()
    # Two at a time, each with a Neo4j of its own.
    run(PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder", *sys.argv[1:])
