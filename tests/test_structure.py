"""Rules of the layers that the import contract cannot see."""

import re
from collections import Counter
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "psvgraph"
SOURCES = {file.relative_to(PACKAGE): file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py")}


def test_only_the_graph_layer_names_a_query():
    assert {file.parts[0] for file, source in SOURCES.items() if '"pipeline/' in source} == {"graph"}


def test_no_two_classes_have_one_name():
    names = Counter(name for source in SOURCES.values() for name in re.findall(r"^class (\w+)", source, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
