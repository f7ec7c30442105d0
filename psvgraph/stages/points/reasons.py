"""Which words of a statement give a reason, and which only name the topic or pass a verdict on it."""

import re

from psvgraph.language.words import LIGHT_MODIFIERS, LIGHT_NOUNS, LIGHT_VERBS, NEGATIONS, terms, words

_VERDICTS = """
    abolish acceptable adopt awful ban disagree dumb excellent fine forbid hate helpful horrible illegal implement
    introduce legal love maintain negative ok okay outlaw positive prohibit remain retain rid ridiculous silly stay stop
    idiotic stupid terrible uphold useful wonderful
"""
_GRAMMAR = """
    all also always am any aren been could doesn don frankly had has have honestly i isn longer mainly may me might
    mostly must my never ought quite shall shouldn so some still t them there they too will you
"""
# "The risks must be taken seriously and addressed" is true of any answer, so the matcher would count everyone.
_TALK = "address develop discuss done far given highlight made mention properly raise risk taken underline"
# These say little in the name of a concept, and much in "a right to life" or "they deserve it".
_TELLING = {"right", "same", "attention", "deserve"}
_LIGHT = {*LIGHT_MODIFIERS, *LIGHT_NOUNS, *LIGHT_VERBS, *NEGATIONS} - _TELLING
_NO_REASON = terms(" ".join([_VERDICTS, _GRAMMAR, _TALK, *_LIGHT]))
_ADVERBS = ("ally", "ely", "ously", "ntly", "fully", "ingly", "edly")
_NEGATED = re.compile(r"\b(no|not|never|nobody|nothing|none|cannot)\b|n't\b", re.IGNORECASE)
# "See the attached paper" is the commonest answer of a consultation.
_ELSEWHERE = re.compile(
    r"^see\b|\b(see|refer to|attached|uploaded|enclosed)\b.*\b(attach|comment|document|file|paper|pdf|statement|submi)"
    r"|\b(document|file|paper|pdf|statement)s? (attached|uploaded|enclosed)\b",
    re.IGNORECASE,
)


def reasons_in(text: str, topic: frozenset[str]) -> frozenset[str]:
    """The first five letters of each word that gives a reason, so that "deters" is one with "deterrent"."""
    if _ELSEWHERE.search(text):
        return frozenset()
    said = terms(" ".join(word for word in words(text) if not word.endswith(_ADVERBS)))
    return frozenset(term[:5] for term in said - topic - _NO_REASON)


def is_negated(text: str) -> bool:
    return bool(_NEGATED.search(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")))
