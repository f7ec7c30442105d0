"""How a sentence is written: what persuasiveness and counterarguments are judged by."""

import sys
from typing import TYPE_CHECKING

from psvgraph.language.english.discourse import find_connectives
from psvgraph.language.english.words import words
from psvgraph.language.sentences import Style

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")
_WE = frozenset(words("we us our ours ourselves"))
_SUBJECTIVE = frozenset(
    words("""
    absolutely absurd amazing awful bad beautiful believe best brilliant certainly clearly crazy definitely
    disgusting dumb evil feel frankly good great guess hate honestly hope horrible love maybe nice obviously opinion
    outrageous perhaps personally probably really ridiculous sad seem shameful silly stupid suppose surely terrible
    think totally unfair unfortunately wonderful worst
    """)
)
_NO_APOSTROPHE = frozenset(
    words("arent cant couldnt didnt doesnt dont im isnt ive shouldnt thats theyre wasnt wont wouldnt youre")
)


def style_of(sentence: "Span") -> Style:
    tokens = [token for token in sentence if not (token.is_space or token.is_punct)]
    return Style(
        words=len(tokens),
        lemmas=tuple(
            sys.intern(t.lemma_.lower()) for t in tokens if t.pos_ in _CONTENT and t.is_alpha and not t.is_stop
        ),
        subject=next((t.lemma_.lower() for t in sentence.root.children if t.dep_.startswith("nsubj")), None),
        errors=sum(map(is_error, tokens)) + bool(tokens and tokens[0].text[0].islower()),
        subjective=sum(t.lemma_.lower() in _SUBJECTIVE or t.lower_ in _SUBJECTIVE for t in tokens),
        we=sum(t.lower_ in _WE and t.text != "US" for t in tokens),
        connectives=find_connectives(sentence),
    )


def is_error(token: "Token") -> bool:
    """The slips that a parse shows. A grammar checker would need a Java server of its own."""
    after = token.nbor().lower_ if token.i + 1 < len(token.doc) else ""
    return (
        token.text in ("i", "u", "ur")
        or token.lower_ + ("" if token.whitespace_ else after) in _NO_APOSTROPHE
        or (token.is_alpha and token.lower_ == after and after not in ("had", "that"))
        or (
            token.lower_ == "a" and token.dep_ == "det" and after[:1] in tuple("aeio") and after[:2] not in ("eu", "on")
        )
        or (token.dep_ == "nsubj" and token.tag_ == "NNS" and token.head.tag_ == "VBZ")
        or (token.dep_ == "nsubj" and token.lower_ in ("he", "she", "it") and token.head.tag_ == "VBP")
    )
