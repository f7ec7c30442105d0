import json

import pytest

from psvgraph import InputError
from psvgraph.domain import OwnPoint
from psvgraph.pipeline.kept import own_frame
from psvgraph.pipeline.settings import Options, settings_for
from psvgraph.report.spreadsheet import to_xlsx
from psvgraph.stages.points.own import given_points, read_code_frame, statements
from psvgraph.support import SILENT, Progress

FIRST, SECOND = "Shops, cafés and pubs will lose trade", "The air will be cleaner."


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("frame.txt", f"{FIRST}\r\n\r\n  {SECOND}\r\n{FIRST}".encode("cp1252")),
        ("frame.txt", f"text\tcode\n{FIRST}\t1\n{SECOND}\t2".encode("utf-16")),
        ("frame.txt", f'code, text\n1, "{FIRST}"\n2, {SECOND}'.encode()),
        ("frame.csv", f"Code;Text\n1;{FIRST}\n2;\n3;{SECOND}".encode("utf-8-sig")),
        ("frame.csv", f'"{FIRST}"\n{SECOND}'.encode()),
        ("frame.csv", f'issue,text\nCars?,"{FIRST}"\nZoos?,Cages are cruel\ncars?,{SECOND}'.encode()),
        ("frame.xlsx", to_xlsx([["text"], [FIRST], [SECOND]])),
    ],
    ids=["lines", "unicode text", "spaced header", "table", "no header", "several issues", "workbook"],
)
@pytest.mark.slow
def test_a_code_frame_is_read_as_people_save_it(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert [each.text for each in read_code_frame(tmp_path / name, "Cars?", SILENT)] == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("frame.txt", "\n\n", "has no points"),
        ("frame.txt", "Cars are loud\n" + "word " * 100, "Row 2 of .* too long"),
        ("frame.csv", "code,label\n1,Cars are loud", "no column named 'text'"),
    ],
)
def test_a_bad_code_frame_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        read_code_frame(tmp_path / name, None, SILENT)


@pytest.mark.parametrize("name", ["frame.txt", "frame.csv"])
@pytest.mark.slow
def test_a_first_statement_that_begins_with_the_word_text_is_no_header(tmp_path, name):
    points = ("Text, email and phone alerts are needed", "The buses are too slow")
    (tmp_path / name).write_text("\n".join(points))
    assert tuple(each.text for each in read_code_frame(tmp_path / name, None, SILENT)) == points


def test_a_byte_that_is_not_utf_8_in_a_point_is_a_clear_error():
    with pytest.raises(InputError, match="The point has a broken character after 'The caf'"):
        statements(["The caf\udce9 will close"])


LABELS = ["size of change", "Housing / Homelessness", "personal_information", "code review - self", "CI"]
TABLE = """Code,Text,Kind,Parent,Description,Example 1,example_2,Examples
1,Housing / Homelessness,,,Homes and the lack of them,,,
2,Rents are too high,Claim,housing / homelessness,,I can't pay my rent,"Rents, rents","Too dear
Far too dear"
3,shelters,topic,Housing / Homelessness,,,,
"""


class Told(Progress):
    def __init__(self):
        self.notes = []

    def note(self, message):
        self.notes.append(message)


@pytest.mark.parametrize("name", ["frame.csv", "frame.txt"])
def test_a_table_gives_kinds_parents_descriptions_and_examples(tmp_path, name):
    (tmp_path / name).write_text(TABLE)
    housing, examples = "Housing / Homelessness", ("I can't pay my rent", "Rents, rents", "Too dear", "Far too dear")
    assert read_code_frame(tmp_path / name, None, told := Told()) == (
        OwnPoint(housing, "topic", None, "Homes and the lack of them"),
        OwnPoint("Rents are too high", "claim", housing, "", examples),
        OwnPoint("shelters", "topic", housing),
    )
    assert [each.split(". ")[0] for each in told.notes] == [f"Not read from {name}: 'Code'"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Homes,theme,\nRents,,", "Row 2 of .*'theme' is not a kind of point"),
        ("Homes,,\nRents,,Houses", "Row 3 of .*'Houses' is no row's text"),
        ("Homes,,Homes\nRents,,", "Row 2 of .* a circle"),
        ("Homes,,Rents\nRents,,Homes", "Row 2 of .*'Homes' is under 'Rents', which is under 'Homes': a circle"),
        ("Homes,claim,\nRents,,Homes", "Row 3 of .*'Homes' is said to be a claim"),
        ("Homes,,\nRents,,Homes\nDeposits,,Rents", "Row 4 of .* two levels. Put it under 'Homes'"),
        ("Homes,,\nJobs,,\nOther,,Homes\nOther,,Jobs", "Row 5 of .*'Other' is there twice"),
    ],
)
def test_a_frame_that_is_no_tree_of_two_levels_is_refused(tmp_path, rows, message):
    (tmp_path / "frame.csv").write_text(f"text,kind,parent\n{rows}")
    with pytest.raises(InputError, match=message):
        read_code_frame(tmp_path / "frame.csv", None, SILENT)


@pytest.mark.slow
def test_without_a_kind_a_statement_or_a_command_is_a_claim():
    topics = [*LABELS, "How long it takes", "Motivation to work", "Waiting times"]
    claims = ["It deters crime", "Build more homes", "When I call, nobody answers", "There should be no fee"]
    points = given_points([*topics, *claims], SILENT)
    assert [each.text for each in points if each.kind == "topic"] == topics


def test_the_settings_keep_a_frame_whole_and_an_undo_can_bring_it_back():
    def stored(*rows):
        points = given_points(rows, SILENT)
        record = json.loads(json.dumps(settings_for(Options(points=points, stance_model="baseline")).record()))
        assert settings_for(Options(), record).points.code_frame == points
        assert settings_for(Options(), record).record() == record
        return record

    homes, rents = {"text": "Homes"}, {"text": "Rents rise", "kind": "claim", "parent": "Homes", "examples": ["Dear"]}
    first, explained = stored(homes, rents), stored(homes, rents | {"description": "Any rise"})
    assert first["code_frame"] == ["Homes", "Rents rise"]
    assert own_frame(first).is_lost_in(own_frame(explained))
    assert not own_frame(first).is_lost_in(own_frame(stored(homes, rents, {"text": "Jobs", "kind": "topic"})))
    with pytest.raises(InputError, match="A point has no 'label'"):
        stored({"label": "Homes"})
