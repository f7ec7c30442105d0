"""Who counts as a person, and what is kept about them."""

import json
import os
from dataclasses import replace

import pytest

from psvgraph import Debate, InputError, read_debates
from psvgraph.domain import person_key
from psvgraph.stages.corrections.edits import with_removals
from psvgraph.stages.corrections.removals import author_digest, rows_by, without_removed
from psvgraph.support import notes_for
from tests.made_up import issue_of
from tests.stages.read.told import told

ADA = "ada@example.org"
MAIL = [["author", "text"], [ADA, "The shops will close."], ["b@example.org", "Cleaner air."], ["Cy", "Fewer cars."]]


@pytest.fixture
def move_home(tmp_path, monkeypatch):
    def move(name):
        monkeypatch.setenv("PSVGRAPH_HOME", str(tmp_path / name))
        return tmp_path / name

    return move


def authors(save, name):
    (debate,) = read_debates(save([["author", "text"], *([name, f"I have {n} worries."] for n in range(8))]))
    return {each.author for each in debate.arguments}


@pytest.mark.parametrize(
    "name", ["Anonymous resident", "A parent (anon.)", "Wishes to stay anonymous", "Name and address withheld"]
)
def test_all_who_hide_their_name_are_not_one_person(save, name):
    assert authors(save, name) == {None}


@pytest.mark.parametrize("name", ["Anonymous 12", "anon_4f", "Manon Guest", "Shannon"])
def test_a_name_or_a_numbered_alias_is_one(save, name):
    assert authors(save, name) == {name}


def test_the_stand_in_for_an_address_needs_the_homes_secret(save, cli, move_home):
    def shown():
        printed = cli("check", save(MAIL), "--format", "json").stdout
        assert person_key(ADA) not in printed and ADA not in printed
        return json.loads(printed)["arguments"][0]["author"]

    home = move_home("one")
    first = shown()
    assert first.startswith("person-") and shown() == first
    assert [each.name for each in home.iterdir()] == ["secret"]
    assert os.name == "nt" or (home / "secret").stat().st_mode & 0o777 == 0o600
    contest = {"motion": "Cars?", "arguments": [{"text": "No.", "speaker": ADA.upper()}]}
    assert read_debates(save(json.dumps(contest), "a.json"))[0].arguments[0].author == first
    move_home("two")
    assert shown() != first


def test_a_home_that_cannot_hold_the_secret_is_a_clear_error(save, move_home):
    move_home("file").touch()
    with pytest.raises(InputError, match="Set PSVGRAPH_HOME"):
        read_debates(save(MAIL))


@pytest.mark.parametrize("home", ["one", "two"])
@pytest.mark.parametrize("by_author", [True, False])
@pytest.mark.parametrize("keyed", [True, False], ids=["stored now", "stored with a plain digest"])
def test_a_removed_address_stays_out_in_any_home(save, move_home, keyed, by_author, home):
    move_home("one")
    read = read_debates(save(MAIL))[0].arguments
    rows = tuple(replace(each, author=each.author if keyed else each.identity, identity=None) for each in read)
    stored = issue_of(Debate("mail", None, rows), {"cars": "..."})
    assert rows_by(stored.debate, [ADA.upper()]) == {0}
    removed = with_removals(stored, (), [author_digest(ADA.upper())]) if by_author else with_removals(stored, {0}, [])
    move_home(home)
    (later,) = read_debates(save([MAIL[0], *reversed(MAIL[1:])]))
    assert [each.text for each in without_removed(later, removed).arguments] == ["Fewer cars.", "Cleaner air."]


def people(save, text, size, **options):
    columns = {
        "name": lambda n: f"Person {'ABCDEFGHIJKL'[n]}",
        "Date of birth": lambda n: f"{n + 1}/03/2008",
        "Born": lambda n: f"{1950 + n * 37 % 50}-04-02",
        "National insurance no": lambda n: f"QQ 12 34 {n:02} C",
        "Age": lambda n: 20 + n,
        "Income": lambda n: f"£{21 + n},500",
        "Sent": lambda n: f"2025-03-{n + 1:02}",
        "Saved": lambda n: f"2025-03-01 10:{n:02}:00",
        "round": lambda n: n + 1,
        "Ward code": lambda n: f"E0500123{n // 6}",
        "Travel": lambda n: ";".join(way for at, way in enumerate(("Bus", "Car", "Foot", "Bike")) if n + 1 >> at & 1),
        text: lambda n: f"The buses are {n} minutes late each day.",
    }
    rows = [list(columns), *([cell(n) for cell in columns.values()] for n in range(size))]
    return read_debates(save(rows), **options)[0]


@pytest.mark.parametrize("size", [2, 12])
@pytest.mark.parametrize("text", ["text", "comment"])
def test_personal_details_are_not_kept_but_what_groups_people_is(save, text, size):
    debate = people(save, text, size)
    assert set(debate.arguments[0].columns) == {"Age", "Income", "Sent", "Saved", "round", "Ward code", "Travel"}
    name = "'name', " if text == "text" else ""  # Elsewhere, it gives the authors.
    said = f"Personal details were not kept: {name}'Date of birth', 'Born', 'National insurance no'."
    assert f"{said} --keep-column keeps one." in told(debate)
    assert people(save, text, size, keep_columns=["born"]).arguments[0].columns["Born"] == "1950-04-02"


def test_a_column_that_differs_in_every_row_is_not_kept(save):
    rows = [["Firm", "text"], *([f"{letter} Limited", "The rates are too high."] for letter in "ABCDEFGHIJ")]
    assert read_debates(save(rows))[0].arguments[0].columns == {}
    assert read_debates(save(rows[:4]))[0].arguments[0].columns == {"Firm": "A Limited"}


def test_the_whole_warning_on_sides_reaches_the_public(save):
    header = "Do you oppose the Border Check plan {as the council published it in March}?"
    rows = [[header, "text"], ["Yes", "It costs too much."], ["No", "It is needed."], ["Not sure", "Perhaps."]]
    (debate,) = read_debates(save(rows), columns={"side": header})
    warning = f"The sides may be the wrong way round. A yes to {header!r} was read as pro."
    assert notes_for("public", debate.notes) == [warning]
    assert notes_for("reader", debate.notes) == [warning, "Neutral or undecided, and so on no side: 1 answer."]


def mixed(save, header, cells):
    texts = [
        "Die Autos fahren viel zu schnell, Straße {}.",
        "我希望在{}号路多建一些自行车道。",
        "الحافلة رقم {} لا تأتي في موعدها.",
    ]
    rows = [[cell, texts[row % 3].format(row)] for row, cell in enumerate(cells)]
    (debate,) = read_debates(save([[header, "Antwort"], *rows], "mixed.csv"))
    return [each.columns.get(header) for each in debate.arguments]


def test_a_date_with_the_name_of_its_month_is_no_address_but_may_be_a_birthday(save):
    days = [f"{day} Mar 2026" for day in range(12, 24)]
    assert mixed(save, "Datum", days) == days
    assert mixed(save, "Datum", [f"14 Mar {year}" for year in range(1950, 1998, 4)]) == [None] * 12


def test_a_spreadsheets_error_is_no_group(save):
    assert mixed(save, "Stadtteil", ["#DIV/0!", *["Süd", "北区"] * 6]) == [None, *["Süd", "北区"] * 6]
