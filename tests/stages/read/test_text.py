import json
from dataclasses import asdict
from pathlib import Path

import pytest
from click.testing import CliRunner

from psvgraph.api.reading import read_debates
from psvgraph.cli.analyze import analyze
from psvgraph.cli.check import check
from psvgraph.support import notes_for
from psvgraph.support.errors import InputError
from tests.stages.read.told import told

JAPANESE, MIXED = (
    Path(__file__).with_name("samples") / f"{name}.csv" for name in ("shift-jis", "utf8-one-windows-byte")
)


WESTERN = ["It\u2019s £9 for a café latte \u2013 far too much.", "The “new” bus stop is 25° warmer than the old one."]
CZECH = ["Knihovna by měla být otevřená déle.", "Děti nemají žádný koutek na čtení."]
RUSSIAN = ["Библиотека должна работать дольше.", "Нужно больше мест для чтения."]


@pytest.mark.parametrize(
    ("texts", "encoding"),
    [
        *((WESTERN, each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman")),
        (CZECH, "cp1250"),
        (RUSSIAN, "cp1251"),
        (["図書館はもっと遅くまで開いてほしいです。", "自習室の席が足りません。"], "cp932"),
    ],
)
def test_a_small_file_is_read_rightly_and_readers_are_told_of_a_guess(save, texts, encoding):
    (debate,) = read_debates(save("\r\n".join(["text", *texts]).encode(encoding)))
    assert [each.text for each in debate.arguments] == texts
    assert bool(notes_for("reader", debate.notes)) == (not encoding.startswith("utf"))


def test_a_few_japanese_words_among_english_are_read_once_the_encoding_is_named():
    found = json.loads(CliRunner().invoke(check, [str(JAPANESE), "--encoding", "cp932", "--format", "json"]).stdout)
    assert "自習室" in " ".join(each["text"] for each in found["arguments"])
    assert {"北区": 5, "南区": 5} in found["issues"][0]["groups"].values()


def test_a_file_in_two_encodings_gets_a_note_and_the_flag_finds_the_line():
    assert any("not Unicode" in note and "--encoding" in note for note in told(read_debates(MIXED)[0]))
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
