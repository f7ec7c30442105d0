import json
import random

import pytest

TOPICS = ["trams", "libraries", "zoos", "uniforms", "fireworks", "lotteries"]
CAREFUL = "They help {0} of the town, because visitors spend money in local shops [1]. Therefore wages rise."


def debate(number, winner):
    """Model-written. The winner argues at length, and the loser hardly at all."""
    topic = TOPICS[number % len(TOPICS)]
    claims = {"pro": f"We need {topic}.", "con": f"We do not need {topic}."}
    arguments = [
        {"side": side, "assertion": claim, "justification": CAREFUL.format(number) if side == winner else "i dont know"}
        for side, claim in claims.items()
    ]
    return {"id": f"d{number}", "motion": f"We need {topic}", "arguments": arguments, **result(winner)}


def result(winner):
    after = {"pro": 70, "con": 30} if winner == "pro" else {"pro": 30, "con": 70}
    return {"winner": winner, "votes_before": {"pro": 50, "con": 50}, "votes_after": after}


@pytest.fixture(scope="session")
def debates():
    return [debate(number, ("pro", "con")[number % 2]) for number in range(48)]


@pytest.fixture(scope="session")
def shuffled(debates):
    """The same, with the winners and the votes after dealt out at random."""
    winners = [each["winner"] for each in debates]
    random.Random(1).shuffle(winners)
    return [{**each, **result(winner)} for each, winner in zip(debates, winners, strict=True)]


@pytest.fixture
def write(tmp_path):
    def write(records, name="debates.jsonl"):
        (tmp_path / name).write_text("".join(json.dumps(record) + "\n" for record in records))
        return tmp_path / name

    return write
