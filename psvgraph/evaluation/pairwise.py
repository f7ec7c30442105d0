"""The ablation without vectors (the paper's A.5): a chat model compares two arguments directly."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from psvgraph.chat.labels import read_labels
from psvgraph.chat.model import ChatModel, ask
from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields
from psvgraph.chat.server import Reply
from psvgraph.support import Progress

PAIRWISE = "pairwise"
_LABELS = (("agree", "agreement"), ("neutral",), ("disagree", "disagreement"))
_TASK = (
    "You read two arguments that different people wrote for one debate, and a numbered list of concepts. People on "
    "opposite sides may still agree on a concept, and people on one side may not. For each concept, say whether the "
    "two authors would agree on it, would disagree on it, or neither, as when one of them has no view of it. "
    f"{UNTRUSTED} Reply with one line for each concept, and nothing else: its number, a full stop, and agree, "
    "neutral or disagree."
)


def compare_directly(
    chat: ChatModel, issue: str | None, pairs: Sequence[tuple[str, str, Sequence[str]]], progress: Progress
) -> NDArray[np.float64]:
    """For each (text, text, concepts) and concept: agreement, orthogonality and disagreement, of which one is 1."""
    questions = [
        Question(
            conversation(_TASK, fields(debate=issue, argument_1=first, argument_2=second, concepts=list(concepts))),
            partial(_read, len(concepts)),
            about=first,
            answer_tokens=5 * len(concepts),
            stand_in=[1] * len(concepts),
        )
        for first, second, concepts in pairs
    ]
    return np.eye(3).take(ask(chat, questions, "comparisons of two arguments", progress), axis=0)


def _read(count: int, reply: Reply) -> list[int]:
    return [int(np.argmax(label.probabilities)) for label in read_labels(reply, _LABELS, count)]
