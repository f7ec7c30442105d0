import json

import pytest

import psvgraph
from tests.chat_server import reply


def test_each_sentence_comes_with_the_quotes_that_it_cites(chat, cli, demo):
    first = demo.common_ground[0]
    good, bad = ("wonderful", "terrible") if first.stance == "for" else ("terrible", "wonderful")
    chat.play(reply(f"1. We all think {first.concept} is {good} [1][2].\nWe all think {first.concept} is {bad}. [1]"))
    draft = json.loads(cli("compromise", "demo", "--chat-model", "openai:m", "--format", "json").stdout)
    assert draft["model_written"]
    assert draft["sentences"][0]["text"] == f"We all think {first.concept} is {good}."
    texts = {argument.id: argument.text for argument in demo.arguments}
    citations = draft["sentences"][0]["citations"]
    assert [citation["quote"] in texts[citation["argument"]] for citation in citations] == [True, True]
    assert [sentence["doubts"] for sentence in draft["sentences"]] == [[], [first.concept]]
    printed = cli("compromise", "demo", "--chat-model", "openai:m").stdout
    assert "model-written by openai:m" in printed
    assert "CHECK THIS" in printed
    assert len(chat.requests) == 1


@pytest.mark.parametrize(
    ("draft", "reason"),
    [
        ("Stop {0} [1]. And be kind.", "cites nothing"),
        ("Be kind. Stop {0} [1].", "cites nothing"),
        ("Stop {0} [99].", "does not exist"),
        ("Build more motorways [1].", "does not name"),
    ],
)
def test_a_draft_with_a_false_citation_is_refused(chat, demo, draft, reason):
    chat.play(reply(draft.format(demo.common_ground[0].concept)))
    with pytest.raises(psvgraph.ChatError, match=reason):
        psvgraph.draft_compromise("demo", "openai:m")
