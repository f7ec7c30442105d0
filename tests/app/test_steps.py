"""The four steps in a real browser, by mouse and by keyboard."""

import csv
import re
from pathlib import Path

import docx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import psvgraph
from psvgraph.graph.issues import entries
from psvgraph.pipeline.memory import Memory
from tests.pipeline.test_points import ARGUMENTS

HARM, SHOPS, MARKUP = "Harm to people's bodies", "Shops will lose customers", "<img src=x onerror=document.title=1>"
expect.set_options(timeout=120_000)


class User:
    def __init__(self, page, by_keys):
        self.page, self.by_keys, self.seen = page, by_keys, set()

    def press(self, name, role="button", exact=False):
        target = (
            self.page.get_by_role(role, name=name, exact=exact) if role else self.page.locator("summary", has_text=name)
        )
        if self.by_keys:
            self.reach(target.first)
            self.page.keyboard.press("Enter")
        else:
            target.first.click()
        self.settle()

    def reach(self, target):
        """By the Tab key alone."""
        expect(target).to_be_visible()
        for _ in range(200):
            if target.evaluate("each => each === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"{target} cannot be reached")

    def type(self, label, text):
        field = self.page.get_by_label(label).first
        self.reach(field) if self.by_keys else field.click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)

    def choose(self, label, option):
        self.page.get_by_label(label).first.select_option(label=option)
        self.settle()

    def settle(self):
        expect(self.page.locator("body[aria-busy]")).to_have_count(0)

    def sees(self, heading):
        """Each screen is looked over once, on a phone too."""
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(heading)
        if not self.by_keys and heading not in self.seen:
            self.seen.add(heading)
            violations = Axe().run(self.page, options={"iframes": False}).response["violations"]
            assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
            self.page.set_viewport_size({"width": 390, "height": 720})
            assert self.page.evaluate("document.documentElement.scrollWidth") <= 390
            self.page.set_viewport_size({"width": 1280, "height": 800})


@pytest.fixture
def page(chromium, link):
    with chromium.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.goto(link)
        yield page
        page.goto("about:blank")  # Chromium can miss a request to close a page that is still loading, and then hangs.
        assert not errors


@pytest.fixture
def file(tmp_path):
    rows = [[each.id, ("North", "South")[n % 2], "Old", each.text] for n, each in enumerate(ARGUMENTS)]
    with (path := tmp_path / "bench.csv").open("w", newline="", encoding="utf-8") as out:
        csv.writer(out).writerows(
            [["id", "Ward", "Form", "Your view?"], *rows, ["odd", "North", "Old", f"Fix {MARKUP} first."]]
        )
    yield path
    if "bench" in [each.name for each in psvgraph.list_issues()]:
        psvgraph.delete("bench")


def point(text):
    return next(each for each in psvgraph.load("bench").points if each.text == text)


def bring(user, file):
    user.sees("What do people say?")
    user.page.get_by_label("Choose a file").set_input_files(file)
    user.sees("How bench.csv is read")
    user.choose("Form", "Leave out")
    user.choose("Groups to compare", "Ward")
    user.press("Use a frame of your own", None)
    user.type("A topic or a claim on each line", f"{HARM}\n{SHOPS}\nParking")
    user.press("Analyse it")
    user.sees("Analysing bench.csv")


def shape(user):
    user.sees("Your view?")
    user.type("Who says this?", "The air would be cleaner")
    user.press("See who says it")
    user.sees("The air would be cleaner")
    user.press("Add it to the frame")
    user.sees("Your view?")
    user.press("The air would be cleaner", "link")
    user.sees("“The air")
    user.type("Its wording", "The air is dirty")
    user.press("Rename")
    user.sees("The air is dirty")
    user.press("Move", None)
    user.choose("Put it under", HARM)
    user.press("Move it")
    before = point("The air is dirty")
    user.press("Not this claim")
    assert before.parent == point(HARM).id and point("The air is dirty").people == before.people - 1
    user.press("Undo the last recoding")
    user.press("Quote it")
    expect(user.page.get_by_text("Quoted in the briefing")).to_have_count(1)
    user.press("2 Shape", "link")
    user.press("Parking", "link")
    user.sees("Parking")
    user.press("Drop it")
    user.press("that no point covers", "link")
    user.sees("that no point covers")
    expect(user.page.get_by_text(MARKUP)).to_be_visible()


def check(user):
    user.press("3 Check", "link")
    user.sees("?")
    user.press(HARM, "link")
    user.sees(f"Is it about {HARM}?")
    for n, word in enumerate(["Yes", "No", "Back"]):
        if user.by_keys:
            user.page.keyboard.press(word[0].lower())
            user.settle()
        else:
            user.press(word, exact=True)
        expect(user.page.get_by_text(re.compile(f"after {(1, 2, 1)[n]} check"))).to_be_visible()
    shown = user.page.locator(".card").inner_text()
    user.press("Skip", "link")
    expect(user.page.locator(".card")).not_to_have_text(shown)
    user.press("Back", "link")
    expect(user.page.locator(".card")).to_have_text(shown)
    assert point(HARM).checks == 1


def send(user):
    user.press("4 Send", "link")
    user.sees("Write and send")
    user.type("Title", "Cars in the centre")
    user.type("Summary", "Most want cleaner air.")
    with user.page.expect_download() as download:
        user.press("Word for colleagues", "link")
    with download.value.path().open("rb") as file:
        words = [each.text for each in docx.Document(file).paragraphs]
    assert {"Cars in the centre", "Most want cleaner air."} <= {*words}
    user.press("For the public", "link", exact=True)
    expect(user.page.frame_locator("iframe").get_by_text("No count of one to four people")).to_be_visible()
    user.press("Find a respondent to remove", "link")
    user.type("With the words", "onerror")
    user.press("Search")
    user.sees("1 answer")
    user.press("Recode", None)
    user.press("Remove this respondent", "link")
    user.sees("Remove this respondent for good?")
    user.press("Remove them")
    user.sees("Your view?")


@pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "keyboard"])
def test_a_file_becomes_a_checked_briefing(page, file, home, by_keys):
    user = User(page, by_keys)
    bring(user, file)
    if not by_keys:
        running = page.url
        page.goto("about:blank")  # The run goes on with no tab.
        page.goto(running)
    for step in (shape, check, send):
        step(user)
    analysis = psvgraph.load("bench")
    assert analysis.grouping.by == "Ward" and list(analysis.arguments[0].columns) == ["Ward"]
    assert len(analysis.arguments) == len(ARGUMENTS) and len(analysis.points) == 3
    assert not list(Path(home, "uploads").rglob("bench.csv"))


def test_a_cancelled_run_stores_nothing_and_a_chat_model_is_priced_before_it_is_sent_anything(page, file, core_graph):
    user = User(page, False)
    bring(user, file)
    while not (parsed := Memory("bench")._file).exists():
        page.wait_for_timeout(20)
    user.press("Cancel")
    expect(page.get_by_text("It is cancelled")).to_be_visible()
    assert (entries(core_graph, "bench"), parsed.exists()) == ([], False)
    user.press("Go back", "link")
    user.press("Have a chat model code the answers", None)
    user.type("The model", "large")
    user.press("Analyse it")
    user.sees("Before anything is sent")
    expect(page.get_by_text(re.compile(r"at most \d+ requests"))).to_be_visible()
    user.press("Go back", "link")
    user.press("Bring another file")
    user.sees("What do people say?")


def test_what_another_window_changed_is_neither_overwritten_nor_undone(page, link, demo):
    user = User(page, False)
    page.goto(f"{link}send?name=demo")
    psvgraph.correct("demo", title="Theirs")
    try:
        user.type("Title", "Mine")
        page.keyboard.press("Tab")
        expect(page.get_by_role("status")).to_contain_text("Another window has changed this")
        page.goto(f"{link}frame?name=demo")
        psvgraph.correct("demo", summary="Theirs too")
        user.press("Undo the last change")
        expect(page.get_by_role("status")).to_contain_text("changed meanwhile")
        assert psvgraph.load("demo").written == {"title": "Theirs", "summary": "Theirs too"}
    finally:
        while psvgraph.load("demo").written:
            psvgraph.correct("demo", undo=True)
