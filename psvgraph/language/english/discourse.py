"""Explicit discourse connectives, with the top-level senses of the Penn Discourse Treebank.

A word is a connective only where it joins clauses: "and" in "salt and pepper" is none, nor is "since" in "since May".
"""

from typing import TYPE_CHECKING

from psvgraph.language.sentences import Connective, Sense

if TYPE_CHECKING:
    from spacy.tokens import Span, Token


def _table(**senses: str) -> dict[tuple[str, ...], Sense]:
    return {tuple(name.split()): sense for sense, names in senses.items() for name in names.split(",")}  # type: ignore[misc]


_COORDINATING = _table(comparison="but, yet", contingency="so", expansion="and, or, nor")
_SUBORDINATING = _table(
    comparison="although, though, even though, even if, whereas, while, whilst",
    contingency="because, since, if, unless, so that, as long as, provided that, now that",
    temporal="when, whenever, after, before, until, once, as soon as",
)
_ADVERBIAL = _table(
    comparison="however, nevertheless, nonetheless, conversely, in contrast, by contrast, on the contrary, "
    "on the other hand",
    contingency="therefore, thus, hence, consequently, accordingly, thereby, as a result, for this reason",
    temporal="then, afterwards, meanwhile, subsequently, previously, thereafter, in the meantime",
    expansion="also, moreover, furthermore, additionally, besides, indeed, instead, likewise, similarly, otherwise, "
    "finally, for example, for instance, in addition, in fact, in other words, in particular, in short",
)
_LONGEST = 4
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")


def find_connectives(sentence: "Span") -> tuple[Connective, ...]:
    tokens = [token for token in sentence if not token.is_space]
    words = tuple(token.lower_ for token in tokens)
    opening = next((i for i, token in enumerate(tokens) if token.is_alpha), 0)
    found, start = [], 0
    while start < len(tokens):
        for end in range(min(start + _LONGEST, len(tokens)), start, -1):
            if connective := _connective(words[start:end], tokens[start:end], start == opening):
                found.append(connective)
                start = end - 1
                break
        start += 1
    return tuple(found)


def _connective(words: tuple[str, ...], tokens: list["Token"], opens: bool) -> Connective | None:
    last = tokens[-1]
    if (sense := _COORDINATING.get(words)) and (opens or _joins_clauses(last)):
        return Connective(words[0], sense, opens) if last.head.pos_ not in ("ADJ", "ADV") else None
    if (sense := _SUBORDINATING.get(words)) and _opens_clause(last):
        return Connective(" ".join(words), sense, False)
    if (sense := _ADVERBIAL.get(words)) and last.head.pos_ not in ("ADJ", "ADV") and not _has_object(last):
        return Connective(" ".join(words), sense, not any(each.dep_ == "conj" for each in last.ancestors))
    return None


def _joins_clauses(token: "Token") -> bool:
    if token.lower_ == "so":
        return token.dep_ in ("cc", "advmod", "mark") and any(
            each.dep_ in _SUBJECTS and each.i > token.i for each in token.head.children
        )
    return token.dep_ == "cc" and any(
        each.dep_ == "conj" and each.i > token.i and _has_subject(each) for each in token.head.children
    )


def _opens_clause(token: "Token") -> bool:
    return token.dep_ in ("mark", "advmod") and token.head.dep_ == "advcl" and token.head.i > token.i


def _has_subject(verb: "Token") -> bool:
    return any(child.dep_ in _SUBJECTS for child in verb.children)


def _has_object(token: "Token") -> bool:
    """ "Instead of cars" and "as a result of this" govern a noun."""
    return token.i + 1 < len(token.doc) and token.nbor().lower_ in ("of", "to")
