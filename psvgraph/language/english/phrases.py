"""The phrases of a parsed sentence that may name a concept."""

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from psvgraph.language.english.words import COUNTING_NOUNS, LIGHT_MODIFIERS, LIGHT_NOUNS, LIGHT_VERBS, gerund
from psvgraph.language.sentences import LONGEST_WORD, Kind, Phrase

if TYPE_CHECKING:
    from spacy.tokens import Span, Token


MOST_MODIFIERS = 2
_ADVERB_ENDINGS = ("fully", "ously", "ively", "ently", "antly", "ically", "ately", "edly", "ingly")
_NOUN_PLACES = ("nsubj", "csubj", "dobj", "pobj", "pcomp")
LINKS = ("of", "to", "in", "for", "against", "without")


def find_phrases(sentence: "Span") -> tuple[Phrase, ...]:
    """Every reading, so phrases overlap: "innocent people" comes with "innocent" and "people"."""
    return tuple(phrase for token in sentence if _is_word(token) for phrase in _headed_by(token, sentence))


def _headed_by(token: "Token", sentence: "Span") -> Iterator[Phrase]:
    if _is_hyphenated(token, 1):
        return
    if _is_noun(token):
        kind: Kind = "modifier" if token.dep_ == "compound" else "noun"
        for tokens in _noun_phrases(token):
            yield _phrase(tokens, kind, sentence)
        for tokens in _linked_phrases(token):
            yield _phrase(tokens, "noun", sentence)
    elif _is_hyphenated(token, -1):
        return
    elif token.pos_ == "VERB" and token.lemma_.lower() not in LIGHT_VERBS:
        yield _phrase([token], "verb", sentence)
        for tokens in _actions(token):
            yield _phrase(tokens, "action", sentence)
        if token.tag_ == "VBG" and token.dep_ in _NOUN_PLACES:  # "hunting for food"
            yield from (_phrase(tokens, "noun", sentence) for tokens in _linked_phrases(token))
    elif token.pos_ == "ADJ" and token.lower_ not in LIGHT_MODIFIERS:
        yield _phrase([token], "adjective", sentence)


def _noun_phrases(noun: "Token") -> list[list["Token"]]:
    """The noun alone, then with each further modifier that stands right before it."""
    doc, start = noun.doc, _word_start(noun)
    starts = [start]
    while len(starts) <= MOST_MODIFIERS and start > 0 and _narrows(doc[start - 1], noun):
        start = _word_start(doc[start - 1])
        starts.append(start)
    return [list(doc[start : noun.i + 1]) for start in starts]


def _narrows(token: "Token", noun: "Token") -> bool:
    return (
        token.dep_ in ("compound", "amod", "nmod")
        and token.i < token.head.i <= noun.i
        and _is_word(token)
        and token.lower_ not in LIGHT_MODIFIERS
        and token.tag_ not in ("JJR", "JJS")
    )


def _linked_phrases(noun: "Token") -> Iterator[list["Token"]]:
    """Such as "freedom of speech" and "right to die", with nothing left out between the words."""
    if noun.i + 2 >= len(noun.doc) or noun.nbor().lower_ not in LINKS or _lemma(noun) in COUNTING_NOUNS:
        return
    link, after = noun.nbor(), noun.nbor(2)
    first = _noun_phrases(noun)[0]
    if link.head == noun:
        for target in link.rights:
            if target.dep_ == "pobj" and _is_full_noun(target):
                yield from ([*first, link, *rest] for rest in _noun_phrases(target) if rest[0] == after)
    elif link.tag_ == "TO" and after.head == noun and _is_bare_verb(after):
        yield [*first, link, after]


def _is_bare_verb(token: "Token") -> bool:
    return (
        _is_word(token)
        and token.lemma_ not in LIGHT_VERBS
        and not any(child.dep_ in ("dobj", "prt", "xcomp", "ccomp") for child in token.rights)
    )


def _actions(verb: "Token") -> Iterator[list["Token"]]:
    """The verb with its object, and without the articles and possessives between them."""
    if verb.lower_.endswith(("tion", "sion")):  # A noun that the parser took for a verb: no "abolitioning".
        return
    particles = [child for child in verb.rights if child.dep_ == "prt"]
    for target in verb.rights:
        if target.dep_ == "dobj" and _is_full_noun(target) and not _is_hyphenated(target, 1):
            readings = _noun_phrases(target)
            # "Abolish penalty" is no reading of "abolish the death penalty".
            compounds = sum(token.dep_ == "compound" for token in readings[-1])
            yield from ([verb, *particles, *rest] for rest in readings if len(rest) > compounds)


def _phrase(tokens: Sequence["Token"], kind: Kind, sentence: "Span") -> Phrase:
    names = [token.lower_ for token in tokens]
    lemmas = [*names[:-1], _lemma(tokens[-1])]
    if kind == "action":
        lemmas[0] = tokens[0].lemma_.lower()
        names[0] = names[0] if tokens[0].tag_ == "VBG" else gerund(lemmas[0])
    start, end = tokens[0].i, tokens[-1].i + 1
    return Phrase(
        name=sys.intern(" ".join(names).replace(" - ", "-")),
        lemma=sys.intern(" ".join(lemmas).replace(" - ", " ")),
        written=sys.intern(sentence.doc[start:end].text),
        kind=kind,
        start=start - sentence.start,
        end=end - sentence.start,
    )


def _lemma(token: "Token") -> str:
    word = token.lower_
    if word.endswith("xes"):  # spaCy makes "taxis" of "taxes".
        return word[:-2]
    if word.endswith("ing") or word in ("data", "media"):
        return word
    return token.lemma_.lower()


def _is_word(token: "Token") -> bool:
    return token.is_alpha and 1 < len(token) <= LONGEST_WORD


def _is_noun(token: "Token") -> bool:
    """A gerund on its own counts: "bullying" in "uniforms reduce bullying"."""
    if token.tag_ == "VBG":
        alone = not any(child.dep_ not in ("punct", "cc", "conj") for child in token.rights)
        return alone and token.dep_ in ("nsubj", "dobj", "pobj", "xcomp") and token.lemma_ not in LIGHT_VERBS
    return token.pos_ in ("NOUN", "PROPN") and not token.lower_.endswith(_ADVERB_ENDINGS)


def _is_full_noun(token: "Token") -> bool:
    return _is_noun(token) and _is_word(token) and _lemma(token) not in LIGHT_NOUNS


def _is_hyphenated(token: "Token", direction: int) -> bool:
    """Whether a hyphen joins the token to the word after it (1) or before it (-1)."""
    doc, other = token.doc, token.i + 2 * direction
    if not 0 <= other < len(doc):
        return False
    hyphen = doc[token.i + direction]
    return hyphen.text_with_ws == "-" and not hyphen.nbor(-1).whitespace_ and doc[other].is_alpha


def _word_start(token: "Token") -> int:
    start = token.i
    while _is_hyphenated(token.doc[start], -1) and token.i - start < 6:
        start -= 2
    return start
