"""Whether words that were cut from a sentence can be read without the rest, and how well they read."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from psvgraph.language.style import is_error
from psvgraph.language.words import LIGHT_NOUNS, words

if TYPE_CHECKING:
    from spacy.tokens import Token

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
FINITE = ("VBZ", "VBP", "VBD", "MD")
_ONE, _MANY = ("it", "its", "itself"), ("they", "them", "their", "theirs", "themselves")
_POINTING = frozenset(
    words("""
    this these here above below aforementioned mentioned listed described following latter former another further
    both neither either he she him
    """)
)
_NOUN_ROLES = (*SUBJECTS, "dobj", "pobj", "attr", "conj", "ROOT")
_REACH = 100  # tokens
_WISHES = ("want", "like", "worry", "worried", "concerned", "fear", "afraid")
_OBJECTS = ("dobj", "xcomp", "ccomp")
_COMPLEMENTS = {"be": (*_OBJECTS, "attr", "acomp", "prep"), "have": _OBJECTS, "do": (*_OBJECTS, "advmod")}
_GAPPED = ("relcl", "ccomp", "xcomp")
_ODD_MARK = re.compile(r"[^\w,%'-]")
_PERSONAL = ("i", "me", "my", "your")


def child(token: "Token", *roles: str, word: str = "") -> "Token | None":
    return next((each for each in token.children if each.dep_ in roles and word in ("", each.lower_)), None)


def is_finite(verb: "Token") -> bool:
    verbs = [verb, *(each for each in verb.children if each.dep_ in ("aux", "auxpass"))]
    return any(each.tag_ in FINITE for each in verbs)


def stands_in(token: "Token") -> bool:
    """Whether it is "they", "these protests" or an "it" that stands for something, unlike that of "it is wise to"."""
    if token.left_edge.lower_ in ("this", "these") and token.left_edge.dep_ == "det":
        return token.right_edge == token and all(each.dep_ in ("det", "compound") for each in token.lefts)
    return token.lower_ == "they" or (token.lower_ == "it" and not _is_dummy(token))


def _is_dummy(token: "Token") -> bool:
    verb = token.head
    if token.dep_ == "nsubjpass" or verb.lemma_ in ("seem", "appear"):  # "It has been shown that"
        return any(each.dep_ == "ccomp" for each in verb.rights)
    said = child(verb, "acomp", "attr")
    if token.dep_ != "nsubj" or said is None:
        return False
    clauses = (each for each in (*verb.children, *said.children) if each.dep_ in ("xcomp", "ccomp"))
    return any(each.i > said.i and each.n_rights for each in clauses)  # In "it is hard to assess", it is a thing.


def dangles(token: "Token", tokens: Sequence["Token"]) -> bool:
    """Whether the word points to something outside `tokens`."""
    word = token.lower_
    if word in _ONE + _MANY:
        nouns = [each for each in tokens if each.i < token.i and each.pos_ in ("NOUN", "PROPN", "PRON")]
        if word in ("it", "them") and token.dep_ not in SUBJECTS:  # Within its clause, it would be "itself".
            nouns = [noun for noun in nouns if _verb_of(noun) != _verb_of(token)]
        if word in _ONE:
            return not _is_dummy(token) and not any(t.tag_ in ("NN", "NNP") or t.lower_ == "it" for t in nouns)
        return not any(t.tag_ in ("NNS", "NNPS") or t.lower_.endswith(("one", "body", "they")) for t in nouns)
    if word in ("that", "those"):
        return (token.tag_ == "DT" or token == tokens[0]) and child(token, "relcl", "prep", "acl", "amod") is None
    if word == "as" and token.dep_ == "advmod":  # "Just as bad" as what?
        return sum(each.lower_ == "as" for each in tokens) < 2
    if word in ("some", "many", "most", "others") and token.dep_ in SUBJECTS:  # Some what?
        return child(token, "prep", "relcl") is None
    if word == "such":
        return token.head.lower_ != "as"
    return word in _POINTING or (token == tokens[0] and (token.tag_ in ("WDT", "WP") or word in ("same", "other")))


def _verb_of(token: "Token") -> "Token | None":
    return next((each for each in token.ancestors if each.pos_ in ("VERB", "AUX")), None)


def antecedent_of(pronoun: "Token") -> str:
    """Of the nouns before it in its paragraph that agree with it, the last subject, or else the first of them."""
    if pronoun.pos_ != "PRON":
        return pronoun.doc[pronoun.left_edge.i + 1 : pronoun.i + 1].text
    tags = ("NNS", "NNPS") if pronoun.lower_ == "they" else ("NN", "NNP", "VBG")
    nouns = [
        token
        for token in pronoun.doc[max(pronoun.i - _REACH, 0) : pronoun.i]
        if token.tag_ in tags and token.dep_ in _NOUN_ROLES and token.lemma_.lower() not in LIGHT_NOUNS
    ]
    if not nouns:
        return ""
    noun = next((noun for noun in reversed(nouns) if noun.dep_ in SUBJECTS), nouns[0])
    return pronoun.doc[max(noun.left_edge.i, noun.i - 3) : noun.i + 1].text


def breaks_off(head: "Token", tokens: Sequence["Token"]) -> bool:
    """Whether the words end before their sense does, as those before a list do, or leave a bracket or quote open."""
    last = tokens[-1]
    wants_more = last.dep_ in ("prep", "det", "aux", "mark") and not any(t.dep_ in _GAPPED for t in last.ancestors)
    wants_more |= last.dep_ == "neg"
    if head.lemma_ in _COMPLEMENTS and child(head, "expl") is None:
        wants_more |= not any(each in tokens and each.dep_ in _COMPLEMENTS[head.lemma_] for each in head.rights)
    # Words that follow a "since" clause that was cut out belong to it, whatever the parser says.
    wants_more |= any(each.dep_ == "mark" and each not in tokens for each in last.doc[head.i : last.i])
    after = last.doc[last.i + 1 : last.i + 2].text_with_ws
    announces = (after.startswith(":") and last.pos_ != "NOUN") or after == "-"
    return wants_more or announces or sum(t.is_bracket or (t.is_quote and t.tag_ != "POS") for t in tokens) % 2 == 1


def slips_in(head: "Token", tokens: Sequence["Token"]) -> int:
    """Two for an error of grammar. One each for shouting, an odd mark, a second statement, oneself and the past."""
    errors = 2 * sum(is_error(token) or _is_misfit(token) for token in tokens)
    errors += sum(t.dep_ == "ccomp" and is_finite(t) and t.left_edge.tag_[0] not in "WI" for t in tokens if t != head)
    marks = sum(bool(_ODD_MARK.search(token.text)) for token in tokens)
    shouts = sum(token.is_upper and len(token) > 4 for token in tokens)
    chained = sum(token.lower_ in ("because", "since", "but") for token in tokens)
    chained += (tokens[0].pos_ == "SCONJ") * (1 if any(token.text == "," for token in tokens) else 2)
    chained += tokens[-1].lower_ in ("long", "too", "well", "etc") or tokens[-1].like_num
    personal = int(any(token.lower_ in _PERSONAL for token in tokens))
    personal += tokens[0].lower_ == "i" and not any(token.lower_ in _WISHES for token in tokens[:4])
    return errors + marks + shouts + chained + personal + (head.tag_ == "VBD")


def _is_misfit(token: "Token") -> bool:
    """A word that the parser could not place, or that does not go with its verb: "is make", "a uniform improve"."""
    verb = token.head
    if token.dep_ in ("aux", "auxpass"):
        bare = verb.tag_ in ("VB", "VBP", "VBZ")
        return bare and token.lemma_ == "be" and child(verb, "aux", word="to") is None
    if token.dep_ in ("nsubj", "nsubjpass"):
        first = child(verb, "aux", "auxpass") or verb
        several = token.lower_.endswith("a") or child(token, "conj", "prep") is not None  # "Data are".
        disagrees = token.tag_ == "NN" and not several and first.tag_ in ("VBP", "VB")
        return disagrees or child(verb, *SUBJECTS) != token
    if token.pos_ == "VERB" and _classes(token.lower_) and not {"VERB", "AUX"} & _classes(token.lower_):
        return token.tag_ not in ("VBN", "VBG")
    after_to = token.i > 0 and token.nbor(-1).lower_ == "to"
    return token.dep_ == "dep" or (after_to and token.lower_ in ("much", "were"))  # For "too much" and "to wear".


def unknown_words(tokens: Sequence["Token"]) -> tuple[str, ...]:
    words = (token.lower_ for token in tokens if token.is_alpha and not token.is_stop)
    return tuple(word for word in words if not _classes(word))


@lru_cache(maxsize=100_000)
def _classes(word: str) -> frozenset[str]:
    """The parts of speech that the dictionary has for it."""
    from lemminflect import getAllLemmas  # It imports spaCy, which takes seconds: only the parser may call this.

    return frozenset(getAllLemmas(word))
