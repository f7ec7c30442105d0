"""The concepts that a user adds to the signature."""

from collections.abc import Iterable, Sequence
from typing import Any

from psvgraph.domain import Debate
from psvgraph.language.english.words import find_words, words
from psvgraph.language.sentences import ParsedText
from psvgraph.support import InputError

LONGEST_NAME = 200


def own_names(own: Iterable[str]) -> list[str]:
    """Spelt as concepts are, in lower case with single spaces, and each once."""
    names = list(dict.fromkeys(" ".join(name.lower().split()) for name in own))
    for name in names:
        if not words(name) or len(name) > LONGEST_NAME:
            raise InputError(
                f"{name[:40]!r} cannot be a concept. Give a word or a phrase of at most {LONGEST_NAME} "
                'characters, such as "animal welfare".'
            )
    return names


def own_mentions(debate: Debate, parsed: Sequence[ParsedText], name: str) -> list[dict[str, Any]]:
    """Where the arguments have the name's words, in any of their forms."""
    read = [(a, text) for a, text in zip(debate.arguments, parsed, strict=True) if text.sentences]
    found = [(a, text, at) for a, text in read if (at := find_words(name, a.text))]
    return [
        {
            "argument": argument.id,
            "sentence": sum(sentence.end <= start for sentence in text.sentences),
            "written": argument.text[start:end],
        }
        for argument, text, (start, end) in found
    ]
