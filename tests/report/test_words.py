"""The briefing's own words lie in `report/english`, and nowhere else in `report`."""

import ast
import re
from pathlib import Path

import pytest

REPORT = Path(__file__).parents[2] / "psvgraph" / "report"
ELSEWHERE = [
    file for file in sorted(REPORT.rglob("*.*")) if not {"english", "__pycache__"} & {*file.relative_to(REPORT).parts}
]
# What the analyst works with, and no reader of the briefing sees.
FOR_THE_ANALYST = {"agreement.py", "grid.py", "inspection.py", "review.py", "sheets.py"}
# These have the names of a format's styles, fonts and attributes, so only a run of three words shows a sentence.
FORMATS = {"drawing.py", "graphml.py", "spreadsheet.py", "word.py"}
SENTENCE = re.compile(r"\b[A-Za-z]+ [a-z]+ [a-z]+\b(?![=-])|“")
# A word beside a space, one with a capital, or quotation marks.
WORDS = re.compile(r"[A-Za-z]{2} | [A-Za-z]{2}|^[A-Z][a-z]+\.?$|“")
NAMES = {"survey title", "survey summary", "Breakdown"}  # Two stored keys and a type.
GRAMMAR = {"count", "first_few", "listed"}


def words_in(node, pattern):
    """But for docstrings, errors and markup."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Raise() | ast.Assert():
            return []
        case ast.Constant(str(text)):
            return [text] if pattern.search(text) and '="' not in text and text not in NAMES else []
        case ast.Call(ast.Name(name)) if name in GRAMMAR:
            return [ast.unparse(node)]
    return [text for child in ast.iter_child_nodes(node) for text in words_in(child, pattern)]


def test_no_module_outside_the_folder_has_words():
    found = {
        file.name: words
        for file in ELSEWHERE
        if file.suffix == ".py" and file.name not in FOR_THE_ANALYST
        if (words := words_in(ast.parse(file.read_bytes()), SENTENCE if file.name in FORMATS else WORDS))
    }
    assert found == {}


def test_no_template_lies_outside_it_and_no_script_or_style_there_writes_words():
    others = [file for file in ELSEWHERE if file.suffix != ".py"]
    assert {file.suffix for file in others} == {".css", ".js"}
    writes = re.compile(r"""textContent|innerText|innerHTML|append\(|(?<!-)content: *["'][^"']*[A-Za-z]""")
    assert [file.name for file in others if writes.search(file.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("code", ['Heading(1, "Notes")', 'f"{a} of {b}"', 'f"“{a}”"', 'count(n, "answer")'])
def test_such_words_would_be_found(code):
    assert words_in(ast.parse(code), WORDS)
