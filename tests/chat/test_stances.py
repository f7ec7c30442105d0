"""The real client against a server that plays each fault."""

import json
import logging
import threading

import pytest

import psvgraph
from psvgraph import ChatError, ChatModel
from tests.chat_server import KEY, error, field, reply

pytestmark = pytest.mark.slow

PAIR = [("Poachers belong in jail.", "poaching")]


def predict(pairs=PAIR, **options):
    return psvgraph.predict_stances(pairs, stance_model=ChatModel("m", **options)).tolist()


@pytest.fixture
def pairs_file(tmp_path):
    file = tmp_path / "pairs.csv"
    file.write_text("text,concept\n" + "".join(f"I like {n}.,thing {n}\n" for n in range(6)))
    return file


def test_the_spellings_of_each_label_are_added_up_and_scaled(chat):
    chat.play(reply("against", {"against": 0.3, " Against": 0.18, "Ne": 0.16, "fav": 0.08, "FAVOR": 0.08, "The": 0.2}))
    assert predict() == [pytest.approx([0.6, 0.2, 0.2])]
    (request,) = chat.requests
    assert (request["model"], request["top_logprobs"], request["temperature"]) == ("m", 20, 0)
    assert (field(request, "Argument"), field(request, "Concept")) == PAIR[0]
    assert chat.keys == {f"Bearer {KEY}"}


@pytest.mark.parametrize("text", ["Favor.", "**favour**", "In favor", "<think>against?</think>\nfavor", "Answer: for"])
def test_a_bare_label_has_probability_one(chat, text):
    chat.play(reply(text))
    assert predict() == [[0, 0, 1]]


def test_few_shot_shows_two_examples_and_is_not_answered_from_zero_shot(chat):
    predict()
    predict(few_shot=True)
    assert [[m["role"] for m in request["messages"]].count("assistant") for request in chat.requests] == [0, 2]


def test_all_concepts_go_in_one_request_and_a_short_list_is_asked_for_again(chat):
    chat.play(reply("1. against"), reply("1. against\n2. jail: favor"))
    assert predict([*PAIR, (PAIR[0][0], "jail")], all_concepts=True) == [[1, 0, 0], [0, 0, 1]]
    assert [field(request, "Concepts") for request in chat.requests] == [["poaching", "jail"]] * 2


FAULTS = {
    "rate limit": error(429),
    "server error": error(503),
    "refused": reply(None, refusal="I cannot help."),
    "refused by": reply("neutral", finish="content_filter"),
    "cut off": reply("neutral", finish="length"),
    "could not be read": reply("I am not against it"),
    "not be read": reply("Neutral, or perhaps against."),
    "be read": reply(""),
    "OpenAI's format": (200, "<html>Welcome</html>"),
    "format": (200, {"choices": []}),
}


@pytest.mark.parametrize("reason", FAULTS)
def test_a_fault_is_retried_and_never_taken_for_neutral(chat, reason):
    chat.play(FAULTS[reason])
    with pytest.raises(ChatError, match=f"(?s)1 of 1 answers are missing.*{reason}.*Poachers belong"):
        predict()
    assert len(chat.requests) >= 3
    chat.play(FAULTS[reason], reply("against"))
    assert predict() == [[1, 0, 0]]


def test_a_dropped_connection_and_a_time_out_are_retried(chat):
    never = threading.Event()
    steps = iter([lambda: None, lambda: never.wait(5) and None, lambda: reply("against")])
    chat.answer = lambda request: next(steps)()
    assert predict(timeout=1) == [[1, 0, 0]]
    never.set()


def test_a_cut_off_answer_gets_more_room(chat):
    chat.answer = lambda request: reply("favor") if request["max_tokens"] > 1000 else reply("<think>", finish="length")
    assert predict() == [[0, 0, 1]]


def test_a_prompt_that_the_server_cut_is_not_trusted(chat):
    chat.play(reply("neutral", read=2048))
    with pytest.raises(ChatError, match="longer context"):
        predict([("A long text. " * 3000, "poaching")])


def test_a_reasoning_model_is_asked_without_what_it_refuses(chat, cli, pairs_file):
    def answer(request):
        refused = [name for name in ("max_tokens", "temperature", "logprobs") if name in request]
        return error(400, "Unsupported parameter", param=refused[0]) if refused else reply("favor")

    chat.answer = answer
    result = cli("stance", pairs_file, "--stance-model", "openai:o", "--concurrency", 1)
    assert result.exit_code == 0
    assert len(chat.requests) == 6 + 3
    assert "max_completion_tokens" in chat.requests[-1]
    assert "does not take `logprobs`" in result.stderr
    assert "6 of 6 stances the chat model gave only a label" in result.stderr


def test_the_rest_is_kept_and_only_what_is_missing_is_paid_for_again(chat, cli, pairs_file):
    command = ("stance", pairs_file, "--stance-model", "openai:m", "--format", "json")
    assert json.loads(cli(*command, "--dry-run").stdout)["requests"] == 6
    assert not chat.requests
    chat.answer = lambda request: reply("???" if field(request, "Concept") == "thing 2" else "favor")
    failed = cli(*command)
    assert (failed.exit_code, failed.stdout) == (1, "")
    assert "1 of 6 answers are missing" in failed.stderr
    assert "That took 8 requests, with 400 tokens in and 16 out" in failed.stderr
    plan = json.loads(cli(*command, "--dry-run").stdout)
    assert (plan["requests"], plan["kept"]) == (1, 5)
    chat.requests.clear()
    chat.play(reply("against"))
    assert [row["for"] for row in json.loads(cli(*command).stdout)] == [1, 1, 0, 1, 1, 1]
    assert len(chat.requests) == 1


def test_no_more_requests_are_under_way_than_allowed(chat):
    together, running, most = threading.Barrier(3), [], []

    def answer(request):
        running.append(1)
        most.append(len(running))
        together.wait(10)
        running.pop()
        return reply("favor")

    chat.answer = answer
    predict([("Text.", f"concept {n}") for n in range(12)], concurrency=3)
    assert max(most) == 3


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (error(401, f"Incorrect API key: {KEY}"), "OPENAI_API_KEY"),
        (error(404, f"no model for {KEY}"), "no model 'm'"),
        (error(429, code="insufficient_quota"), "no credit"),
        (error(500, KEY), "not asked for"),
        (error(400, f"bad {KEY}"), "not asked for"),
    ],
)
def test_a_hopeless_run_stops_early_and_shows_no_key(chat, caplog, tmp_path, fault, advice):
    caplog.set_level(logging.DEBUG)
    chat.play(fault)
    with pytest.raises(ChatError, match=advice) as raised:
        predict([("Text.", f"concept {n}") for n in range(200)])
    assert len(chat.requests) < 60
    assert KEY not in f"{raised.value} {raised.value.__cause__} {caplog.text}"


def test_kept_answers_hold_neither_the_text_nor_the_key(chat, tmp_path):
    predict()
    kept = (tmp_path / "answers.sqlite").read_bytes()
    assert b"Poachers" not in kept
    assert KEY.encode() not in kept


def test_without_a_server_or_a_key_the_error_says_what_to_set():
    with pytest.raises(ChatError, match=r"OPENAI_API_KEY.*OPENAI_BASE_URL"):
        predict()


def test_nothing_is_sent_unless_a_chat_model_is_named(chat, cli, pairs_file):
    assert cli("stance", pairs_file).exit_code == 0
    assert "need --stance-model openai:MODEL" in cli("stance", pairs_file, "--few-shot").stderr
    assert not chat.requests


def test_a_server_that_gives_only_five_logprobs_is_asked_for_five(chat, cli, pairs_file):
    refusal = error(400, "Invalid value for 'top_logprobs': must be less than or equal to 5.", param="top_logprobs")
    chat.answer = lambda request: (
        refusal if request["top_logprobs"] > 5 else reply("favor", {"favor": 0.8, "against": 0.2})
    )
    result = cli("stance", pairs_file, "--stance-model", "openai:m")
    assert (result.exit_code, chat.requests[-1]["top_logprobs"]) == (0, 5)
    assert "only a label" not in result.stderr


def test_a_refusal_is_understood_in_any_letter_case(chat, cli, pairs_file):
    chat.answer = lambda request: error(400, "Logprobs is not enabled.") if "logprobs" in request else reply("favor")
    assert "does not take `logprobs`" in cli("stance", pairs_file, "--stance-model", "openai:m").stderr


def test_a_model_that_only_thinks_is_told_not_to(chat, cli, pairs_file):
    chat.answer = lambda request: (
        reply("favor") if request.get("reasoning_effort") == "none" else reply("", finish="length")
    )
    assert cli("stance", pairs_file, "--stance-model", "openai:m").exit_code == 0
    assert "reasoning_effort" not in chat.requests[0]
