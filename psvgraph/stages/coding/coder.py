"""The chat model that codes, and what it may still be asked."""

from collections.abc import Iterable, Sequence
from typing import Any

from psvgraph.chat.model import ChatModel, ask
from psvgraph.chat.questions import Question
from psvgraph.support import InputError, Progress

FEWEST_REQUESTS = 4  # two for the frame, one for answers, and one for the summary


class Coder:
    """For one run on one debate. It has no `chat` if only an earlier run named it, and then nothing may be sent."""

    def __init__(self, name: str, chat: ChatModel | None, most_requests: int | None, progress: Progress) -> None:
        self.name, self.progress, self._chat = name, progress, chat
        self.requests_left = most_requests and most_requests - 1  # One is kept for the summary.

    def ask(self, questions: Sequence[Question], purpose: str) -> list[Any]:
        """A reply that was kept counts against the cap too, so that a run that resumes asks what the first would."""
        if not questions:
            return []
        if self._chat is None:
            advice = "Name it again with {coder} to send them, or give {coder} local to code all on this machine."
            raise InputError(f"{self.name} coded this issue, and there are answers that it has yet to read.", advice)
        if self.requests_left is not None:
            self.requests_left -= len(questions)
        return ask(self._chat, questions, purpose, self.progress)


def batched(texts: Iterable[str], most: int, characters: int) -> list[list[str]]:
    """In their order. A text that is longer than a batch may be is one by itself."""
    batches: list[list[str]] = []
    for text in texts:
        if not batches or len(batches[-1]) == most or sum(map(len, batches[-1])) + len(text) > characters:
            batches.append([])
        batches[-1].append(text)
    return batches
