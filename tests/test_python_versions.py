"""The package, the README and the test command name the same versions of Python."""

import tomllib
from pathlib import Path

import pytest

from scripts.test import check_python

ROOT = Path(__file__).parent.parent


def test_pip_and_the_readme_name_the_versions_that_pass_the_check():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["requires-python"] == ">=3.11,<3.15"
    assert "Python 3.11 to 3.14, and on an Intel Mac 3.13 at most" in (ROOT / "README.md").read_text(encoding="utf-8")
    for case in [((3, 11), "Linux", "x86_64"), ((3, 14), "Darwin", "arm64"), ((3, 13), "Darwin", "x86_64")]:
        check_python(*case)


@pytest.mark.parametrize(("minor", "system", "newest"), [(10, "Linux", 14), (15, "Linux", 14), (14, "Darwin", 13)])
def test_another_python_is_told_which_to_use(minor, system, newest):
    with pytest.raises(SystemExit, match=f"Python 3.{minor}, .* 3.11 to 3.{newest}.*python3.{newest} scripts"):
        check_python((3, minor), system, "x86_64")
