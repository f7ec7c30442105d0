import csv
import json
from dataclasses import replace
from unittest.mock import ANY

import openpyxl
import pytest

import psvgraph
from psvgraph import Argument, InputError
from psvgraph.report.result import to_dict
from tests.chat_server import reply


def names(analysis):
    return [concept.name for concept in analysis.concepts]


def values(analysis, concept):
    return analysis.values[:, names(analysis).index(concept)].tolist()


def test_corrections_need_no_model_are_marked_and_survive_a_new_run(trams, again, asked, cli):
    result = cli(
        *("correct", "trams", "--drop", "Parking", "--rename", "traffic", "congestion", "--merge", "smog", "pollution"),
        *("--stance", "000", "trams", "against", "--stance", "001", "trams", "for", "--group", "000", "con"),
    )
    assert "checked 2 stances, and changed 1" in result.stdout, result.output
    assert asked == []

    # A new first row, and new ids for all, as when a file without ids grows.
    rows = [Argument("new", "Trams are lovely.", "pro"), *trams.arguments]
    later = again(*(replace(each, id=str(n)) for n, each in enumerate(rows)), choose_again=True)
    assert not {"parking", "traffic", "smog"} & set(names(later))
    assert values(later, "congestion")[1:] == values(trams, "traffic")
    assert values(later, "pollution")[1:6] == [0, -1, -1, -1, -1]
    assert later.counted[3, names(later).index("pollution")]
    assert values(later, "trams")[:3] == [1, -1, 1]
    assert later.memberships()[:3] == [["pro"], ["con"], ["pro"]]
    marked = psvgraph.query(
        """MATCH (:Issue {name: 'trams'})<-[:ON]-(a)-[s:STANCE {model: 'user'}]->()
        RETURN a.id AS id, s.model_value AS said, EXISTS { (a)<-[:VOICES {corrected: true}]-() } AS moved ORDER BY id"""
    )
    assert marked == [{"id": "1", "said": 1, "moved": True}, {"id": "2", "said": 1, "moved": False}]
    assert to_dict(later)["corrections"]["accuracy"]["accuracy"] == 0.5

    cleared = psvgraph.correct("trams", clear=True)
    assert values(cleared, "trams")[1:] == values(trams, "trams")
    assert cleared.memberships()[1] == ["pro"]
    assert "traffic" in names(cleared)


def test_a_merge_keeps_what_was_set_on_its_parts_and_a_dropped_concept_comes_back_as_it_was(trams, asked):
    judged = [("001", "pollution", "neutral"), ("002", "smog", "neutral"), ("000", "smog", "for")]
    merged = psvgraph.correct("trams", stances=judged, merge={"smog": "pollution"}, drop=["parking"])
    column = names(merged).index("pollution")
    assert merged.table.counted_values[:4, column].tolist() == [1, 0, ANY, -1]
    assert merged.table.counted_values[2, column] == trams.table.counted_values[2, names(trams).index("pollution")]
    back = psvgraph.correct("trams", add=["parking"])
    assert back.concepts[names(back).index("parking")] in trams.concepts
    assert asked == []


def test_an_added_concept_stays_and_a_correction_of_a_changed_text_is_reported(trams, again, asked):
    psvgraph.correct("trams", add=["Noise"], stances=[("000", "trams", "neutral")])
    assert {concept for _, concept in asked} == {"noise"}
    later = again(replace(trams.arguments[0], text="Trams are splendid."), *trams.arguments[1:])
    assert "noise" in names(later)
    assert (values(later, "trams")[0], to_dict(later)["corrections"]["unapplied"]) == (1, 1)


def test_a_bad_correction_changes_nothing(trams):
    for options, message in [
        ({"drop": ["weather"]}, "no concept 'weather'"),
        ({"drop": names(trams)}, "last concept"),
        ({"rename": {"smog": "pollution"}}, "`merge`"),
        ({"add": ["tram"]}, "there already"),
        ({"merge": {"smog": "smog"}}, "itself"),
        ({"drop": ["smog"], "stances": [("9", "trams", "for")]}, "no argument '9'"),
        ({"stances": [("000", "trams", "maybe")]}, "not a stance"),
        ({"groups": {"000": ["cyclists"]}}, "no group 'cyclists'"),
    ]:
        with pytest.raises(InputError, match=message):
            psvgraph.correct("trams", **options)
    assert to_dict(psvgraph.load("trams")) == to_dict(trams)


def test_a_review_sheet_goes_out_and_comes_back(trams, cli, tmp_path):
    sheet = tmp_path / cli("review", "trams", "--sample", 5).stdout.strip()
    assert "may hold your answers" in cli("review", "trams").stderr
    assert "has no answers" in cli("correct", "trams", "--review", sheet).stderr
    rows = list(csv.DictReader(sheet.open(encoding="utf-8-sig")))
    stances = [row for row in rows if row["kind"] == "stance"]
    for row in stances[:3]:
        row["your answer"] = "OK"
    stances[3]["your answer"] = "for" if stances[3]["model"] != "for" else "against"
    next(row for row in rows if row["concept"] == "smog")["your answer"] = "rename to Bad air"
    next(row for row in rows if row["kind"] == "group")["your answer"] = "none"

    def save():  # as a German Excel does, with the zeros gone from the ids
        with sheet.open("w", encoding="cp1252", newline="") as stream:
            writer = csv.DictWriter(stream, rows[0], delimiter=";")
            writer.writeheader()
            writer.writerows({**row, "id": row["id"][2:]} for row in rows)

    save()
    command = ("correct", "trams", "--review", sheet, "--format", "json")
    summary = json.loads(cli(*command).stdout)
    assert (summary["sample_accuracy"]["checked"], summary["sample_accuracy"]["right"]) == (4, 3)
    assert (summary["renamed"], list(summary["groups"].values())) == ({"smog": "bad air"}, [[]])
    assert json.loads(cli(*command).stdout) == summary
    assert "the model had 75% right" in (sheet.parent / "report.html").read_text()
    stances[4]["your answer"] = "dunno"
    save()
    assert f"Row {rows.index(stances[4]) + 2} of" in cli(*command).stderr


def test_a_formula_stays_text_in_an_excel_sheet_that_can_be_read_back(trams, again, tmp_path):
    again(*trams.arguments, Argument("=1+1", "=HYPERLINK(trams) are good", "pro"))
    file = psvgraph.review("trams", tmp_path / "review.xlsx")
    book = openpyxl.load_workbook(file)
    row = next(row for row in book.active.iter_rows() if row[0].value == "group" and row[1].value == "=1+1")
    assert {cell.data_type for cell in row if cell.value} == {"s"}
    row[6].value = "con"
    book.save(file)
    assert psvgraph.correct("trams", review=file).memberships()[-1] == ["con"]


def test_a_correction_never_calls_a_chat_model_that_is_not_named(trams, again, chat):
    chat.play(reply("favor"))
    again(stance_model="openai:m")
    chat.requests.clear()
    assert "smog" not in names(psvgraph.correct("trams", drop=["smog"]))
    with pytest.raises(InputError, match="`stance_model`"):
        psvgraph.correct("trams", add=["noise"])
    assert not chat.requests
    psvgraph.correct("trams", add=["noise"], stance_model="openai:m")
    assert len(chat.requests) == len(trams.arguments)


def test_a_moved_argument_is_listed_under_its_new_group_only_until_that_is_undone(trams, again):
    def listed(analysis):
        (row,) = psvgraph.query("MATCH (:Issue {name: 'trams'})<-[:ON]-(a {id: '000'}) RETURN a.stakeholder AS cell")
        return row["cell"], to_dict(analysis)["arguments"][0]["columns"], analysis.memberships()[0]

    rows = [replace(each, columns={"stakeholder": "AB"[n % 2]}) for n, each in enumerate(trams.arguments)]
    again(*rows)
    assert listed(psvgraph.correct("trams", groups={"000": ["B"]})) == ("B", {"stakeholder": "B"}, ["B"])
    assert listed(again(*rows)) == ("B", {"stakeholder": "B"}, ["B"])
    assert listed(psvgraph.correct("trams", groups={"000": []})) == (None, {}, [])
    assert listed(psvgraph.correct("trams", clear=True)) == ("A", {"stakeholder": "A"}, ["A"])


def test_a_stance_given_with_other_corrections_is_disclosed(trams):
    stances = [("000", "smog", "for"), ("001", "traffic", "for"), ("002", "noise", "against")]
    result = psvgraph.correct(
        "trams", merge={"smog": "pollution"}, rename={"traffic": "congestion"}, add=["noise"], stances=stances
    )
    listed = to_dict(result)["corrections"]["stances"]
    assert sorted((each["argument"], each["stance"]) for each in listed) == [(id, stance) for id, _, stance in stances]
