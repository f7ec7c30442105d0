"""What is removed stays out, what is private stays hidden, and nothing leaves the machine."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import psvgraph
from psvgraph import Argument, Debate
from psvgraph.domain import Finder, Judgements
from psvgraph.stages.corrections.edits import with_removals
from psvgraph.stages.corrections.removals import author_digest, removal_of, without_removed
from psvgraph.support import paths
from psvgraph.support.contacts import mask
from tests.files import contents
from tests.made_up import issue

TEXT = "The study room needs more sockets and a door that really shuts."
OTHERS = [Argument("8", "Open later on two evenings.", author="C"), Argument("9", "Bring back the story hour.")]
SMALL = ("--concepts", "0", "--concept", "library")


def left(removed, now):
    """The ids that stay of `now`, after the first of `removed` was taken out."""
    removal = removal_of(Finder(removed), removed, 0, {0})
    debate = without_removed(Debate("a", None, (*now, *OTHERS)), Judgements(removed=(removal,)))
    return [each.id for each in debate.arguments][:-2]


@pytest.mark.parametrize("author", [None, "Person A"])
def test_a_removed_row_stays_out_wherever_one_character_changes(author):
    row = Argument("1", TEXT, author=author)
    for at in range(len(TEXT)):
        for text in (TEXT[:at] + "q" + TEXT[at + 1 :], TEXT[:at] + TEXT[at + 1 :], TEXT[:at] + "q" + TEXT[at:]):
            assert left([row, *OTHERS], [replace(row, id="2", text=text, author=author and "person  a")]) == []


def test_the_same_words_by_another_person_stay():
    row, other = Argument("1", TEXT, author="A"), Argument("1", TEXT, author="B")
    assert left([row, *OTHERS], [other]) == ["1"]
    assert left([row, replace(other, id="2")], [row, replace(other, id="2")]) == ["2"]
    assert left([row, *OTHERS], [replace(row, text="The study room is fine as it is, and needs nothing.")]) == ["1"]


def test_an_author_is_removed_in_every_spelling():
    made = issue([("a", "+", author) for author in ("Person A", "PERSON\N{NO-BREAK SPACE}A", "B", "C")])
    judgements = with_removals(made, [], [author_digest("person  a")])
    later = Debate("a", None, (Argument("7", "New words.", author="person a"), *made.debate.arguments))
    assert [each.author for each in without_removed(later, judgements).arguments] == ["B", "C"]


@pytest.mark.parametrize(
    "text",
    [
        "a.b+c@example.co.uk",
        "07700 900010",
        "+44 (0)7700 900 010",
        "(202) 555-0100",
        "202-555-0100",
        "07700.900123",
        "0044 7700 900123",
        "030/12345678",
        "555 123 4567",
        "01.23.45.67.89",
    ],
)
def test_contact_details_are_masked(text):
    assert mask(f"Reach me on {text}.") in ("Reach me on [e-mail].", "Reach me on [phone].")


@pytest.mark.parametrize(
    "text",
    [
        "£1,200,000",
        "10 000 000 people",
        "2019-2024",
        "01-02-2024 10:30",
        "0.123456789",
        "2016/679",
        "@town",
        "Buses at 07.30 08.30 09.30",
        "(09.00-10.30/11.15)",
    ],
)
def test_other_figures_are_not(text):
    assert mask(text) == text


def table(folder, *texts):
    folder.mkdir(exist_ok=True)
    (folder / "responses.csv").write_text("\n".join(["text", *texts]), encoding="utf-8")
    return folder / "responses.csv"


@pytest.fixture
def fresh(core_graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    for name in {each.name for each in psvgraph.list_issues()} & {"responses", "responses-2"}:
        psvgraph.delete(name)


def test_no_file_for_readers_has_an_address_or_a_number_from_an_answer(fresh, cli, tmp_path):
    file = table(tmp_path, "I love the library so write to me@example.org or ring 07700 900010.", "I hate the library.")
    printed = cli("analyze", file, *SMALL, "--point", "The library is good").output
    printed += cli("correct", "responses", "--stance", "1", "library", "for").output
    for kind in ("docx", "xlsx", "md", "csv", "graphml"):
        assert cli("export", "responses", "--format", kind).exit_code == 0
    assert cli("review", "responses").exit_code == 0
    printed += "".join(contents(tmp_path / "psvgraph-out").values())
    assert "[e-mail] or ring [phone]" in printed
    assert "me@example" not in printed and "900010" not in printed and "Not applied" not in printed


def test_another_file_of_the_same_name_that_shares_only_a_no_is_kept_beside_the_first(fresh, cli, tmp_path):
    first = table(tmp_path / "a", "I love the library.", "I hate the library.", "It is fine.", "No", "None")
    second = table(tmp_path / "b", "The bins smell.", "The bins are fine.", "No", "None")
    cli("analyze", first, *SMALL)
    cli("remove", "responses", "--argument", "3")
    for _ in range(2):
        assert "This one is stored as 'responses-2'" in cli("analyze", second, *SMALL).output
    assert [psvgraph.load(name).arguments[0].text for name in ("responses", "responses-2")] == [
        "I love the library.",
        "The bins smell.",
    ]
    assert [each.id for each in psvgraph.load("responses-2").arguments] == ["1", "2", "3", "4"]
    assert (tmp_path / "psvgraph-out/responses-2/report.html").exists()


# Python's audit hook sees its own sockets, and the thread sees those of compiled code too.
WATCHED = """
import os, sys, threading, time, psutil
seen = set()
sys.addaudithook(lambda event, args: event in ("socket.connect", "socket.sendto") and seen.add(tuple(args[1][:2])))
def watch():
    while time.sleep(0.02) is None:
        seen.update(tuple(each.raddr) for each in psutil.Process().net_connections() if each.raddr)
threading.Thread(target=watch, daemon=True).start()
import psvgraph
psvgraph.export(psvgraph.analyze(sys.argv[1], concepts=2, own_points=["It is good"]), "a.docx")
print(os.environ["ORT_DISABLE_TELEMETRY"], *(f"bolt://{host}:{port}" for host, port in seen))
"""


def test_a_warm_run_from_a_copied_folder_connects_only_to_its_database(fresh, tmp_path):
    from psvgraph.graph.server import process

    cache = psvgraph.download()
    assert cache == paths.cache()
    for part in ("models", "spacy"):  # With no symbolic links, as on a memory stick.
        unneeded = shutil.ignore_patterns("blobs", "*roberta*", "*multilingual*")
        shutil.copytree(cache / part, tmp_path / "copy" / part, ignore=unneeded)
    file = table(tmp_path, "I love the library.", "I hate the library.")
    variables = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    variables |= {"PSVGRAPH_CACHE": str(tmp_path / "copy"), "HOME": str(tmp_path / "home")}
    run = subprocess.run([sys.executable, "-c", WATCHED, file], env=variables, capture_output=True, text=True)
    assert run.stdout.split() == ["1", process.running().bolt_uri], run.stderr
    assert not [each for each in (tmp_path / "home").rglob("*") if "microsoft" in str(each).lower()]


def test_a_number_is_masked_wherever_it_stands():
    assert (
        mask("Jo,07700 900123/07700 900456 or tel.07700900123: any time")
        == "Jo,[phone]/[phone] or tel.[phone]: any time"
    )


def test_a_removed_row_stays_out_when_words_are_added():
    row = Argument("1", "My parrot hates the fumes.")
    assert left([row, *OTHERS], [replace(row, text=f"{row.text} So does my dog, who coughs all day.")]) == []


def town(word, late=False):
    """A survey with a `word` in its first header. Writer 2 answers its second question only `late`."""
    rows = [
        f"{n},{n}@example.org,The buses are {n} minutes late each day.,We need {n} more books." for n in range(1, 7)
    ]
    rows[1] = rows[1] if late else rows[1].rpartition(",")[0] + ","
    header = f"id,author,How could {word} buses be improved?,What should change at the library?"
    Path("town.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
    return "town.csv"


def ids(survey):
    return ["".join(each.id for each in question.arguments) for question in survey.questions]


def test_removals_and_corrections_hold_in_an_edited_survey_and_in_another_home(fresh, request, monkeypatch, tmp_path):
    from tests.faults.issue import from_home

    buses, _ = psvgraph.analyze_survey(town("the"), concepts=2, own_points=["The buses are late"]).questions
    request.addfinalizer(lambda: psvgraph.delete("town"))
    psvgraph.correct(buses.name, reword_points={"The buses are late": "Buses run late"})
    psvgraph.remove("town", authors=["2@example.org"])
    psvgraph.remove(buses.name, arguments=["3"])

    survey = psvgraph.analyze_survey(town("our", late=True))
    assert ids(survey) == ["1456", "13456"]
    assert "Buses run late" in [point.text for point in survey.questions[0].points]
    assert buses.name not in [each.name for each in psvgraph.list_issues()]

    psvgraph.backup("town.gz", only=["town"])
    psvgraph.delete("town")
    for name, value in from_home(tmp_path / "another home").items():
        monkeypatch.setenv(name, value)
    psvgraph.restore("town.gz")
    with pytest.raises(psvgraph.InputError, match="another home"):
        psvgraph.remove("town", authors=["4@example.org"])
    file = Path("town.csv")
    file.write_text(file.read_text().replace("3 minutes late each day", "3 minutes late each week"))
    again = psvgraph.analyze_survey(file)
    assert again.questions[0].arguments[0].author != survey.questions[0].arguments[0].author
    assert ids(again) == ["1456", "13456"]


@pytest.mark.parametrize("size", [30, -9])
def test_a_backup_that_is_cut_short_is_called_damaged(tmp_path, size):
    whole = Path(__file__).parents[1] / "release/8c64810/backup.jsonl.gz"
    (tmp_path / "cut.gz").write_bytes(whole.read_bytes()[:size])
    with pytest.raises(psvgraph.InputError, match="damaged or cut short"):
        psvgraph.restore(tmp_path / "cut.gz")
