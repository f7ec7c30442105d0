"""A compromise that a chat model drafts from the common ground, with its citations checked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from psvgraph.chat.model import ChatModel, Rehearsal, ask
from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields, quoted
from psvgraph.chat.server import BadAnswer, Reply
from psvgraph.domain import SURE, Analysis
from psvgraph.language.english.words import stems
from psvgraph.stages.stance.local import local_model
from psvgraph.stages.stance.pairs import predict_pairs
from psvgraph.support import InputError, Progress

_MOST_CONCEPTS = 8
_CITED = re.compile(r"([^\[\]]+)((?:\[[\d, ]{1,60}\][ ,]*)+)([.!]?)")
_SENTENCE_BREAK = re.compile(r"[a-z]{2}[.!?]\s+\S|\w\s*\n\s*\w")
_TASK = (
    "You help a moderator. The groups in a debate disagree, but they share some ground, which is listed with "
    "numbered quotes from their members. Draft a compromise of three to six sentences that builds on this shared "
    "ground alone, and takes no side on what is disputed. Add no facts. Write one sentence a line. End each with "
    "the numbers of the quotes that it rests on, like this: [2][5]. A sentence must name, in the same words, the "
    f"concept of each quote that it cites. {UNTRUSTED} Reply with the sentences and nothing else."
)


@dataclass(frozen=True)
class Citation:
    """`quote` is from the argument whose id is `argument`, and shows the shared `stance` on `concept`."""

    argument: str
    quote: str
    group: str
    concept: str
    stance: str


@dataclass(frozen=True)
class DraftSentence:
    """`doubts` are concepts on which the local stance model reads the sentence as opposed to the quotes it cites."""

    text: str
    citations: tuple[Citation, ...]
    doubts: tuple[str, ...]


@dataclass(frozen=True)
class Compromise:
    """Model-written by `model`. Nobody in the debate has agreed to it."""

    name: str
    model: str
    sentences: tuple[DraftSentence, ...]
    model_written: bool = True


def draft_compromise(analysis: Analysis, chat: ChatModel, progress: Progress) -> Compromise:
    sources = [
        Citation(quote.argument, quote.text, quote.group, finding.concept, quote.stance)
        for finding in analysis.common_ground[:_MOST_CONCEPTS]
        for quote in finding.quotes
    ]
    if not sources:
        raise InputError(
            f"{analysis.name!r} has no common ground to draft a compromise from.",
            "Bring more arguments, or compare other groups with {group_by} of `psvgraph report`.",
        )
    lines = [fields(debate=analysis.question, disputed=", ".join(finding.concept for finding in analysis.divides))]
    lines += [
        f"[{n}] The groups are {source.stance} {quoted(source.concept)}. One member wrote: {quoted(source.quote)}"
        for n, source in enumerate(sources, start=1)
    ]
    question = Question(
        conversation(_TASK, "\n".join(lines)), partial(_read, sources), analysis.name, 200, [], issue=analysis.name
    )
    (draft,) = ask(chat, [question], "a compromise", progress)
    cited = [(text, tuple(sources[n] for n in numbers)) for text, numbers in draft]
    sentences = () if isinstance(chat, Rehearsal) else _with_doubts(cited, progress)
    return Compromise(analysis.name, chat.name, sentences)


def _read(sources: Sequence[Citation], reply: Reply) -> list[tuple[str, list[int]]]:
    """Every sentence must cite, and only quotes that were offered and whose concept it names."""
    found = list(_CITED.finditer(reply.text))
    if not found or _CITED.sub("", reply.text).strip():
        raise BadAnswer("had a sentence that cites nothing")
    sentences = []
    for match in found:
        text = re.sub(r"^(?:\d+[.)]|[-*•])\s+", "", match[1].strip())
        numbers = [int(number) - 1 for number in dict.fromkeys(re.findall(r"\d+", match[2]))]
        if not numbers or _SENTENCE_BREAK.search(text):
            raise BadAnswer("had a sentence that cites nothing")
        if not set(numbers) <= set(range(len(sources))):
            raise BadAnswer("cited a quote that does not exist")
        if not all(set(stems(sources[n].concept)) <= set(stems(text)) for n in numbers):
            raise BadAnswer("cited a quote on a concept that the sentence does not name")
        sentences.append((text if text.endswith((".", "!")) else text + (match[3] or "."), numbers))
    return sentences


def _with_doubts(cited: Sequence[tuple[str, tuple[Citation, ...]]], progress: Progress) -> tuple[DraftSentence, ...]:
    claims = list(dict.fromkeys((text, each.concept, each.stance) for text, some in cited for each in some))
    rows = predict_pairs([(text, concept) for text, concept, _ in claims], local_model(), progress)
    opposite = np.where([stance == "for" for *_, stance in claims], rows[:, 0], rows[:, 2])
    doubted = [claim for claim, chance in zip(claims, opposite, strict=True) if chance >= SURE]
    return tuple(
        DraftSentence(text, some, tuple(concept for said, concept, _ in doubted if said == text))
        for text, some in cited
    )
