"""The parts of a parsed sentence that can be read alone.

"I think uniforms are good because they save time and stop bullying" holds "uniforms are good", "they save time" and
"they stop bullying". A clause is cut out only where its author asserts it: not from under "if" or "I doubt that".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from psvgraph.language.standalone import (
    SUBJECTS,
    antecedent_of,
    child,
    dangles,
    is_finite,
    slips_in,
    stands_in,
    unknown_words,
)

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

# Experts' key points in ArgKP have 3 to 18 words.
MOST_WORDS = 18
_CAUSES = ("because", "since", "as", "so", "cause", "cuz")
_CONCESSIONS = ("although", "though", "while", "whilst", "whereas")
_HOLDING = ("think", "believe", "feel", "agree", "know", "find", "say", "argue", "suggest", "guess", "consider")
_SHOWING = ("show", "prove", "demonstrate")
_ASIDES = frozenset(
    {"also", "however", "therefore", "thus", "hence", "then", "actually", "really", "just", "simply", "even"}
)
_CLAUSES = ("ccomp", "parataxis", "conj", "advcl", "dep")
_WHOLE = {"'s": "is", "'re": "are", "'ll": "will", "'ve": "have", "'d": "would", "s": "is"}


@dataclass(frozen=True, slots=True)
class Claim:
    """Its author's words, in their order, with no stop at the end.

    If the subject was a bare "it" or "they", that is `pronoun`, `text` is what follows it, and `antecedent` is the noun
    phrase that it most likely stands for. Otherwise `subject` is the subject as written. `is_clause` is false for a noun
    phrase. `slips` counts what reads badly, and `unknown` are the words that the dictionary lacks.
    """

    text: str
    subject: str = ""
    plural: bool = False
    pronoun: str = ""
    antecedent: str = ""
    is_clause: bool = True
    slips: int = 0
    unknown: tuple[str, ...] = ()


def find_claims(sentence: "Span") -> tuple[Claim, ...]:
    """Each clause in full, and again without its afterthoughts. A question has none."""
    root = sentence.root
    if "?" in sentence.text[-3:]:
        return ()
    heads = [*_asserted(root)] if root.pos_ in ("VERB", "AUX") else [root]
    claims = (_claim(head, _words_of(head, short)) for head in heads for short in (False, True))
    return tuple(dict.fromkeys(claim for claim in claims if claim))


def _asserted(verb: "Token") -> Iterator["Token"]:
    if not _only_reports(verb):
        yield verb
    for each in verb.children:
        if _stands_apart(each) or (each.dep_ == "ccomp" and _vouches(verb) and is_finite(each)):
            if _mark(each) not in _CONCESSIONS:
                yield from _asserted(each)


def _mark(verb: "Token") -> str:
    return mark.lower_ if (mark := child(verb, "mark")) is not None else ""


def _only_reports(verb: "Token") -> bool:
    """ "I think" and "it seems" say nothing of their own."""
    return _vouches(verb) and any(each.dep_ == "ccomp" for each in verb.rights) and verb.lemma_ not in _SHOWING


def _vouches(verb: "Token") -> bool:
    subject = child(verb, *SUBJECTS)
    if subject is None and verb.dep_ == "conj":
        subject = child(verb.head, *SUBJECTS)
    if child(verb, "neg") is not None or (subject is not None and child(subject, "det", word="no") is not None):
        return False
    own = subject is None or subject.lower_ in ("i", "we")
    return (own and verb.lemma_.lower() in _HOLDING) or verb.lemma_ in _SHOWING


def _stands_apart(token: "Token") -> bool:
    """Whether it heads a clause that the clause above it is whole and true without."""
    if token.pos_ not in ("VERB", "AUX") or token.dep_ not in _CLAUSES:
        return False
    if token.dep_ == "conj":
        return True
    if _mark(token) in _CAUSES + _CONCESSIONS:
        return child(token, *SUBJECTS) is not None and not any(t.lower_ in ("that", "if") for t in token.lefts)
    spliced = token.dep_ != "advcl" and token.i < token.head.i and not _mark(token)
    return spliced and is_finite(token)


def _words_of(head: "Token", short: bool) -> list["Token"]:
    kept = list(_below(head, head, short))
    if head.dep_ == "conj" and child(head, *SUBJECTS) is None:
        kept += _shared(head, short)
    return sorted(kept, key=lambda token: token.i)


def _shared(verb: "Token", short: bool) -> list["Token"]:
    """What "and stop bullying" takes from the verb before it: the subject, its conditions, and maybe "would"."""
    first = verb.head
    while first.dep_ == "conj" and child(first, *SUBJECTS) is None:
        first = first.head
    roles = [*SUBJECTS, "advcl"]
    if child(verb, "aux", "auxpass") is None and verb.tag_ in ("VB", "VBN", "VBG"):
        if child(first, "neg") is not None or verb.tag_ != first.tag_:
            return []
        roles += ["aux", "auxpass"]
    lefts = [each for each in first.lefts if each.dep_ in roles and not _is_left_out(each, first, short)]
    return [token for each in lefts for token in _below(each, first, short)]


def _below(token: "Token", head: "Token", short: bool) -> Iterator["Token"]:
    yield token
    for each in token.children:
        if not _is_left_out(each, head, short):
            yield from _below(each, head, short)


def _is_left_out(token: "Token", head: "Token", short: bool) -> bool:
    before = token.doc[max(token.left_edge.i - 1, 0)].text
    if token.dep_ == "cc" and token.head != head:
        return all(_is_left_out(each, head, short) for each in token.head.rights if each.dep_ == "conj")
    if token.head == head:
        opens = token.i < head.i and not any(each.dep_ in SUBJECTS and each.i < token.i for each in head.lefts)
        if token.dep_ == "cc":
            return not any(each.dep_ == "conj" and not _stands_apart(each) and each.i > token.i for each in head.rights)
        if _stands_apart(token) or token.dep_ in ("mark", "intj", "meta", "preconj"):
            return True
        if token.dep_ == "advmod" and (token.lower_ in _ASIDES or (opens and token.tag_ != "WRB")):
            return head.pos_ in ("VERB", "AUX") and not any(t.dep_ == "neg" for t in head.children) or opens
        if opens and token.dep_ in ("prep", "npadvmod") and len(list(token.subtree)) <= 4:
            return token.lower_ not in ("without", "with", "under", "by")
    elif _stands_apart(token) and child(token, *SUBJECTS) is not None and token.head.dep_ != "advcl":
        return True
    if short and token.i > token.head.i and not token.is_punct and _mark(token) not in ("if", "unless", "as"):
        if token.dep_ == "advcl" and token.tag_ == "VBG":
            return True
        return before in (",", "-", "(", ":", ";", "\N{EN DASH}") and token.dep_ not in ("conj", "cc", "ccomp")
    return False


def _claim(head: "Token", tokens: list["Token"]) -> Claim | None:
    tokens = _trimmed(tokens)
    is_clause = head.pos_ in ("VERB", "AUX") and (head.tag_ != "VBG" or child(head, "aux") is not None)
    if not 2 + is_clause <= sum(not token.is_punct for token in tokens) <= MOST_WORDS or head not in tokens:
        return None
    subject = next((t for t in tokens if t.dep_ in SUBJECTS and (t.head == head or t.head in head.ancestors)), None)
    if not is_clause and (head.pos_ not in ("NOUN", "PROPN", "VERB") or head.dep_ != "ROOT" or subject is not None):
        return None
    if is_clause and subject is None and not _is_command(head, tokens):
        return None
    if subject is not None and not any(is_finite(t) for t in (head, subject.head)):
        return None
    pronoun = subject if subject is not None and subject == tokens[0] and stands_in(subject) else None
    rest = tokens[pronoun is not None :]
    if any(dangles(token, tokens) for token in rest):
        return None
    slips, unknown = slips_in(head, tokens), unknown_words(rest)
    if pronoun is not None:
        text = " ".join([_WHOLE.get(rest[0].lower_, rest[0].text), _joined(rest[1:])])
        text = _joined(rest) if rest[0].whitespace_ == "" else text
        return Claim(text, "", pronoun.lower_ == "they", pronoun.lower_, antecedent_of(pronoun), True, slips, unknown)
    named = "" if subject is None else _joined([t for t in tokens if t == subject or subject.is_ancestor(t)])
    plural = subject is not None and subject.tag_ in ("NNS", "NNPS")
    return Claim(_joined(tokens), named, plural, "", "", is_clause, slips, unknown)


def _is_command(verb: "Token", tokens: Sequence["Token"]) -> bool:
    """ "Build more trams" needs no subject."""
    bare = verb.tag_ == "VB" and all(each.lower_ == "do" for each in verb.lefts if each.dep_ == "aux")
    return bare and verb.dep_ == "ROOT" and tokens[0] in (verb, *verb.lefts)


def _trimmed(tokens: list["Token"]) -> list["Token"]:
    """Without the commas and brackets of what was cut out, and any that are left at either end."""
    places = {token.i for token in tokens}
    kept = [
        token
        for token in tokens
        if not token.is_space and not (token.is_punct and not {token.i - 1, token.i + 1} <= places)
    ]
    while kept and not kept[0].text[0].isalnum():
        kept.pop(0)
    while kept and (kept[-1].dep_ == "cc" or not (kept[-1].text[-1].isalnum() or kept[-1].text == "%")):
        kept.pop()
    return kept


def _joined(tokens: Sequence["Token"]) -> str:
    parts = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        touches = before is None or (before.i + 1 == token.i and not before.whitespace_) or token.text == ","
        parts.append(token.text if touches else " " + token.text)
    return "".join(parts)
