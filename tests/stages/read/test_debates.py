import pytest

from psvgraph.api.reading import read_debates
from psvgraph.domain.debate import Argument
from psvgraph.support.errors import InputError
from tests.stages.read.told import told

CLEAN = 'id,side,text,party\n007,pro,"Café, ""yes""\nplease",Green\n8,con,None,\n'
ARGUMENTS = (Argument("007", 'Café, "yes"\nplease', "pro", None, {"party": "Green"}), Argument("8", "None", "con"))


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        (tmp_path / "talk.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_debates(tmp_path / "talk.csv", **options)

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", ";").replace("é;", "é,"),
        CLEAN.replace(",", ";").replace("é;", "é,"),
        CLEAN.replace(",", "\t").replace("é\t", "é,"),
        CLEAN.replace("id,side,text", " ID ,Side,TEXT").replace("pro", " For ").replace("con", "AGAINST"),
        "\n" + CLEAN + ",,,\n\n",
        "Our survey\nExported on Monday, at noon\n\n" + CLEAN,
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, content):
    (debate,) = read(content)
    assert (debate.name, debate.arguments) == ("talk", ARGUMENTS)


def test_only_text_is_needed(read):
    (debate,) = read("text\nOne\nTwo\n", name="mine", issue="Why?")
    assert (debate.name, debate.question) == ("mine", "Why?")
    assert debate.arguments == (Argument("1", "One"), Argument("2", "Two"))


def test_what_is_left_out_or_renamed_is_said(read):
    (debate,) = read("side,side,text\npro,good,One\ncon,bad,\ncon,bad,Two\n")
    assert debate.arguments[1] == Argument("3", "Two", "con", None, {"side_2": "bad"})
    assert told(debate) == (
        "3 rows in the file: 2 read, 1 skipped (no text: 1, at row 3).",
        "More than one column is named 'side'. Column 2 is kept as 'side_2'.",
    )


def test_several_issues_give_a_debate_each_or_the_one_asked_for(read):
    content = "issue,id,text\nTea?,1,a\nMore coffee?,1,b\nTea?,2,c\n"
    assert [(d.name, len(d.arguments)) for d in read(content)] == [("talk-tea", 2), ("talk-more-coffee", 1)]
    assert [(d.name, d.question) for d in read(content, issue="tea?", name="t")] == [("t", "Tea?")]
    with pytest.raises(InputError, match="More coffee"):
        read(content, issue="Milk?")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("id,age\n1,x\n", "no column named 'text'.* Its columns are: id, age. .*`text_column`"),
        ("side,text\npro,a\nmaybe,b\n", "Row 3 .* 'maybe'"),
        ("id,text\n1,a\n2,b\n1,c\n", "Rows 2 and 4 .* same id, '1'"),
        ("id,text\n1,a,b\n", "Row 2 .* 3 cells"),
        ('id,text\n1,a\n2,"never closed\n3,b\n', "Row 3 .* double quote"),
        ("issue,text\nA,a\n,b\nB,c\n", "Row 3 .* no issue"),
        (b"PK\x03\x04\x00\x00", "not a text file"),
    ],
)
def test_a_bad_file_gets_a_message_that_says_where(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)
