import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import numpy as np
import pytest

import psvgraph
from psvgraph.cli.main import main
from psvgraph.report.files import EXPORTS
from psvgraph.stages.aggregate.methods import METHODS

PAIRS = "text,concept\nI hate litter.,litter\nParks are lovely.,parks\nI hate litter.,opera\n"


def printed(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def run(*arguments, **environment):
    command = [sys.executable, "-m", "psvgraph", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=200)


def test_the_demo_finds_what_was_written_into_it(demo_run, demo):
    shared = {finding.concept: finding.stance for finding in demo.common_ground}
    assert shared.items() >= {"poaching": "against", "trophy hunting": "against", "conservation": "for"}.items()
    assert {"hunting", "tradition"} <= {finding.concept for finding in demo.divides}
    output = " ".join(demo_run[0].stdout.split())
    assert "are against “trophy hunting”" in output and "model-written" in output
    assert all(finding.quotes[0].text in output for finding in demo.divides)


def test_result_json_has_its_public_fields(demo_run):
    result = json.loads((demo_run[1] / "result.json").read_text())
    texts = {argument["id"]: argument["text"] for argument in result["arguments"]}
    assert (result["format_version"], result["issue"]) == (1, "Should animal hunting be banned?")
    assert {argument["side"] for argument in result["arguments"]} == {"pro", "con"}
    psv = np.array([argument["psv"] for argument in result["arguments"]])
    assert psv.shape == (66, len(result["concepts"]), 3)
    assert psv.sum(axis=2) == pytest.approx(1)
    for finding in result["common_ground"] + result["divides"]:
        assert finding["concept"] in [concept["name"] for concept in result["concepts"]]
        assert len(finding["quotes"]) >= 2
        assert all(quote["text"] in texts[quote["argument"]] for quote in finding["quotes"])


def test_the_report_is_written_again_from_the_graph(cli, demo_run, tmp_path):
    assert cli("report", "demo", "--out", tmp_path).exit_code == 0
    for name in ("report.html", "result.json"):
        assert (tmp_path / name).read_bytes() == (demo_run[1] / name).read_bytes()


def test_analyze_list_and_delete(cli, core_graph, tmp_path):
    file = tmp_path / "two.csv"
    file.write_text("issue,text\nTea?,Tea is lovely.\nTea?,I hate tea.\nJam?,Jam is vile.\nJam?,I love jam.\n")
    results = printed(cli("analyze", file, "--out", tmp_path / "out", "--format", "json"))
    assert [result["issue"] for result in results] == ["Tea?", "Jam?"]
    assert json.loads((tmp_path / "out/two-jam/result.json").read_text()) == results[1]
    assert "two-tea" in cli("list").stdout
    assert [cli("delete", name).exit_code for name in ("two-tea", "two-jam", "two-jam")] == [0, 0, 1]
    assert not [issue for issue in printed(cli("list", "--format", "json")) if issue["name"].startswith("two")]


def test_compare(cli, demo):
    result = printed(cli("compare", "demo", "12", "57", "--format", "json"))
    rows = {row["concept"]: row for row in result["concepts"]}
    assert (rows["trophy hunting"]["relation"], rows["trophy hunting"]["stances"]) == ("agree", ["against"] * 2)
    assert result["overall"] == pytest.approx(psvgraph.acceptability(demo.psv[11], demo.psv[56]).overall._asdict())
    assert "disagree" in cli("compare", "demo", "4", "35").stdout
    assert "no argument '99'" in cli("compare", "demo", "1", "99").stderr


def test_agreement(cli, demo):
    result = printed(
        cli("agreement", "demo", "--method", "s0", "--between", "hunters", "Animal advocates", "--format", "json")
    )
    (pair,) = result["pairs"]
    assert pair["agreement"] + pair["orthogonality"] + pair["disagreement"] == pytest.approx(1)
    assert "hunting" in pair["disputed"] and pair["top"]["disagreement"][0]["concept"] == "hunting"
    assert "Within Hunters" in cli("agreement", "demo").stdout
    assert "Its groups are" in cli("agreement", "demo", "--between", "Hunters", "Elves").stderr


def test_export_writes_where_it_says(cli, demo, tmp_path):
    assert cli("export", "demo", "--out", tmp_path / "graph.png").stdout.strip() == str(tmp_path / "graph.png")
    assert cli("export", "demo", "--format", "npz", "--out", tmp_path).exit_code == 0
    assert sorted(file.name for file in tmp_path.iterdir()) == ["demo.npz", "graph.png"]
    assert "--format one of" in cli("export", "demo", "--out", tmp_path / "a.doc").stderr


@pytest.mark.slow
def test_stance_needs_no_database(cli, tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    rows = printed(
        cli("stance", tmp_path / "pairs.csv", "--format", "json", env={"PSVGRAPH_HOME": str(tmp_path / "h")})
    )
    assert [(row["concept"], max(("against", "neutral", "for"), key=row.get)) for row in rows] == [
        ("litter", "against"),
        ("parks", "for"),
        ("opera", "neutral"),
    ]
    assert list(rows[0]) == ["text", "concept", "against", "neutral", "for"]
    assert not (tmp_path / "h").exists()


@pytest.mark.parametrize(
    ("content", "extra", "message"),
    [
        (None, (), "There is no file"),
        ("", (), "is empty"),
        ("text\n", (), "no arguments"),
        ("text\nOne\n", (), "only one argument"),
        ("text\nOne\nTwo\n", ("--out", __file__), "Choose another with --out"),
    ],
)
def test_bad_input_gets_one_message_before_anything_starts(cli, tmp_path, content, extra, message):
    if content is not None:
        (tmp_path / "in.csv").write_text(content)
    result = cli("analyze", tmp_path / "in.csv", *extra, env={"PSVGRAPH_HOME": str(tmp_path / "h")})
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert message in result.stderr
    assert not (tmp_path / "h").exists()


@pytest.mark.slow
def test_a_failing_download_and_a_dead_database_get_a_message(tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    with socket.socket() as deaf, HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as useless:
        threading.Thread(target=useless.serve_forever, daemon=True).start()
        hub = f"http://127.0.0.1:{useless.server_port}"
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        download = run("stance", tmp_path / "pairs.csv", PSVGRAPH_CACHE=str(tmp_path), HF_ENDPOINT=hub)
        useless.shutdown()
        database = run("analyze", tmp_path / "pairs.csv", "--out", tmp_path / "out", NEO4J_URI=f"bolt://{address}")
    for result, message in ((download, "Could not download"), (database, "NEO4J_URI")):
        assert result.returncode == 1 and message in result.stderr and "Traceback" not in result.stderr
    assert not (tmp_path / "out").exists()


def test_help_loads_nothing_heavy():
    result = run("--help", PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "analyze" in result.stdout and "click" in imported
    assert not imported & {"numpy", "neo4j", "rich", "spacy", "onnxruntime", "matplotlib"}


def test_version(cli):
    assert cli("--version").stdout == f"psvgraph {psvgraph.__version__}\n"


def test_the_commands_offer_what_the_library_has():
    def choices(command, name):
        return list(next(option for option in main.commands[command].params if option.name == name).type.choices)

    assert choices("agreement", "method") == list(METHODS)
    assert set(choices("export", "file_format")) == set(EXPORTS)
    assert all(getattr(psvgraph, name) for name in psvgraph.__all__)


def test_the_command_reference_is_current():
    from scripts.write_reference import reference

    assert (Path(__file__).parents[2] / "docs/reference/commands.md").read_text(encoding="utf-8") == reference()
