import csv
import json
from dataclasses import replace
from xml.etree import ElementTree

import networkx
import numpy as np
import pytest

from psvgraph import export
from psvgraph.pipeline.counting import count
from psvgraph.report.files import private_file
from tests.made_up import analysis, issue

TEXT = '=HYPERLINK("x");=1+1 <b>&\x07 {row}'


@pytest.fixture(scope="module")
def result():
    return analysis([("@a $x_$", "+-.")] * 10 + [("-b<", "--+")] * 9, ["+tax", "litter", "parks"], text=TEXT)


def test_no_csv_cell_is_a_formula(result, tmp_path):
    with export(result, tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 19 * 3
    assert not [cell for row in rows for cell in row.values() if cell.startswith(("=", "+", "-", "@"))]
    assert (rows[1]["text"], rows[1]["stance"]) == ("'" + result.arguments[0].text, "against")
    assert float(rows[1]["against"]) == result.psv[0, 1, 0]


def test_npz_needs_no_pickle(result, tmp_path):
    arrays = dict(np.load(export(result, tmp_path / "a.npz"), allow_pickle=False))
    assert (arrays["psv"] == result.psv).all()
    assert arrays["concepts"].tolist() == ["+tax", "litter", "parks"]
    assert arrays["membership"].sum(axis=0).tolist() == [10, 9]


def test_json_is_the_result(result, tmp_path):
    assert json.loads(export(result, tmp_path / "a.txt", "json").read_text())["divides"][0]["concept"] == "+tax"


def test_graphml_has_the_finding_edges(result, tmp_path):
    network = networkx.read_graphml(export(result, tmp_path / "a.graphml"))
    edges = [data for _, _, data in network.edges(data=True)]
    assert len(network) == 19 + 3 + 2
    assert [(e["label"], e["concepts"]) for e in edges if "concepts" in e] == [
        ("AGREES_WITH", "litter"),
        ("DISAGREES_WITH", "+tax"),
    ]
    assert sum(edge["label"] == "STANCE" for edge in edges) == 10 * 2 + 9 * 3


def test_the_agreement_graph_as_a_picture(result, tmp_path):
    texts = list(ElementTree.parse(export(result, tmp_path / "a.svg")).getroot().itertext())
    assert {"@a $x_$", "-b<", "10 people", "Who agrees with whom", "Is this made up?"} <= set(texts)
    assert export(result, tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.filterwarnings("error")
def test_an_issue_that_a_removal_left_without_concepts_has_its_files():
    made = issue([("ab"[n % 2], "+") for n in range(12)], points={"Trams are loud": "+." * 6})
    analysis = count(replace(made, readings=replace(made.readings, concepts=())))
    for format in ("html", "docx", "xlsx", "md", "csv", "json", "npz", "graphml", "svg"):
        assert private_file(analysis, format)
    assert b"NaN" not in private_file(analysis, "json") and b"Trams are loud" in private_file(analysis, "html")
