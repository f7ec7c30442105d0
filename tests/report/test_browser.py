"""`psvgraph browser`, followed into the real Neo4j Browser."""

import json
import re
import zipfile
from pathlib import Path

import pytest

from psvgraph.graph import queries
from psvgraph.graph.server import settings
from psvgraph.report.browser import with_guide, write_kit
from psvgraph.support import paths

GREEN, PURPLE = "#00795c", "#a8327d"


@pytest.fixture
def latest_issue(graph):
    graph.query(
        """
        CREATE (issue:Issue {name: 'drawn', analyzed_at: '9999'}),
               (a:Stakeholder:PsvStakeholder {people: 2, name: 'Ann'})-[:STAKE_IN]->(issue),
               (b:Stakeholder:PsvStakeholder {people: 2, name: 'Bob'})-[:STAKE_IN]->(issue),
               (a)-[:AGREES_WITH]->(b), (a)-[:DISAGREES_WITH]->(b), (a)-[:COMPARED_WITH]->(b)
        """,
        write=True,
    )
    yield "drawn"
    graph.query("MATCH (issue:Issue {name: 'drawn'})--(group) DETACH DELETE issue, group", write=True)


@pytest.fixture
def page(chromium):
    page = chromium.new_page()
    page.set_default_timeout(90_000)
    yield page
    page.close()


def drop(page, file):
    transfer = page.evaluate_handle(
        """([name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }""",
        [file.name, list(file.read_bytes())],
    )
    for event in ("dragenter", "drop"):
        page.get_by_test_id("main").dispatch_event(event, {"dataTransfer": transfer})


def expect_styled_graph(page, command):
    frame = page.get_by_test_id("frame").filter(has_text=command)
    frame.locator("g.relationship").first.wait_for(state="attached")
    assert sorted(map(str.strip, frame.locator("g.node").all_text_contents())) == ["Ann", "Bob"]
    colors = frame.locator("g.relationship path.b-outline").evaluate_all("all => all.map(e => e.getAttribute('fill'))")
    assert sorted(colors) == [GREEN, PURPLE]


def test_signing_in_leads_to_a_styled_graph_and_to_the_queries(cli, page, latest_issue):
    output = cli("browser", "--no-open").stdout
    url = re.search(r"http://127\.0\.0\.1:\S+", output)[0]
    password = Path(re.search(r"Password in +(.+)", output)[1]).read_text()
    assert password not in output

    page.goto(with_guide(url))
    page.get_by_test_id("password").fill(password)
    page.get_by_test_id("connect").click()
    page.get_by_test_id("styleResetButton").wait_for()
    page.get_by_test_id("editor-Run").click()
    expect_styled_graph(page, "Start here")

    page.get_by_test_id("activeEditor").click()
    page.keyboard.insert_text(f':param issue => "{latest_issue}"')
    page.get_by_test_id("editor-Run").click()
    page.get_by_test_id("rawParamData").wait_for()
    drop(page, Path(output.splitlines()[-1].strip()))
    page.get_by_test_id("navigationFavorites").click()
    page.get_by_test_id("expandFolder-psvgraph").click()
    title = queries.for_people()["agreement-graph"].title
    page.get_by_test_id(f"scriptTitle-{title}").click()
    page.get_by_test_id("editor-Run").click()
    expect_styled_graph(page, title)


def test_the_favorites_are_the_guide_and_every_query():
    with zipfile.ZipFile(write_kit().favorites) as archive:
        assert {Path(name).stem for name in archive.namelist()} == {"guide", *queries.for_people()}


def test_the_server_hands_out_the_same_style_as_the_file():
    conf = (paths.bundled("graphdb") / "neo4j.conf").read_text()
    assert json.loads(re.search(r"; style (.+)", conf)[1]) == json.loads(write_kit().style.read_text())


def test_the_command_opens_the_guide_unless_told_not_to(graph, cli, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    cli("browser", "--no-open")
    assert opened == []
    assert "Open that address yourself" in cli("browser").stdout
    assert opened == [with_guide(settings.last_ports(settings.folder()).browser_url)]


def test_a_server_of_your_own_gets_directions_without_its_password(graph, cli):
    uri = settings.last_ports(settings.folder()).bolt_uri
    output = cli("browser", env={"NEO4J_URI": uri, "NEO4J_USERNAME": "ada", "NEO4J_PASSWORD": "secret"}).stdout
    assert all(part in output for part in (uri, "ada", "style.grass", "queries.zip"))
    assert "secret" not in output
