"""Submissions as Word, PDF and text files."""

import io

import docx
import pytest
from docx.oxml import parse_xml
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from psvgraph import InputError, read_debates
from psvgraph.stages.read import limits
from tests.stages.read.told import told

FIRST, SECOND = "The lift has been broken since the spring.", "Open on Sundays, so that families can come."
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def pdf(*pages, picture=False):
    """Each page has lines of body text, under a running header and above its number."""
    with PdfPages(content := io.BytesIO()) as file:
        for number, lines in enumerate(pages, start=1):
            figure = Figure(figsize=(8, 11))
            if lines:
                figure.text(0.1, 0.92, "Friends of the Library. Our response.")
                figure.text(0.5, 0.07, f"Page {number} of {len(pages)}")
            for at, line in enumerate(lines):
                figure.text(0.1, 0.8 - 0.016 * at, line, size=18 if line == "Access" else 10)
            if picture and not lines:
                figure.add_axes((0, 0, 1, 1)).imshow([[0, 1], [1, 0]], aspect="auto")
                figure.axes[0].axis("off")
            file.savefig(figure)
    return content.getvalue()


def word(build):
    build(document := docx.Document())
    document.save(content := io.BytesIO())
    return content.getvalue()


def test_a_pdf_loses_its_margins_and_a_sentence_runs_over_its_pages(save):
    pages = ["Access", FIRST, "Nobody who uses a wheelchair can reach the"], ["books upstairs.", SECOND]
    (argument,) = read_debates(save(pdf(*pages), "in/friends.pdf").parent)[0].arguments
    assert (
        " ".join(argument.text.split())
        == f"{FIRST} Nobody who uses a wheelchair can reach the books upstairs. {SECOND}"
    )
    assert [str(argument.page_of(each)) for each in (FIRST, SECOND)] == ["friends.pdf, page 1", "friends.pdf, page 2"]


def test_word_gives_its_body_tables_lists_and_accepted_changes(save):
    def build(document):
        document.sections[0].header.paragraphs[0].text = "A header that recurs."
        document.add_heading("Why we are writing to you today.")
        document.add_paragraph(FIRST)
        document.add_paragraph("More desks", style="List Bullet")
        document.add_page_break()
        document.add_table(1, 1).cell(0, 0).text = SECOND
        changed = document.add_paragraph("We ")._p
        changed.append(parse_xml(f"<w:del {W}><w:r><w:delText>oppose</w:delText></w:r></w:del>"))
        changed.append(parse_xml(f"<w:ins {W}><w:r><w:t>welcome it.</w:t></w:r></w:ins>"))
        document.add_paragraph("Yours sincerely,")

    (argument,) = read_debates(save(word(build), "forum.docx"))[0].arguments
    assert argument.text.split("\n\n") == [FIRST, "More desks", SECOND, "We welcome it."]
    assert [argument.page_of(each).number for each in (FIRST, SECOND)] == [1, 2]


def test_a_long_word_file_that_never_saved_its_pages_gives_none(save):
    (argument,) = read_debates(save(word(lambda d: d.add_paragraph(f"{FIRST} " * 200)), "long.docx"))[0].arguments
    assert str(argument.page_of(FIRST)) == "long.docx"


def test_what_cannot_be_read_is_named(save):
    files = {
        "good.txt": FIRST,
        "half.pdf": pdf([SECOND], [], picture=True),
        "scan.pdf": pdf([], picture=True),
        "old.doc": b"\xd0\xcf\x11\xe0",
        "locked.docx": b"\xd0\xcf\x11\xe0",
        "cut.pdf": pdf([FIRST])[:200],
        "~$good.docx": "Word's lock file",
    }
    (debate,) = read_debates({save(content, f"in/{name}").parent for name, content in files.items()}.pop())
    assert [each.id for each in debate.arguments] == ["good", "half"] and len(debate.skipped) == 4
    for words in (
        "cut.pdf (damaged)",
        "half.pdf, at pages 2 (a scan)",
        "locked.docx (locked",
        "old.doc (a .doc",
        "scan.pdf (a scan",
    ):
        assert words in told(debate)[-1]


def test_a_table_brings_in_its_attachments_from_its_own_folder_alone(save):
    save(pdf([SECOND], ["Access"]), "in/files/Forum.pdf")
    secret = save("A secret of the analyst's.", "private.txt")
    rows = [["comment", "upload"], [FIRST, "forum.pdf"], ["See attached.", "https://example.org/u/Forum.pdf?v=2"]]
    rows += [["Keep the fines as they are.", "../private.txt"], ["", str(secret)], ["More chairs would help us.", ""]]
    (debate,) = read_debates(save(rows, "in/table.csv"))
    assert [each.text for each in debate.arguments] == [f"{FIRST}\n\n{SECOND}", SECOND, rows[3][0], rows[5][0]]
    assert debate.arguments[0].page_of(FIRST) is None and debate.arguments[0].page_of(SECOND).number == 1
    assert "private.txt (not found)" in told(debate)[-1] and debate.skipped == (("5", "not found"),)


def test_beside_several_questions_the_attachments_are_one_more(save):
    save(SECOND, "a.txt"), save(FIRST, "b.txt")
    rows = [["What is good?", "What is bad?", "Upload"], [FIRST, SECOND, "a.txt"], [SECOND, FIRST, "b.txt"]]
    assert [(d.question, d.arguments[0].text) for d in read_debates(save(rows))][2] == ("Upload", SECOND)


def test_a_transcript_has_its_speakers_and_questions_and_answers_are_none(save):
    turns = (
        f"Chair: Who is first?\n[00:01] Mrs Example: {FIRST}\nIt is a disgrace.\nChair: Thanks.\nMrs Example: {SECOND}"
    )
    for name, content in (("a.txt", turns), ("a.docx", word(lambda d: list(map(d.add_paragraph, turns.split("\n")))))):
        arguments = read_debates(save(content, name))[0].arguments
        assert [each.author for each in arguments] == ["Chair", "Mrs Example"] * 2 and "disgrace" in arguments[1].text
    save(f"Question: What is bad?\nAnswer: {FIRST}\nQuestion: And?\nAnswer: {SECOND}", "in/one.txt")
    assert [each.author for each in read_debates(save(FIRST, "in/two.txt").parent)[0].arguments] == ["one", "two"]


@pytest.mark.parametrize(("limit", "message"), [("MOST_PAGES", "has 2 pages"), ("MOST_FILES", "more than 1 files")])
def test_past_a_limit_the_folder_is_refused(save, monkeypatch, limit, message):
    save(FIRST, "in/a.txt")
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(InputError, match=message):
        read_debates(save(pdf([FIRST], [SECOND]), "in/b.pdf").parent)


def test_a_form_gives_its_short_answers_and_not_its_questions(save):
    for name, view in {"a": "Strongly oppose", "b": "Support", "c": "No"}.items():

        def build(document, view=view):
            cells = document.add_table(1, 2).rows[0].cells
            cells[0].text, cells[1].text = "Do you support the closure?", view

        folder = save(word(build), f"in/{name}.docx").parent
    assert [each.text for each in read_debates(folder)[0].arguments] == ["Strongly oppose", "Support", "No"]


def test_no_row_gets_another_ones_file_and_no_link_leads_out(save, tmp_path):
    save(FIRST, "in/r1/response.txt"), save(SECOND, "out/secret.txt")
    (tmp_path / "in" / "link").symlink_to(tmp_path / "out")
    rows = [
        ["comment", "upload"],
        *(
            [f"Reason number {n} is mine.", name]
            for n, name in enumerate(["r1/response.txt", "r2/response.txt", "secret.txt"])
        ),
    ]
    assert [bool(each.pages) for each in read_debates(save(rows, "in/t.csv"))[0].arguments] == [True, False, False]


@pytest.mark.parametrize(
    ("label", "other", "authors"),
    [
        ("Alice Smith:\n", "Speaker 2:\n", 2),
        ("Alice Smith 0:03\n", "Tom Jones 1:15\n", 2),
        ("Parking: ", "Lighting: ", 0),
    ],
)
def test_a_label_is_a_speakers_only_if_it_looks_like_one(save, label, other, authors):
    (debate,) = read_debates(save(f"{label}{FIRST}\n{other}{SECOND}\n{label}{SECOND}\n", "a.txt"))
    assert len(debate.arguments) == 3 and len({each.author for each in debate.arguments} - {None}) == authors
