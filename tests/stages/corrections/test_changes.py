"""Rows that come and go, campaigns, and backups."""

import gzip
import json
from pathlib import Path

import pytest

import psvgraph
from psvgraph import Argument, Debate
from psvgraph.chat import answers
from psvgraph.language.embedding import load_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.report.result import to_dict
from psvgraph.stages.corrections.edits import with_removals
from psvgraph.stages.corrections.removals import without_removed
from psvgraph.support import notes_for
from tests.made_up import issue_of

LETTER = "Dear council, I demand that you scrap the trams at once, as their rails are a danger to cyclists. Yours, {}"
EVERYTHING = """
    MATCH (i:PsvIssue {name: 'trams'})--(n WHERE NOT n:PsvConcept AND NOT n:PsvRecord)-[edge]-(other)
    RETURN labels(n) AS labels, n {.*, psv_issue: 0} AS node, type(edge) AS type, properties(edge) AS edge,
           other {.*, psv_issue: 0, uid: 0} AS other
"""


def everything():
    return sorted(
        json.dumps({**row, "labels": sorted(row["labels"])}, sort_keys=True) for row in psvgraph.query(EVERYTHING)
    )


def recording(monkeypatch, owner, method):
    texts, real = [], getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda some: texts.extend(some) or real(some))
    return texts


def test_a_new_row_is_all_that_any_model_reads(trams, again, asked, monkeypatch):
    parsed, embedded = recording(monkeypatch, load_parser(), "parse"), recording(monkeypatch, load_embedder(), "embed")
    new = Argument("new", "Bicycles, bicycles and trams are the future.", "pro")
    later = again(*trams.arguments, new)
    assert later.concepts == trams.concepts
    assert (later.psv[:-1] == trams.psv).all()
    assert {text for text, _ in asked} - {f"{trams.question} Yes."} == set(parsed) == {new.text}
    assert not {argument.text for argument in trams.arguments} & set(embedded)
    assert not {"I love trams.", "Pollution is awful."} & set(embedded)


def test_concepts_are_chosen_again_once_much_has_changed(trams, again):
    more = [Argument(f"new {n}", f"Bicycles {verb} me.", "pro") for n, verb in enumerate(("please", "suit", "help"))]
    assert "bicycles" not in [concept.name for concept in again(*trams.arguments, *more[:2]).concepts]
    assert "bicycles" in [concept.name for concept in again(*trams.arguments, *more).concepts]


def test_a_removed_author_leaves_no_word_behind_and_stays_out(trams, again, cli, home, asked, chat):
    assert any("zorblax" in concept.name or "quibbles" in concept.name for concept in trams.concepts)
    psvgraph.correct("trams", stances=[("007", "trams", "against")])
    answers.keep("a draft", "Zorblax quibbles are a menace [1].", "trams")
    assert cli("remove", "trams", "--author", "Quillon").exit_code == 0
    assert asked == []
    files = [*Path(home, "memory").iterdir(), answers.file(), *Path("psvgraph-out/trams").iterdir()]
    phrases = psvgraph.query("MATCH (c:PsvConcept {source: 'text'}) RETURN c.name")
    left = (json.dumps([everything(), phrases]).encode() + b"".join(file.read_bytes() for file in files)).lower()
    assert [word for word in (b"quibbles", b"quillon", b"frighten me") if word in left] == []
    later = again()
    assert len(later.arguments) == len(trams.arguments) - 2
    assert "Removed on request, and so left out: 2 arguments." in notes_for("reader", later.notes)
    assert psvgraph.remove("trams", arguments=["000"]).arguments[0].id == "001"
    assert "no argument '999'" in cli("remove", "trams", "--argument", "999").stderr


def test_a_campaign_is_shown_and_counts_once_unless_asked(trams, again, tmp_path):
    letters = [Argument(f"c{n}", LETTER.format(f"resident {n}"), "con", f"resident {n}") for n in range(12)]

    def against(analysis):
        (finding,) = (each for each in analysis.findings if each.concept == "trams")
        (row,) = (
            row for row in psvgraph.query("tally", {"issue": "trams", "concept": "trams"}) if row["group"] == "con"
        )
        assert row["against"] == finding.tallies[1].against
        return row["against"]

    before = against(trams)
    once = again(*trams.arguments, *letters)
    assert to_dict(once)["campaigns"] == [[letter.id for letter in letters]]
    assert against(once) == before + 1
    assert once.outcome.sides["con"].arguments == 5
    assert "Sent 12 times" in psvgraph.write_report(once, tmp_path).read_text()
    assert against(psvgraph.correct("trams", stances=[("c5", "trams", "for")])) == before
    psvgraph.correct("trams", clear=True)
    assert against(again(*trams.arguments, *letters, count_copies=True)) == before + 12


def test_letters_that_take_opposite_stances_are_two_campaigns(trams, again):
    letter = (
        "We, the people of the north side of this town, think that the trams are {} and wish the council to know it."
    )
    letters = [
        Argument(f"c{n}", letter.format(word)) for n, word in enumerate(["wonderful", "dreadful"] * 2 + ["dreadful"])
    ]
    assert to_dict(again(*trams.arguments, *letters))["campaigns"] == [["c1", "c3", "c4"], ["c0", "c2"]]


@pytest.mark.parametrize(
    ("rows", "kept"),
    [
        (["new", "a", "b", "b", "b", "c"], ["new", "b", "c"]),  # All ids have shifted.
        (["b", "c"], ["b", "c"]),  # The user took the same rows out of the file.
    ],
)
def test_removed_rows_stay_out_when_ids_shift(rows, kept):
    def numbered(texts):
        return Debate("d", None, tuple(Argument(str(n), text) for n, text in enumerate(texts)))

    judgements = with_removals(issue_of(numbered(["a", "b", "b", "b", "c"]), {"c": "....."}), {0, 1, 2}, [])
    assert [each.text for each in without_removed(numbered(rows), judgements).arguments] == kept


def test_a_backup_brings_back_everything_with_the_corrections(trams, again, cli, asked, tmp_path):
    again(*trams.arguments, *(Argument(name, LETTER.format(""), "con") for name in ("first", "twin")))
    before = psvgraph.correct(
        "trams", rename={"smog": "bad air"}, stances=[("000", "trams", "neutral")], groups={"001": "con"}
    )
    graph, file = everything(), tmp_path / "trams.backup"
    assert cli("backup", file, "--name", "trams").exit_code == 0
    assert "here already" in cli("restore", file).stderr
    assert cli("restore", file, "--replace").exit_code == 0
    psvgraph.correct("trams", clear=True)
    assert "--replace" in cli("restore", file).stderr

    psvgraph.delete("trams")
    (tmp_path / "cut").write_bytes(file.read_bytes()[:-30])
    (tmp_path / "newer").write_bytes(gzip.compress(b'{"psvgraph": "backup", "format_version": 99}\n'))
    assert "cut short" in cli("restore", tmp_path / "cut").stderr
    assert "newer psvgraph" in cli("restore", tmp_path / "newer").stderr
    assert "is not a backup" in cli("backup", Path(__file__)).stderr
    asked.clear()
    assert psvgraph.restore(file) == ["trams"]
    assert (to_dict(psvgraph.load("trams")), everything()) == (to_dict(before), graph)
    assert again(*before.arguments[:-1]).values[0].tolist() == before.values[0].tolist()
    assert asked == []
