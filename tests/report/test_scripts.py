"""Model-written answers in other scripts, in each kind of file."""
# ruff: noqa: RUF001

import io

import docx
import pytest

from psvgraph import Argument, Debate, write_report
from psvgraph.pipeline.counting import count
from psvgraph.report.files import private_file, public_file
from psvgraph.report.pictures.drawing import Lettering, wrapped
from tests.made_up import issue_of

PARKING, BUSES = "停車位太少了", "الحافلات متأخرة دائما"


@pytest.fixture(scope="module")
def mixed():
    said = [(f"{PARKING}，每天要繞{n}圈", "zh") for n in range(12)] + [
        (f"{BUSES} صباحا ومساء وليلا {n}", "ar") for n in range(8)
    ]
    arguments = tuple(
        Argument(str(n), text, language=code, columns={"group": "all"}) for n, (text, code) in enumerate(said)
    )
    points = {PARKING: "+" * 12 + "." * 8, BUSES: "." * 12 + "+" * 8}
    return count(issue_of(Debate("made up", "What is wrong?", arguments), {"town": "." * 20}, points))


@pytest.mark.parametrize("file_of", [private_file, public_file])
def test_word_has_the_chart_as_text_and_marks_a_quote_with_its_language_and_direction(mixed, file_of):
    word = docx.Document(io.BytesIO(file_of(mixed, "docx")))
    assert not word.inline_shapes
    assert [PARKING, "12", "█" * 8] in [[cell.text for cell in row.cells] for each in word.tables for row in each.rows]
    quotes = {each.runs[0].text[1]: each for each in word.paragraphs if each.style.name == "Quote"}
    chinese, arabic = quotes[PARKING[0]], quotes[BUSES[0]]
    assert (chinese.runs[1].text.strip(), chinese.runs[0].font.rtl) == ("", None)
    assert (arabic.runs[1].text.strip(), arabic.runs[0].font.rtl) == ("in Arabic", True)
    assert 'w:bidi="ar"' in arabic._p.xml


def test_a_publication_does_not_count_languages(mixed):
    assert "Answers by language: Chinese 12, Arabic 8." in private_file(mixed, "md").decode()
    assert "The answers are mostly or all in Chinese." in (public := public_file(mixed, "md").decode())
    assert "Arabic 8" not in public


def test_wide_letters_are_wrapped_to_the_room_of_latin_ones():
    wide, latin = (Lettering(0, 0, wrapped(text * 9, 40, 9), 0).box[2] for text in (PARKING, "abcdef"))
    assert wide == pytest.approx(latin, rel=0.05)


def test_the_page_searches_and_filters_them(mixed, open_page, tmp_path):
    page = open_page(write_report(mixed, tmp_path))
    page.get_by_role("link", name="Arabic 8").first.click()
    texts = page.locator("#answers ol .text")
    assert texts.evaluate_all("all => all.map(each => each.lang + getComputedStyle(each).direction)") == ["arrtl"] * 8
    page.select_option("[name=language]", "")
    page.fill("[name=q]", "車位")
    page.wait_for_function("document.querySelectorAll('#answers ol mark').length === 12")
