"""One request to a server that speaks OpenAI's protocol, and the ways in which it can fail."""

import json
import os
import re
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from psvgraph.support import ChatError

Message = dict[str, str]

_TRANSPORT_RETRIES = 3  # by the client, which backs off on 429 and 5xx and obeys Retry-After
_CONNECT_SECONDS = 10
_TOP_LOGPROBS, _FEWER_LOGPROBS = 20, 5  # Azure gives no more than five.
_REASONING_TOKENS = 4096
_OPTIONAL = ("logprobs", "temperature", "max_tokens", "reasoning_effort")
_THINKING = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
# No tokenizer gets this many characters into a token, on average, and no context is smaller than this.
_MOST_CHARACTERS_A_TOKEN, _SMALLEST_CONTEXT = 8, 500


class Fault(Exception):
    """One answer is of no use. The message completes "3 answers ..."."""


class BadAnswer(Fault):
    """The model answered, and may do better if it is asked again."""


class CutOff(BadAnswer):
    """It needs room for more tokens."""


class StillThinking(CutOff):
    """It needs room for many more."""


class Outage(Fault):
    """The server did not answer, though the client tried several times. `advice` may name options."""

    def __init__(self, problem: str, advice: str = "") -> None:
        super().__init__(problem)
        self.advice = advice


class Token(NamedTuple):
    """`top` has the log-probability of each token that could have stood here, this one included."""

    text: str
    top: dict[str, float]


@dataclass(frozen=True)
class Reply:
    text: str
    tokens: tuple[Token, ...] = ()


@dataclass
class Usage:
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


class Server:
    """Threads can share it. It learns which settings the model refuses, and leaves them out from then on."""

    def __init__(self, model: str, timeout: float) -> None:
        import openai

        self._model = model
        self._key = _api_key()
        self._lock = threading.Lock()
        self._refused: set[str] = set()
        self._top, self._thinks = _TOP_LOGPROBS, False
        self.usage = Usage()
        self._client = openai.OpenAI(
            api_key=self._key or "none",
            base_url=_base_url(),
            max_retries=_TRANSPORT_RETRIES,
            timeout=openai.Timeout(timeout, connect=min(timeout, _CONNECT_SECONDS)),
            http_client=openai.DefaultHttpxClient(event_hooks={"request": [self._count]}),
        )

    def complete(self, messages: Sequence[Message], room: int, logprobs: bool, note: Callable[[str], None]) -> Reply:
        """`room` is the most tokens that the answer may have."""
        import openai

        while True:
            settings = self._settings(room, logprobs)
            try:
                response = self._client.chat.completions.with_raw_response.create(
                    model=self._model,
                    messages=list(messages),  # type: ignore[arg-type]
                    **settings,
                )
            except openai.APITimeoutError:
                raise Outage("timed out", "Raise {timeout}, or lower {concurrency}.") from None
            except openai.APIConnectionError:
                raise Outage("could not reach the server (check that it runs, and OPENAI_BASE_URL)") from None
            except openai.APIStatusError as error:
                said = self._hide(_error_text(error.body))
                if not self._give_up_setting(error.status_code, f"{error.param} {said}", settings, note):
                    raise _explain(error.status_code, error.code, said, self._model) from None
            else:
                return self._read(response.text, sum(len(message["content"]) for message in messages))

    def _settings(self, room: int, logprobs: bool) -> dict[str, Any]:
        settings: dict[str, Any] = {}
        if "temperature" not in self._refused:
            settings["temperature"] = 0
        if logprobs and "logprobs" not in self._refused:
            settings.update(logprobs=True, top_logprobs=self._top)
        if self._thinks and "reasoning_effort" not in self._refused:
            settings["reasoning_effort"] = "none"  # Nothing else stops Ollama's models from thinking.
        # Ollama knows only the old name. Reasoning models take only the new one, and think within that limit.
        if "max_tokens" in self._refused:
            settings["max_completion_tokens"] = room + _REASONING_TOKENS
        else:
            settings["max_tokens"] = room
        return settings

    def _give_up_setting(self, status: int, said: str, sent: dict[str, Any], note: Callable[[str], None]) -> bool:
        said = said.casefold()
        refused = {name for name in _OPTIONAL if name in sent and name in said}
        if status not in (400, 403, 422) or not refused or "context" in said:
            return False
        if "top_logprobs" in said and sent.get("top_logprobs") == _TOP_LOGPROBS:
            self._top = _FEWER_LOGPROBS
            return True
        with self._lock:
            new, self._refused = refused - self._refused, self._refused | refused
        for name in sorted(new):
            note(f"{self._model} does not take `{name}`, so it is asked without.")
        return True

    def _read(self, body: str, characters: int) -> Reply:
        try:
            data = json.loads(body)
            usage = data.get("usage") or {}
            read, written = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
            with self._lock:
                self.usage.input_tokens += read
                self.usage.output_tokens += written
            choice = data["choices"][0]
            ending, refusal = choice.get("finish_reason"), choice["message"].get("refusal")
            content = choice["message"].get("content") or ""
            text = _THINKING.sub("", content).strip()
            self._thinks |= bool(choice["message"].get("reasoning")) or content.lstrip().startswith("<think>")
            tokens = tuple(map(_token, (choice.get("logprobs") or {}).get("content") or ()))
        except (AttributeError, LookupError, TypeError, ValueError):
            raise BadAnswer("were not in OpenAI's format (check OPENAI_BASE_URL, which usually ends in /v1)") from None
        if _SMALLEST_CONTEXT <= read < characters / _MOST_CHARACTERS_A_TOKEN:
            raise Fault("came from a prompt that the server had cut short (give the model a longer context)")
        if refusal or ending == "content_filter":
            raise BadAnswer("were refused by the model")
        if ending == "length":
            self._thinks |= not text
            raise (CutOff if text and not text.startswith("<think>") else StillThinking)("were cut off")
        return Reply(self._hide(text), tokens)

    def _count(self, request: object) -> None:
        with self._lock:
            self.usage.requests += 1

    def _hide(self, text: str) -> str:
        """Servers quote the key that they refuse, whole or in part. Local ones take a mere word for a key."""
        return re.sub(r"\bsk-[\w*.-]{4,}", "[key]", text.replace(self._key, "[key]") if len(self._key) > 7 else text)


def _base_url() -> str | None:
    """The message leaves the value out, since it may hold a password."""
    if not (url := os.environ.get("OPENAI_BASE_URL", "").strip()):
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable():
            return url
    raise ChatError("OPENAI_BASE_URL is not a web address. Write it like http://localhost:11434/v1.")


def _api_key() -> str:
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not key and not os.environ.get("OPENAI_BASE_URL"):
        raise ChatError(
            "A chat model needs a server. Set OPENAI_API_KEY for OpenAI, or OPENAI_BASE_URL for your own, "
            "such as http://localhost:11434/v1 for Ollama."
        )
    if not (key.isascii() and key.isprintable()):
        raise ChatError("OPENAI_API_KEY holds a character that no key has. Copy it again.")
    return key


def _token(entry: dict[str, Any]) -> Token:
    top = {str(each["token"]): float(each["logprob"]) for each in (*(entry.get("top_logprobs") or ()), entry)}
    return Token(str(entry["token"]), top if entry.get("top_logprobs") else {})


def _error_text(body: object) -> str:
    return " ".join(str(body.get("message", body) if isinstance(body, dict) else body or "").split())


def _explain(status: int, code: str | None, said: str, model: str) -> Exception:
    said = said[:200]
    if status in (401, 403):
        return ChatError(
            f"The server refused the key (HTTP {status}). Check OPENAI_API_KEY, and its access to {model}."
        )
    if status == 404:
        return ChatError(f"The server has no model {model!r} ({said}). Check the name, and OPENAI_BASE_URL.")
    if code == "insufficient_quota":
        return ChatError("The account has no credit left. Add some, and run the command again.")
    if status == 429:
        return Outage("met the rate limit (HTTP 429)", "Lower {concurrency}.")
    return Outage(f"met a server error (HTTP {status})") if status >= 500 else Fault(f"met HTTP {status} ({said})")
