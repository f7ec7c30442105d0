"""Asks many questions: a few at a time, each until it is answered, and none that was answered before."""

import hashlib
import json
import textwrap
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from psvgraph.chat import answers
from psvgraph.chat.questions import Question
from psvgraph.chat.server import BadAnswer, CutOff, Fault, Outage, Server, StillThinking, Usage
from psvgraph.support import ChatError, InputError, Progress, count

PREFIX = "openai:"
_ATTEMPTS = 3
_SPARE_TOKENS, _ROOM_TO_THINK = 16, 12
_MOST_TOKENS = 4096
_MOST_FAILURES_IN_A_ROW = {"outage": 4, "any": 40}


@dataclass(eq=False)
class ChatModel:
    """A model behind OpenAI's protocol, at OPENAI_BASE_URL if that is set. The texts are sent to it.

    For stances, `few_shot` shows it two examples first, and `all_concepts` asks for all of an argument's concepts
    in one request. `concurrency` bounds the requests under way, and `timeout` is in seconds for each.
    """

    model: str
    few_shot: bool = False
    all_concepts: bool = False
    concurrency: int = 4
    timeout: float = 120

    def __post_init__(self) -> None:
        self.model = self.model.removeprefix(PREFIX).strip()
        if not self.model:
            raise InputError("The chat model has no name. Give one, such as openai:gpt-4o.")
        if self.concurrency < 1 or self.timeout <= 0:
            raise InputError("A chat model's concurrency and timeout must be above zero.")

    @property
    def name(self) -> str:
        return PREFIX + self.model

    @cached_property
    def server(self) -> Server:
        return Server(self.model, self.timeout)


@dataclass(eq=False)
class Rehearsal(ChatModel):
    """Sends nothing: it adds up what it would have asked, and gives stand-ins. Its answers must never be stored."""

    planned: Usage = field(default_factory=Usage)
    kept: int = 0


def open_chat(model: str | ChatModel | None) -> ChatModel | None:
    if isinstance(model, str) and not model.startswith(PREFIX):
        raise InputError(f"{model!r} is not a chat model. Name one as openai:MODEL, whichever server runs it.")
    return ChatModel(model) if isinstance(model, str) else model


def check_server(chat: ChatModel) -> None:
    """Find out now, and not after the alignment, that no server is named."""
    if not isinstance(chat, Rehearsal):
        _ = chat.server


def ask(chat: ChatModel, questions: Sequence[Question], purpose: str, progress: Progress) -> list[Any]:
    """An answer for every question, or a `ChatError` after all that could be had were kept."""
    keys = [hashlib.sha256(json.dumps([chat.model, q.messages]).encode()).hexdigest() for q in questions]
    found = answers.recall(keys)
    new = {key: question for key, question in zip(keys, questions, strict=True) if key not in found}
    plan = Usage(len(new), sum(q.input_tokens for q in new.values()), sum(q.answer_tokens for q in new.values()))
    if isinstance(chat, Rehearsal):
        chat.planned += plan
        chat.kept += len(found)
        found |= {key: question.stand_in for key, question in new.items()}
    elif new:
        server = chat.server
        progress.note(f"Asking {chat.name} for {purpose}: {describe(plan, 'about ')}.{describe_kept(len(found))}")
        server.usage = Usage()
        try:
            found |= _Round(server, progress).run(new, chat.concurrency, f"Asking for {purpose}")
        finally:
            progress.note(f"That took {describe(server.usage)}, as far as the server said.")
    elif found:
        progress.note(f"Nothing was sent to {chat.name} for {purpose}.{describe_kept(len(found))}")
    return [found[key] for key in keys]


def describe(usage: Usage, about: str = "") -> str:
    tokens = f"{about}{usage.input_tokens:,} tokens in and {usage.output_tokens:,} out"
    return f"{count(usage.requests, 'request')}, with {tokens}"


def describe_kept(kept: int) -> str:
    return f" Answers kept from earlier runs: {kept:,}." if kept else ""


def describe_rehearsals(rehearsals: Sequence[Rehearsal]) -> tuple[dict[str, int], str]:
    """What they would have asked in all: as figures, and in words."""
    total, kept = sum((each.planned for each in rehearsals), Usage()), sum(each.kept for each in rehearsals)
    return {**asdict(total), "kept": kept}, f"This would take {describe(total, 'about ')}.{describe_kept(kept)}"


class _Round:
    """Stops early once there is no hope, so that a dead server or a hopeless model costs little."""

    def __init__(self, server: Server, progress: Progress) -> None:
        self._server, self._progress = server, progress
        self._stop = threading.Event()
        self._lock = threading.Lock()
        self._in_a_row = dict.fromkeys(_MOST_FAILURES_IN_A_ROW, 0)
        self._faults: dict[str, list[str]] = defaultdict(list)
        self._advice: set[str] = set()
        self._found: dict[str, Any] = {}
        self._fatal: ChatError | None = None

    def run(self, questions: Mapping[str, Question], concurrency: int, title: str) -> dict[str, Any]:
        pool = ThreadPoolExecutor(concurrency)
        try:
            with self._progress.stage(title, len(questions)) as advance:
                for done in as_completed([pool.submit(self._settle, *item) for item in questions.items()]):
                    done.result()
                    advance(1)
        finally:
            self._stop.set()
            pool.shutdown(cancel_futures=True)
        if len(self._found) < len(questions):
            raise ChatError(self._explain(len(questions)), " ".join(sorted(self._advice)).strip())
        return self._found

    def _settle(self, key: str, question: Question) -> None:
        if self._stop.is_set():
            return
        try:
            answer = self._insist(question)
            answers.keep(key, answer, question.issue)
        except ChatError as error:
            self._fatal = error
            self._stop.set()
        except Fault as fault:
            with self._lock:
                self._faults[str(fault)].append(question.about)
                self._in_a_row["any"] += 1
                if isinstance(fault, Outage):
                    self._in_a_row["outage"] += 1
                    self._advice.add(fault.advice)
                # One text may fail on all its concepts, so a run that has had answers is given longer.
                patience = 10 if self._found else 1
                if any(self._in_a_row[kind] >= most * patience for kind, most in _MOST_FAILURES_IN_A_ROW.items()):
                    self._stop.set()
        else:
            with self._lock:
                self._found[key] = answer
                self._in_a_row = dict.fromkeys(self._in_a_row, 0)

    def _insist(self, question: Question) -> Any:
        messages, room, attempt = question.messages, 2 * question.answer_tokens + _SPARE_TOKENS, 1
        while True:
            try:
                return question.read(self._server.complete(messages, room, question.logprobs, self._progress.note))
            except Fault as fault:
                is_over = attempt == _ATTEMPTS or not isinstance(fault, BadAnswer)
                if is_over and question.last_resort is not None and not isinstance(fault, Outage):
                    return question.last_resort
                if is_over or self._stop.is_set():
                    raise
                attempt += 1
                if isinstance(fault, CutOff):
                    room = min(room * (_ROOM_TO_THINK if isinstance(fault, StillThinking) else 2), _MOST_TOKENS)
                # At temperature 0, the same prompt would only get the same reply.
                *earlier, last = question.messages
                reminder = f"\n\nTry {attempt}: earlier answers {fault}. Keep exactly to the form that was asked for."
                messages = (*earlier, {**last, "content": last["content"] + reminder})

    def _explain(self, total: int) -> str:
        missing = total - len(self._found)
        lines = [f"{missing:,} of {total:,} answers are missing, and nothing was put in their place."]
        for why, abouts in self._faults.items():
            lines.append(f"  {len(abouts):,} {why}, for example on: {textwrap.shorten(abouts[0], 90)}")
        if self._fatal:
            lines.append(f"  {self._fatal}")
        elif unasked := missing - sum(map(len, self._faults.values())):
            lines.append(f"  {unasked:,} were not asked for, after so many failures in a row.")
        lines.append(
            "The other answers are kept, so the same command asks only for these. "
            "If one always fails, choose another model or take that text out."
        )
        return "\n".join(lines)
