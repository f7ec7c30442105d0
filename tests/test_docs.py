"""What the docs show is there. `tests/release` holds the same for the docs of earlier releases."""

import inspect
import json
import re
import shlex
from pathlib import Path

import click
import pytest

import psvgraph
from psvgraph.cli.main import main
from psvgraph.training import train_stance
from tests.release import documented, surface
from tests.release.pinned import RELEASES, delete_issues

ROOT = Path(__file__).parent.parent
PAGES = documented.pages(ROOT)
FILES = {
    file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8")
    for pattern in ("README.md", "CHANGELOG.md", "docs/**/*.md", "benchmarks/**/README.md")
    for file in sorted(ROOT.glob(pattern))
}
SHOWN = documented.shown(ROOT)
EXAMPLES = sorted({SHOWN["example"], *(surface.read(each / "documented.json")["example"] for each in RELEASES)})


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_python_example_of_today_and_of_each_release_runs(core_graph, example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert "cycle lanes" in capsys.readouterr().out
    assert (tmp_path / "results/report.html").exists()


def test_every_python_name_exists_and_every_export_is_shown():
    assert documented.missing(SHOWN["names"]) == []
    assert set(psvgraph.__all__) - {re.split(r"[.(]", name)[0] for name in SHOWN["names"]} == {"__version__"}


def test_training_takes_the_settings_of_its_command_as_keywords():
    inspect.signature(train_stance).bind(
        **{each.name: None for each in main.commands["train"].commands["stance"].params}
    )


def anchors(file):
    headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", FILES)
def test_links_lead_to_a_file_and_its_heading(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", FILES[page]):
        target = (ROOT / page).parent / path if path else ROOT / page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_every_page_has_its_own_name_and_is_in_the_index():
    manual = [page for page in FILES if page.startswith("docs/")]
    assert len({Path(page).name for page in manual}) == len(manual)
    assert [page for page in manual if f"]({page})" not in FILES["README.md"]] == []


def command_lines(text):
    """The words after each `psvgraph` in the page's shell blocks."""
    for line in "".join(documented.blocks(text, "sh")).replace("\\\n", " ").splitlines():
        for command in re.split(r" (?:&&|\||>) ", line):
            words = [word for word in shlex.split(command, comments=True) if not re.match(r"[A-Z_0-9]+=", word)]
            if words and Path(words[0]).name == "psvgraph":
                yield words[1:]


@pytest.mark.parametrize("page", [page for page, text in FILES.items() if any(command_lines(text))])
def test_every_command_line_parses(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for words in command_lines(FILES[page]):
        for file in (Path(word) for word in words if re.fullmatch(r"[\w-]+\.(csv|tsv)(\.gz)?", word)):
            file.write_text("text\nSome commands look at their file while they parse.\n", encoding="utf-8")
        command, context = main, None
        while isinstance(command, click.Group) and words[0] in command.commands:
            command, context, words = command.commands[words[0]], click.Context(command, context), words[1:]
        assert command is not main, words
        command.make_context(command.name, words, context)


def test_the_table_of_queries_has_each_with_its_parameters(cli):
    bundled = {each["name"]: set(each["parameters"]) for each in json.loads(cli("query", "--format", "json").stdout)}
    rows = documented.table(PAGES["graph.md"], "queries")
    assert {name: set(quoted(parameters)) for names, parameters in rows for name in quoted(names)} == bundled


@pytest.fixture(scope="module")
def stored(demo):
    """The demo, two opposed claims and the issues of a release, which between them have something of every kind."""
    said = ["Hunting is cruel", "Hunting is not cruel"]
    debate = psvgraph.Debate("opposed", None, tuple(psvgraph.Argument(text, text) for text in said))
    psvgraph.analyze(debate, points=said, concepts=1)
    names = psvgraph.restore(ROOT / "tests/release/cfaba78/backup.jsonl.gz")
    yield [demo.name, *names]
    psvgraph.delete("opposed")
    delete_issues()


def objects(value):
    """Every JSON object in the value."""
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects(item)


def test_every_field_is_in_result_json(stored, tmp_path):
    results = [surface.read(psvgraph.export(psvgraph.load(name), tmp_path / f"{name}.json")) for name in stored]
    of_results, of_points = PAGES["files.md"].split("\n### Points\n")
    missing = []
    for text, records in ((of_results, results), (of_points, [each for r in results for each in r["points"]])):
        for fields, content in documented.table(text, "field"):
            within = records
            if fields.startswith("a finding's"):
                within = [each for result in results for each in result["common_ground"] + result["divides"]]
            missing += [name for name in quoted(fields) if not all(name in record for record in within)]
            found = list(objects([record.get(name) for record in within for name in quoted(fields)]))
            for keys in re.findall(r"`\{([^}]+)\}`", content):
                if not any(set(keys.split(", ")) <= each.keys() for each in found):
                    missing.append(f"{fields}: {keys}")
    assert missing == []


def test_every_label_and_edge_is_in_the_graph(stored):
    psvgraph.agreement(surface.VOTED, group_by="polis_group")  # Only then are its groups those of the voters.
    missing = []
    for label, properties in documented.table(PAGES["graph.md"], "label"):
        rows = psvgraph.query(f"MATCH (node:{label}) UNWIND keys(node) AS key RETURN DISTINCT key")
        if quoted(properties)[0] not in {row["key"] for row in rows}:
            missing.append(label)
    for edges, _ in documented.table(PAGES["graph.md"], "edge"):
        for edge in quoted(edges):
            pattern = edge if edge.startswith("(") else f"()-[:{edge}]->()"
            if not psvgraph.query(f"MATCH {pattern} RETURN 1 LIMIT 1"):
                missing.append(edge)
    assert missing == []
