"""Installs psvgraph and its test tools into .venv, and runs pytest: `python3 scripts/test.py [ARGUMENTS]`."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(status)


def install_chromium() -> None:
    """The report is tested in a real browser: the system's, or else one that Playwright downloads."""
    if shutil.which("chromium"):
        return
    if (
        Path("/etc/debian_version").exists()
        and "Ubuntu" not in Path("/etc/os-release").read_text()
        and not os.geteuid()
    ):
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium")
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


if __name__ == "__main__":
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]")
    install_chromium()
    run(PYTHON, "-m", "pytest", *sys.argv[1:])
