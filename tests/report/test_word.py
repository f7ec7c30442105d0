import io
from datetime import UTC, datetime, timedelta

import docx
import pytest

from psvgraph.report.blocks import Grid
from psvgraph.report.handover.word import to_word


def opened(*blocks):
    return docx.Document(io.BytesIO(to_word(blocks)))


def test_the_file_is_of_today_in_british_english_and_not_in_compatibility_mode():
    document = opened()
    assert document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']/@w:val") == ["15"]
    assert document.styles.element.xpath("//w:lang/@w:val") == ["en-GB"]
    assert datetime.now(UTC) - document.core_properties.created < timedelta(minutes=1)


@pytest.mark.parametrize(("columns", "parts"), [(0, [0]), (7, [7]), (11, [6, 5]), (20, [7, 7, 6])])
def test_a_wide_table_is_cut_into_parts_whose_columns_hold_their_figures(columns, parts):
    figures = [f"{n} (34%)" for n in range(columns)]
    document = opened(Grid(["Group", *map(str, range(columns))], [["Traders", *figures]]))
    rows = [[cell.text for cell in table.rows[1].cells] for table in document.tables]
    assert [(row[0], len(row) - 1) for row in rows] == [("Traders", size) for size in parts]
    assert [cell for row in rows for cell in row[1:]] == figures
    assert min(column.width.cm for table in document.tables for column in table.columns) > 1.75
    assert len(document.paragraphs) == len(parts) - 1
