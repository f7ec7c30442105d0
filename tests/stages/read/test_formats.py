import gzip
import json
import zipfile
from datetime import datetime, time

import openpyxl
import pytest

from psvgraph.api.reading import read_debates
from psvgraph.domain.debate import Argument
from psvgraph.stages.read import limits
from psvgraph.stages.read.excel_cells import shown
from psvgraph.stages.read.reading import read_file
from psvgraph.stages.read.table import read_table
from psvgraph.support.errors import InputError
from tests.stages.read.told import told

A, B = "Cars make the square unsafe, for children.", "Shops will lose trade, with no parking."
RECORDS = [{"id": "007", "side": 1, "comment": A}, {"ID": 8.0, "side": -1, "Comment": "None"}]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(RECORDS)),
        ("a.JSON", json.dumps({"title": "x", "data": RECORDS})),
        ("a.json", json.dumps({"arguments": RECORDS})),
        ("a.json", json.dumps({"id": ["007", 8], "side": [True, False], "comment": [A, "None"]})),
        ("a.jsonl.gz", gzip.compress("\n".join(map(json.dumps, RECORDS)).encode())),
        ("a.txt", f"id\tside\tcomment\r\n007\tpro\t{A}\r\n8\tcon\tNone\r\n".encode("utf-16")),
        ("a.xlsx", {"One": [["Our survey"], [], ["id", "side", "comment"], ["007", 1, A], [8.0, -1, "None"]]}),
    ],
)
def test_every_format_gives_the_same_arguments_and_table(save, name, content):
    path = save(content, name)
    assert read_debates(path)[0].arguments == (Argument("007", A, "pro"), Argument("8", "None", "con"))
    assert read_table(path).values("id") == ["007", "8"]


def test_nested_json_becomes_columns(save):
    record = {"text": A, "user": {"age": 30}, "tags": ["a", "b"], "gone": None}
    assert read_debates(save(json.dumps([record]), "a.json"))[0].arguments[0].columns == {
        "user.age": "30",
        "tags": "a; b",
    }


def test_whole_debates_are_accounted_for_too(save):
    lines = (json.dumps({"id": id, "arguments": [{"text": A, "side": "pro"}, {"text": ""}]}) for id in "ab")
    reading = read_file(save("\n".join(lines), "a.jsonl"), issue="b")
    assert (reading.debates[0].name, reading.read, [each.row for each in reading.skipped]) == ("b", 1, [1, 2, 4])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", f"{A}\n{B}\n"),
        ("a.txt", f"\n{A}\n\n{B}"),
        ("a.txt", f"Pro: {A}\nCON: {B}\n"),
        ("a.txt", f"comment\n{A}\n{B}\n"),
        ("a.txt", f"{A}\n\n{B}".replace(" children", "\nchildren").replace(" parking", "\nparking")),
        ("a.csv", f"comment\n{A}\n{B}\n"),
        ("a.json", json.dumps([A, B])),
    ],
)
def test_bare_texts_are_read_whole(save, name, content):
    assert [a.text for a in read_debates(save(content, name))[0].arguments] == [A, B]


@pytest.mark.parametrize(
    ("value", "pattern", "text"),
    [
        (1.0, "General", "1"),
        (0.1 + 0.2, "General", "0.3"),
        (2.5, "0", "3"),
        (-1234.5, "#,##0.00", "-1,234.50"),
        (0.25, "0%", "25%"),
        (12, '"R-"0000', "R-0012"),
        (5, "[$€-407]0.0#;[Red]0", "€5.0"),
        (True, "General", "TRUE"),
        ("a_x000D_\nb", "@", "a\nb"),
        (datetime(2024, 3, 1), "mm-dd-yy", "2024-03-01"),
        (datetime(2024, 3, 1), r"[$-809]d\ mmmm\ yyyy;@", "1 March 2024"),
        (datetime(2024, 3, 1, 14, 5), "dd/mm/yy h:mm AM/PM", "01/03/24 2:05 PM"),
        (time(9, 5, 7), "hh:mm:ss", "09:05:07"),
    ],
)
def test_an_excel_cell_reads_as_it_is_shown(value, pattern, text):
    assert shown(value, pattern) == text


def test_each_visible_sheet_with_arguments_is_an_issue(save):
    rows = [["id", "comment"], [7, A], [8, B]]
    path = save(
        {"Cover": [["About"], ["This book holds the answers."]], "Cars": rows, "Bus": rows, "Old": rows}, "a.xlsx"
    )
    book = openpyxl.load_workbook(path)
    book["Old"].sheet_state = "hidden"
    book["Bus"]["A2"].number_format = "000"
    book.save(path)
    cars, bus = read_debates(path)
    assert (cars.name, bus.name, bus.arguments[0].id) == ("a-cars", "a-bus", "007")
    assert told(cars)[0] == "5 rows in the file: 4 read, 1 skipped (on a sheet with no arguments: 1, at row Cover!2)."
    assert "Hidden sheets were not read: 'Old'." in told(cars)
    assert read_debates(path, issue="bus")[0].arguments == bus.arguments


@pytest.mark.parametrize(
    ("member", "size", "message"),
    [("content.xml", 1, "save it again"), ("a.csv", 1, "Unpack it"), ("[Content_Types].xml", 11_000_000, "200 times")],
)
def test_an_archive_that_is_no_real_workbook_is_refused(tmp_path, member, size, message):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, " " * size)
    with pytest.raises(InputError, match=message):
        read_debates(tmp_path / "a.xlsx")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it again as .xlsx"),
        ("a.csv", "text\n" + "a" * 1_000_001, "Row 2 .* 1,000,001 characters"),
        ("a.csv", "text" + ",c" * 5000, "5,000 columns"),
        ("a.json", "[" * 51 + "]" * 51, "nested too deeply"),
        ("a.json", "[" * 100_000, "nested too deeply"),
    ],
    ids=["xls", "text", "columns", "nesting", "endless nesting"],
)
def test_a_file_beyond_a_limit_is_refused(save, name, content, message):
    with pytest.raises(InputError, match=message):
        read_debates(save(content, name))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("rows.csv", "text\n" + "No\n" * 101 + '"a quote that is never reached'),
        ("cells.csv", "text,a,b,c\n" + "No,x,x,x\n" * 60 + '"a quote that is never reached'),
        ("wide.csv", "text,a\nThe shops will close,x\nThe air will be cleaner" + ",x" * 30),
        ("rows.txt", "No\n" * 101),
        ("rows.jsonl", '"No"\n' * 101 + "{never reached"),
        ("rows.xlsx", {"One": [["text"], *[["No"]] * 101]}),
    ],
    ids=lambda each: each if len(each) < 12 else "",
)
def test_too_large_a_table_is_refused_before_it_is_read_to_the_end(save, monkeypatch, name, content):
    for limit, most in (("MOST_ROWS", 100), ("MOST_COLUMNS", 20), ("MOST_CELLS", 200)):
        monkeypatch.setattr(limits, limit, most)
    with pytest.raises(InputError, match="the most that psvgraph reads"):
        read_debates(save(content, name))


def test_the_size_limit_holds_for_packed_files_too(save, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 10_000)
    text = b"text\n" + b"One\n" * 3000
    book = {"One": [["text"], *[["One"]] * 200]}
    for path in (save(text), save(gzip.compress(text), "a.csv.gz"), save(book, "a.xlsx")):
        with pytest.raises(InputError, match="the most that psvgraph reads"):
            read_debates(path)
