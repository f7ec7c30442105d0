import os
import re
import sys
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs/reference/graph.md"


def test_the_py2neo_recipe_reads_the_graph(demo, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    (recipe,) = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(recipe, names)
    names["graph"].service.connector.close()
    assert names["issue"]["question"] == demo.question
    assert names["sizes"] == {group.name: demo.roster.voices.size(group.members) for group in demo.grouping.groups}
    assert [row["name"] for row in names["signature"]] == [concept.name for concept in demo.concepts]
