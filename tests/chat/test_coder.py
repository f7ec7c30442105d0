"""`analyze --coder`, against a server on this machine."""

import json
from dataclasses import replace

import pytest

import psvgraph
from psvgraph import Argument, Debate, InputError
from tests.chat_server import reply
from tests.coding_model import answers_in, coding_model
from tests.pipeline.test_points import ARGUMENTS, DEBATE

CODED = replace(DEBATE, name="coded")
NEW = Argument("new", "Hello. The air stinks, so write to me at ann@example.org.", "pro")


@pytest.fixture(autouse=True)
def server(chat, core_graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chat.answer = coding_model
    yield chat
    if "coded" in [each.name for each in psvgraph.list_issues()]:
        psvgraph.delete("coded")


def analyze(*more, debate=CODED, **options):
    return psvgraph.analyze(replace(debate, arguments=(*debate.arguments, *more)), concepts=2, **options)


def makers(analysis, text):
    return set(next(each for each in analysis.points if each.text == text).made_by)


def briefing(analysis, **options):
    return psvgraph.export(analysis, "briefing.md", **options).read_text(encoding="utf-8")


def test_a_chat_model_drafts_codes_and_sums_up_and_is_paid_only_for_what_is_new(server):
    analysis = analyze(coder="openai:m")
    air = {each.id for each in ARGUMENTS if "air" in each.text}
    assert makers(analysis, "air") == air
    assert {(each.source, each.basis, each.read_by) for each in analysis.points} == {("model", "model", ("openai:m",))}
    text = briefing(analysis)
    assert f"People write above all about air ({len(air)})," in text
    assert "Model-written by openai:m" in text
    assert "The chat model openai:m read the answers" in text
    assert "On real surveys" not in text

    paid = len(server.requests)
    analyze(coder="openai:m"), analyze()
    with pytest.raises(InputError, match="Name it again"):
        analyze(NEW)
    assert len(server.requests) == paid
    grown = analyze(NEW, coder="openai:m")
    assert [len(answers_in(request)) for request in server.requests[paid:] if answers_in(request)] == [1]
    assert [each.text for each in grown.points[0].quotes if each.argument == "new"] == [
        NEW.text.removeprefix("Hello. ")
    ]
    assert not any(each in json.dumps(server.requests) for each in ("writer", "ward", "ann@", '"pro"', "air0"))

    paid = len(server.requests)
    assert "about air (" in briefing(psvgraph.remove("coded", arguments=["new"]))
    assert "Model-written by" not in briefing(psvgraph.correct("coded", drop_points=["air"]))
    assert psvgraph.ask("coded", "Cars endanger pedestrians").read_by[0].startswith("local:")
    assert psvgraph.teach("coded", "shops", makes=["shops9"]).points[0].basis == "taught"
    assert len(server.requests) == paid


def test_a_summary_with_invented_numbers_gives_way_to_the_counts(server):
    invented = reply("Of all who wrote to the council, 99 people spoke of {P1} and more.")
    server.answer = lambda request: invented if "opening paragraph" in str(request) else coding_model(request)
    text = briefing(analyze(coder="openai:m", points=[{"text": "air", "kind": "topic"}]))
    assert "They write most about air (" in text
    assert "99" not in text


def test_under_a_cap_the_local_model_is_taught_and_the_counts_say_so(server):
    things = ("air", "shops", "rain")
    texts = [f"In week {n} I noticed the {things[n % 3]}." for n in range(150)]
    debate = Debate("coded", "What did you notice?", tuple(Argument(str(n), text) for n, text in enumerate(texts)))
    analysis = analyze(debate=debate, coder="openai:m", max_requests=5)
    assert len(server.requests) == 5
    assert {each.basis for each in analysis.points} == {"taught"}
    assert makers(analysis, "shops") == {str(n) for n in range(1, 150, 3)}
    assert "(model-written, taught)" in briefing(analysis)


def test_a_dry_run_sends_nothing_and_plans_for_the_most(server, cli, tmp_path):
    (tmp_path / "coded.txt").write_text("\n".join(each.text for each in ARGUMENTS), encoding="utf-8")
    command = ("analyze", "coded.txt", "--coder", "openai:m", "--concepts", "2", "--format", "json")
    planned = json.loads(cli(*command, "--dry-run").stdout)["requests"]
    assert server.requests == []
    assert json.loads(cli(*command).stdout)["method"]["coder"] == "openai:m"
    assert planned * 0.6 <= len(server.requests) <= planned
