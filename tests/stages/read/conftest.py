"""All samples in this folder are model-written."""

import csv
import io

import openpyxl
import pytest


@pytest.fixture
def save(tmp_path):
    """Writes text, bytes, rows as CSV, or a dict of sheets as a workbook."""

    def save(content, name="talk.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True, parents=True)
        if isinstance(content, dict):
            book = openpyxl.Workbook()
            book.remove(book.active)
            for title, rows in content.items():
                sheet = book.create_sheet(title)
                for row in rows:
                    sheet.append(row)
            book.save(path)
            return path
        if isinstance(content, list):
            text = io.StringIO()
            csv.writer(text).writerows(content)
            content = text.getvalue()
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
