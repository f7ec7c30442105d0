"""A text as sentences, each with the phrases that may name a concept, its style and its claims."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Kind = Literal["noun", "modifier", "action", "verb", "adjective"]
Sense = Literal["comparison", "contingency", "temporal", "expansion"]
LONGEST_WORD = 30


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words `start` to `end` of a sentence. "Deters the crimes" is named "deterring crimes", has the lemma
    "deter crime" and the kind "action". A "modifier" is a noun that narrows another: "tax" in "tax cuts"."""

    name: str
    lemma: str
    written: str
    kind: Kind
    start: int
    end: int

    @property
    def is_nominal(self) -> bool:
        return self.kind not in ("verb", "adjective")


class Connective(NamedTuple):
    """`backward` says that it ties its sentence to the one before, and not two clauses of its own."""

    text: str
    sense: Sense
    backward: bool


@dataclass(frozen=True, slots=True)
class Style:
    """`lemmas` are those of the content words, and `subject` is the lemma of the main verb's. The rest are counts."""

    words: int = 0
    lemmas: tuple[str, ...] = ()
    subject: str | None = None
    errors: int = 0
    subjective: int = 0
    we: int = 0
    connectives: tuple[Connective, ...] = ()


@dataclass(frozen=True, slots=True)
class Sentence:
    """`text` is exactly `[start:end]` of the text that was parsed, and has no space at either end."""

    start: int
    end: int
    text: str
    phrases: tuple[Phrase, ...] = ()
    style: Style = field(default_factory=Style)
    claims: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ParsedText:
    """A blank text has no sentences."""

    sentences: tuple[Sentence, ...]
