"""Consent, weights, pages and the plan, through a real run and back from the graph."""

import csv
import json
from pathlib import Path

import pytest

import psvgraph

EXPORTS = Path(__file__).parent.parent / "stages" / "read" / "exports"
pytestmark = pytest.mark.usefixtures("core_graph")


def test_words_that_are_withheld_later_leave_every_wording_and_quote_and_the_plan_is_kept(tmp_path):
    with (EXPORTS / "do-not-publish.csv").open(encoding="utf-8-sig") as file:
        rows = [
            [*row[:3], "wt" if n == 0 else 1 + n % 3, "batch" if n == 0 else "b"]
            for n, row in enumerate(csv.reader(file))
        ]

    def run(**options):
        with (path := tmp_path / "withheld.csv").open("w", newline="") as file:
            csv.writer(file).writerows(rows)
        return psvgraph.analyze(path, concepts=5, **options)

    first = run(choose_again=True)
    claim = next(point for point in first.points if point.kind == "claim")
    authors = [row for row in rows if claim.text.casefold() in row[2].casefold()]
    for row in authors:
        row[4] = "a"
    (plan := tmp_path / "plan.toml").write_text('[columns]\nbatch = { use = "consent", withhold = ["a"] }')
    run(plan=plan, weight_column="wt")
    plan.unlink()
    run()

    stored = psvgraph.load("withheld")
    assert [each.id for each in stored.arguments if each.confidential] == [row[0] for row in authors] != []
    assert [each.weight for each in stored.arguments] == [row[3] for row in rows[1:]]
    assert {row[0] for row in authors} <= {id for point in stored.points for id in point.made_by}
    for publish in (True, False):
        text = psvgraph.export(stored, tmp_path / f"{publish}.md", publish=publish).read_text(encoding="utf-8")
        assert claim.text not in text and "weighted by" in text
    psvgraph.backup(tmp_path / "all.psvgraph", only=["withheld"])
    psvgraph.delete("withheld")
    psvgraph.restore(tmp_path / "all.psvgraph")
    assert psvgraph.load("withheld").debate == stored.debate
    assert not any(each.weight or each.confidential for each in run(choose_again=True).arguments)
    psvgraph.delete("withheld")


def test_a_folder_becomes_a_briefing_that_gives_pages_and_names_what_it_could_not_read(cli, tmp_path):
    (folder := tmp_path / "letters").mkdir()
    for file in (EXPORTS / "submissions").iterdir():
        (folder / file.name).write_bytes(file.read_bytes())
    (folder / "old-society.doc").write_bytes(b"\xd0\xcf\x11\xe0")
    printed = cli(
        "analyze", folder, "--point", "The wifi is unreliable", "--concepts", "5", "--out", tmp_path / "out"
    ).stdout
    (point,) = json.loads((tmp_path / "out" / "result.json").read_text(encoding="utf-8"))["points"]
    assert (point["people"], point["share"]) == (1, 0.25) and "old-society.doc" in printed
    assert (point["quotes"][0]["file"], point["quotes"][0]["page"]) == ("access-group.pdf", 1)
    private, public = (
        psvgraph.export(psvgraph.load("letters"), tmp_path / f"{p}.md", publish=p) for p in (False, True)
    )
    assert "access-group.pdf, page 1" in private.read_text(encoding="utf-8")
    assert not any(name in public.read_text(encoding="utf-8") for name in ("access-group", "old-society"))
    psvgraph.delete("letters")
