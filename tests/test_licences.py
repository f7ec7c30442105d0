"""A new model or file of weights needs its row on the page of licences."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "psvgraph"
PAGE = (ROOT / "docs/reference/licences.md").read_text(encoding="utf-8")


def test_every_model_of_a_kit_is_named():
    source = (PACKAGE / "language/kits.py").read_text(encoding="utf-8")
    models = re.findall(r'"[\w-]+/([\w.-]+)(?<!\.npz)"', source)
    assert models and [model for model in models if f"/{model}`" not in PAGE] == []


@pytest.mark.parametrize("pattern", ["*.npz", "*.json"])
def test_every_shipped_file_of_weights_is_named(pattern):
    names = {file.name for file in PACKAGE.rglob(pattern)}
    assert names and names - set(re.findall(r"[`/]([\w.-]+)`", PAGE)) == set()
