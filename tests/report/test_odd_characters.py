import io
import zipfile

import openpyxl
import pytest

from psvgraph.report.pictures import drawing
from psvgraph.report.spreadsheet import to_xlsx
from psvgraph.stages.read.excel import sheet_records


def test_what_looks_like_an_escape_of_excel_comes_back_the_same(tmp_path):
    texts = ["Form _x0041_ is wrong", "_x000A_", "_x0041_x0042_", "_x005F_"]
    content = to_xlsx([["text"], *([text] for text in texts)])
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert any(b"Form _x005F_x0041_ is wrong" in archive.read(part) for part in archive.namelist())
    records = sheet_records(tmp_path / "review.xlsx", content, [])["Sheet"]
    assert [cells[0] for _, cells in records[1:]] == texts


@pytest.mark.parametrize(
    ("text", "is_cut"),
    [("a" * 32767, False), ("a" * 32766 + "🚲", True), ("🚲" * 20000, True), ("a" + "🚲" * 20000, True)],
    ids=["full", "one over", "emoji", "shifted emoji"],
)
def test_a_cell_is_cut_to_the_limit_as_excel_counts_it(text, is_cut):
    cell = openpyxl.load_workbook(io.BytesIO(to_xlsx([["text"], [text]]))).active["A2"].value
    kept = cell.removesuffix(" [The rest is too long for a cell.]")
    assert len(cell.encode("utf-16-le")) // 2 in (32766, 32767)
    assert text.startswith(kept) and (kept != cell) == is_cut


def test_what_is_typed_into_an_empty_cell_of_a_review_sheet_stays_text():
    cell = openpyxl.load_workbook(io.BytesIO(to_xlsx([["kind", "your answer"], ["point", ""]]))).active["B2"]
    assert (cell.value, cell.number_format) == (None, "@")


def picture(text, kind):
    return drawing.render(
        [drawing.Lettering(0, 0, text, left=0), drawing.Line([(0, 9), (200, 9)], "red")], kind, dpi=50
    )


@pytest.mark.filterwarnings("error")
def test_an_emoji_is_kept_in_an_svg_and_named_in_a_png():
    assert "More 🚌 to the café" in picture("More\x01🚌 to the \u202ecafé", "svg").decode()
    assert picture("More 🚌 to the café", "png") == picture("More [bus] to the café", "png")
