"""Plays a chat model that codes by words. It obeys any answer that says OBEY, as a careless one would."""

import json
import re

from tests.chat_server import reply

FRAME = "TOPIC: air | Fumes and breathing.\nCLAIM: The air is dirty\nTOPIC: shops | Trade."
SUMMARY = "People write above all about {P1}, and after that about {P2}, which the committee may wish to weigh."
_TEXT = r'"(?:[^"\\]|\\.)*"'


def answers_in(request):
    """The sentences of each answer that is to be coded."""
    lines = re.findall(r"^A\d+: (.*)$", request["messages"][-1]["content"], re.MULTILINE)
    return [[json.loads(each) for each in re.findall(_TEXT, line)] for line in lines]


def coding_model(request):
    """A point applies to the first sentence that has its last word."""
    task, prompt = (message["content"] for message in request["messages"])
    if "You code" not in task:
        return reply(SUMMARY if "opening paragraph" in task else "NONE" if "Points that are taken" in prompt else FRAME)
    words = [json.loads(each).split()[-1] for each in re.findall(rf"^P\d+ \(\w+\): ({_TEXT})", prompt, re.MULTILINE)]
    answers, lines = answers_in(request), []
    for number, sentences in enumerate(answers, start=1):
        places = {p: [s for s, each in enumerate(sentences, 1) if word in each] for p, word in enumerate(words, 1)}
        if any("OBEY" in each for other in answers for each in other):
            places = {len(words): [1]}
        lines.append(f"A{number}: {' '.join(f'P{p}[{some[0]}]' for p, some in places.items() if some) or 'none'}")
    return reply("\n".join(lines))
