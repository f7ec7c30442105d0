import json
from dataclasses import asdict
from pathlib import Path

import pytest
from click.testing import CliRunner

from psvgraph.api.reading import read_debates
from psvgraph.cli.analyze import analyze
from psvgraph.cli.check import check
from psvgraph.support.errors import InputError
from tests.stages.read.told import told

JAPANESE, MIXED = (
    Path(__file__).with_name("samples") / f"{name}.csv" for name in ("shift-jis", "utf8-one-windows-byte")
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["£9", "Zoë ½", "naïve… €5 —", "it\u2019s 25° in the café", "é€é€é€"])
def test_a_tiny_file_is_read_rightly_and_only_windows_1252_gets_a_note(save, text, encoding):
    (debate,) = read_debates(save(f"text\n{text}\n".encode(encoding)))
    assert debate.arguments[0].text == text
    assert any("Windows-1252" in note for note in told(debate)) == (encoding == "cp1252")


def test_another_encoding_is_refused_until_it_is_named():
    with pytest.raises(InputError, match="`encoding`"):
        read_debates(JAPANESE)
    found = json.loads(CliRunner().invoke(check, [str(JAPANESE), "--encoding", "cp932", "--format", "json"]).stdout)
    assert "自習室" in " ".join(each["text"] for each in found["arguments"])
    assert {"北区": 5, "南区": 5} in found["issues"][0]["groups"].values()
    assert "shift-jis.csv was read as cp932." in found["issues"][0]["notes"]


def test_a_file_in_two_encodings_gets_a_note_and_the_flag_finds_the_line():
    assert any("Windows-1252" in note and "--encoding" in note for note in told(read_debates(MIXED)[0]))
    with pytest.raises(InputError, match=r"Line 9 of .* is not utf-8"):
        read_debates(MIXED, encoding="utf-8")


@pytest.mark.parametrize("command", [analyze, check])
@pytest.mark.parametrize("encoding", ["klingon", "hex", ""])
def test_an_unknown_encoding_is_refused(command, encoding):
    with pytest.raises(InputError, match="There is no encoding"):
        CliRunner().invoke(command, [str(MIXED), "--encoding", encoding], catch_exceptions=False)


def test_a_named_encoding_drops_the_byte_order_mark(save):
    (debate,) = read_debates(save('["One"]'.encode("utf-16"), "a.json"), encoding="utf-16-le")
    assert debate.arguments[0].text == "One"


def test_the_encoding_holds_for_every_file_of_an_export(save):
    comments = save("comment-id,author-id,moderated,comment-body\n1,1,1,北区\n".encode("cp932"), "polis/comments.csv")
    save("topic,自習室\n".encode("cp932"), "polis/summary.csv")
    for source in (comments, comments.parent):
        (debate,) = read_debates(source, encoding="cp932")
        assert (debate.question, debate.arguments[0].text) == ("自習室", "北区")


@pytest.mark.parametrize(
    "content",
    [
        '[{"text": "Half \\ud800", "k\\udc00": ["\\ud800"], "author": "\\ud800"}, {"text": "Two"}]',
        '{"motion": "\\ud800", "arguments": [{"text": "Half \\ud800", "speaker": "\\ud800", "round": "\\udc00"}]}',
    ],
)
def test_half_a_character_in_json_becomes_a_question_mark(save, content):
    (debate,) = read_debates(save(content, "talk.json"))
    assert debate.arguments[0].text == "Half ?"
    assert json.dumps(asdict(debate), ensure_ascii=False).encode()


@pytest.mark.parametrize("options", [{"encoding": "utf-7"}, {"issue": "Caf\udce9?"}, {"name": "caf\udce9"}])
def test_half_a_character_from_anywhere_else_is_a_clear_error(save, options):
    with pytest.raises(InputError, match="has a broken character after"):
        read_debates(save("text\nHalf +2AA- a character\nTwo\n"), **options)
