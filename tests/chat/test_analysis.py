"""Whole commands with a chat model."""

import json

import pytest

import psvgraph
from tests.chat_server import KEY, error, field, reply

ROWS = [
    *(f"pro,Zoos are cruel and cages cause suffering to {animal}." for animal in ("lions", "bears", "apes")),
    *(f"con,Zoos are good for education about {animal}. Cages can be large." for animal in ("lions", "owls", "seals")),
]


@pytest.fixture
def file(tmp_path, core_graph):
    file = tmp_path / "zoos.csv"
    file.write_text("side,text\n" + "\n".join(ROWS))
    yield file
    if core_graph.read("pipeline/issues/versions", name="zoos"):
        psvgraph.delete("zoos")


def sensible(request):
    task = request["messages"][0]["content"]
    if "has a bearing" in task:
        return reply("No" if field(request, "Concept") == "lions" else "Yes.")
    if "most at stake" in task:
        return reply("The groups are:\n1. **Campaigners**\n2. Teachers\n3. Keepers")
    if "list of groups" in task:
        return reply("1" if "cruel" in field(request, "Argument") else "Teachers, 3")
    if "two arguments" in task:
        same = ("cruel" in field(request, "Argument 1")) == ("cruel" in field(request, "Argument 2"))
        numbers = range(1, len(field(request, "Concepts")) + 1)
        return reply("\n".join(f"{n}. {'agree' if same else 'disagree'}" for n in numbers))
    if "cruel" in field(request, "Argument"):
        return reply("against", {"against": 0.9, "neutral": 0.1})
    return reply("favor")


def test_stances_relevance_and_groups_come_from_the_named_model(chat, cli, file, tmp_path):
    command = ["analyze", file, "--issue", "Should zoos close?", "--stance-model", "openai:m", "--format", "json"]
    command += ["--filter", "relevance", "--group-by", "inferred", "--out", tmp_path / "out"]
    plan = json.loads(cli(*command, "--dry-run").stdout)
    assert not chat.requests
    assert "zoos" not in [issue.name for issue in psvgraph.list_issues()]

    chat.answer = lambda request: (
        error(500) if "owls" in str(request) and "one word: a" in str(request) else sensible(request)
    )
    assert "HTTP 500" in cli(*command).stderr
    assert "zoos" not in [issue.name for issue in psvgraph.list_issues()]

    chat.answer = sensible
    result = json.loads(cli(*command).stdout)
    asked = {json.dumps(request["messages"]) for request in chat.requests}
    assert len(asked) == plan["requests"] - len(ROWS)  # The dry run could not know that one concept would go.
    assert all("pro" not in request["messages"][-1]["content"].split('"') for request in chat.requests)
    assert "The relevance filter took out: lions." in result["notes"]
    assert {group["name"]: group["arguments"] for group in result["stakeholders"] if group["inferred"]} == {
        "Campaigners": 3,
        "Teachers": 3,
        "Keepers": 3,
    }
    stances = psvgraph.query(
        "MATCH (:Issue {name: 'zoos'})<-[:ON]-(a)-[s:STANCE]->({name: 'zoos'}) "
        "RETURN DISTINCT a.side AS side, s.against AS against, s.bare_label AS bare, "
        "s.model STARTS WITH 'openai:m' AS named ORDER BY side"
    )
    assert [tuple(row.values()) for row in stances] == [("con", 0, True, True), ("pro", 0.9, None, True)]
    assert any("gave only a label" in note for note in result["notes"])
    stored = psvgraph.query("MATCH (i:Issue {name: 'zoos'})<-[:ON]-(a)-[s:STANCE]->() RETURN i, a, s")
    assert KEY not in json.dumps([stored, result]) + (tmp_path / "out" / "report.html").read_text()

    chat.requests.clear()
    assert cli(*command).exit_code == 0
    assert cli("agreement", "zoos", "--stakeholder", "Teachers").exit_code == 0
    assert not chat.requests
    named = (
        "agreement",
        "zoos",
        "--stakeholder",
        "Campaigners",
        "--stakeholder",
        "Teachers",
        "--chat-model",
        "openai:m",
    )
    assert "6 requests" in cli(*named, "--dry-run").stdout
    assert "not a choice among the groups" in cli(*named).stderr  # There is no group 3 now.


def test_the_ablation_compares_two_arguments_without_any_stance(chat, cli, file):
    chat.answer = sensible
    command = ("evaluate", "agreement", file, "--method", "pairwise", "--sample", 10, "--format", "json")
    assert "--chat-model" in cli(*command).stderr
    result = json.loads(cli(*command, "--chat-model", "openai:m").stdout)
    assert (result["auc"][0]["method"], result["auc"][0]["disagreement"]) == ("pairwise", 1)
    assert len(chat.requests) == result["cases"] == 10
