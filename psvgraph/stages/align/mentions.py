"""The concepts that an argument's own words evoke."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from psvgraph.language.sentences import ParsedText, Phrase, Sentence
from psvgraph.stages.align.vocabulary import Term, Vocabulary

# A "whole" noun phrase, a "part" of a longer one, or a "hint": an adjective, a verb or other words.
Role = Literal["whole", "part", "hint"]
_ROLES: tuple[Role, ...] = ("whole", "part", "hint")


@dataclass(frozen=True)
class Mention:
    term: Term
    literal: bool
    role: Role
    sentence: int
    written: str
    joined: Term | None = None  # the author's own word, if it is another for the same thing


def find_mentions(text: ParsedText, vocabulary: Vocabulary) -> list[Mention]:
    """One mention per concept: the first of its plainest."""
    found = [m for index, s in enumerate(text.sentences) for m in _in_sentence(s, index, vocabulary)]
    best: dict[str, Mention] = {}
    for mention in sorted(found, key=lambda m: (not m.literal, _ROLES.index(m.role))):
        best.setdefault(mention.term.concept, mention)
    return list(best.values())


def _in_sentence(sentence: Sentence, index: int, vocabulary: Vocabulary) -> Iterator[Mention]:
    terms = [(phrase, term) for phrase in sentence.phrases if (term := vocabulary.term(phrase))]
    nouns = [phrase for phrase, term in terms if term.literal and phrase.kind in ("noun", "modifier")]
    for phrase, term in terms:
        inside = any(_contains(noun, phrase) for noun in nouns)
        if not term.literal or not phrase.is_nominal:
            role: Role = "part" if inside else "hint"
        else:
            role = "part" if inside or phrase.kind == "modifier" else "whole"
        yield Mention(term, term.literal, role, index, phrase.written)
        # "Mental health" is no talk of mentality.
        if term.noun and role != "part":
            yield Mention(vocabulary.terms[term.noun], False, "hint", index, phrase.written)
        if term.joins and role != "part":
            yield Mention(vocabulary.terms[term.joins[0]], False, "hint", index, phrase.written, term)


def _contains(outer: Phrase, inner: Phrase) -> bool:
    longer = outer.end - outer.start > inner.end - inner.start
    return longer and outer.start <= inner.start and inner.end <= outer.end
