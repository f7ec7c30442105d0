"""Stances from a chat model (the paper's A.2)."""

import hashlib
import json
from collections.abc import Sequence

import numpy as np

from psvgraph.chat.labels import Label, read_label, read_labels
from psvgraph.chat.model import ChatModel, ask, check_server
from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields
from psvgraph.domain import Probabilities
from psvgraph.stages.stance.model import Case
from psvgraph.support import SILENT, Progress, batches

# The words that are asked for begin differently, so that the first token tells them apart.
_LABELS = (("against", "negative"), ("neutral",), ("favor", "favour", "for", "positive"))
_MOST_AT_ONCE = 50
_TASK = (
    "You read an argument from a debate, and judge how its author stands toward a concept: against it, neutral, or "
    "in favor of it. Judge the concept itself, and not the author's side in the debate or the mood of the text. "
    f"If the author passes no judgement on it, that is neutral. {UNTRUSTED} "
)
_ONE = "Reply with exactly one word: against, neutral or favor."
_ALL = "Reply with one line for each concept, and nothing else: its number, a full stop, and against, neutral or favor."
# Model-written. In both, the mood of the text is not its stance on every concept.
_EXAMPLES = (
    (
        "Should the town build a new stadium?",
        "This plan is a disgrace. It would swallow the money that our libraries so badly need.",
        {"libraries": "favor", "stadium": "against", "traffic": "neutral"},
    ),
    (
        "Should offices move to a four-day week?",
        "What a wonderful idea! At last we would be rid of burnout, and have time for our families.",
        {"burnout": "against", "wages": "neutral", "family time": "favor"},
    ),
)
_STAND_IN = Label([0.0, 1.0, 0.0], bare=False)


class ChatStances:
    """A stance model. Call `fetch` with all the cases first: it says what they cost, and what is missing."""

    def __init__(self, chat: ChatModel) -> None:
        self.chat = chat
        self._labels: dict[tuple[str | None, str, str], Label] = {}

    @property
    def name(self) -> str:
        prompts = hashlib.sha256(json.dumps([_TASK, _ONE, _ALL, _EXAMPLES]).encode()).hexdigest()[:8]
        variants = ["few-shot"] * self.chat.few_shot + ["all-concepts"] * self.chat.all_concepts
        return "+".join([self.chat.name, *variants, prompts])

    def load(self, progress: Progress) -> None:
        check_server(self.chat)

    def fetch(self, cases: Sequence[Case], progress: Progress) -> None:
        size = _MOST_AT_ONCE if self.chat.all_concepts else 1
        parts = [
            Case(case.text, tuple(some), case.issue)
            for case in cases
            for some in batches([c for c in case.concepts if (case.issue, case.text, c) not in self._labels], size)
        ]
        found = ask(self.chat, list(map(self._question, parts)), "stances", progress) if parts else []
        for case, labels in zip(parts, found, strict=True):
            for concept, label in zip(case.concepts, labels, strict=True):
                self._labels[case.issue, case.text, concept] = Label(*label)

    def predict(self, cases: Sequence[Case]) -> list[Probabilities]:
        self.fetch(cases, SILENT)
        return [
            np.array([self._labels[case.issue, case.text, concept].probabilities for concept in case.concepts])
            for case in cases
        ]

    def is_bare(self, case: Case, concept: str) -> bool:
        """Whether the model gave only a label, and no probabilities."""
        return self._labels[case.issue, case.text, concept].bare

    def _question(self, case: Case) -> Question:
        together, count = self.chat.all_concepts, len(case.concepts)
        turns = []
        for issue, text, stances in _EXAMPLES if self.chat.few_shot else ():
            lines = "\n".join(f"{n}. {label}" for n, label in enumerate(stances.values(), start=1))
            turns += [
                self._show(Case(text, tuple(stances), issue)),
                lines if together else next(iter(stances.values())),
            ]
        return Question(
            conversation(_TASK + (_ALL if together else _ONE), *turns, self._show(case)),
            lambda reply: read_labels(reply, _LABELS, count) if together else [read_label(reply, _LABELS)],
            about=case.text,
            answer_tokens=5 * count if together else 2,
            stand_in=[_STAND_IN] * count,
            logprobs=True,
        )

    def _show(self, case: Case) -> str:
        if self.chat.all_concepts:
            return fields(debate=case.issue, argument=case.text, concepts=list(case.concepts))
        return fields(debate=case.issue, argument=case.text, concept=case.concepts[0])


def bare_note(bare: int, total: int) -> str:
    return (
        f"For {bare:,} of {total:,} stances the chat model gave only a label. Each has probability 1, "
        "however unsure the model was."
    )
