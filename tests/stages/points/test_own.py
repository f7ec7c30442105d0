import pytest

from psvgraph import InputError
from psvgraph.report.spreadsheet import to_xlsx
from psvgraph.stages.points.own import read_code_frame, statements
from psvgraph.support import SILENT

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
