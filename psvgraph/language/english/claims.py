"""The parts of a parsed sentence that can be read alone.

"I think uniforms are good because they save time and stop bullying" holds "uniforms are good", "they save time" and
"they stop bullying". A clause is cut out only where its author asserts it: not from under "if" or "I doubt that".
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

# About two lines of a slide.
MOST_WORDS = 20
SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
_FINITE = ("VBZ", "VBP", "VBD", "MD")
_CAUSES = ("because", "since", "as", "so", "cause", "cuz")
_CONCESSIONS = ("although", "though", "while", "whilst", "whereas")
_HOLDING = ("think", "believe", "feel", "agree", "know", "find", "say", "argue", "suggest", "guess", "consider")
_VIEWS = ("reason", "problem", "concern", "worry", "point", "view", "opinion", "impression", "fact", "truth")
_SHOWING = ("show", "prove", "demonstrate")
_ASIDES = frozenset(
    {"also", "however", "therefore", "thus", "hence", "then", "actually", "really", "just", "simply", "even", "so"}
)
_LIMITS = ("if", "unless", "as", "until", "only", "except", "without", "with", "under", "by", "sometimes", "often")
_PAUSES = (",", "-", "(", ":", ";", "\N{EN DASH}", "\N{EM DASH}")
_NOBODY = ("no", "none", "nobody", "nothing", "neither", "few")
_ADJUNCTS = ("advcl", "relcl", "acl", "appos", "prep", "advmod", "npadvmod", "amod", "parataxis")
_CLAUSES = ("ccomp", "parataxis", "conj", "advcl", "dep")


def find_claims(sentence: "Span") -> tuple[str, ...]:
    """Each clause in full, and again without its afterthoughts: its author's words in their order, with no last stop.

    A question has none, and a noun phrase at most names a topic.
    How well one reads alone is for a model to say.
    """
    root = sentence.root
    if "?" in sentence.text[-3:] or root.pos_ not in ("VERB", "AUX", "ADJ"):
        return ()
    clauses = (_trimmed(_words_of(head, short)) for head in _asserted(root) for short in (False, True))
    fitting = (each for each in clauses if 2 <= sum(not token.is_punct for token in each) <= MOST_WORDS)
    return tuple(dict.fromkeys(_joined(each) for each in fitting if not _breaks_off(each[-1], sentence)))


def _breaks_off(last: "Token", sentence: "Span") -> bool:
    """Whether the sentence goes on after this word, and the word wants what follows: "is needed to", "can re-"."""
    rest = sentence.doc[last.i + 1 : sentence.end]
    wants_more = last.pos_ in ("ADP", "PART", "DET", "AUX") or rest[:1].text_with_ws == "-"
    return wants_more and any(token.is_alpha for token in rest)


def child(token: "Token", *roles: str) -> "Token | None":
    return next((each for each in token.children if each.dep_ in roles), None)


def is_finite(verb: "Token") -> bool:
    verbs = [verb, *(each for each in verb.children if each.dep_ in ("aux", "auxpass"))]
    return any(each.tag_ in _FINITE for each in verbs)


def _asserted(verb: "Token") -> Iterator["Token"]:
    if not _only_reports(verb):
        yield verb
    for each in verb.children:
        held = each.dep_ == "ccomp" and _vouches(verb) and is_finite(each)
        if (held or _stands_apart(each)) and _mark(each) not in _CONCESSIONS:
            yield from _asserted(each)


def _mark(verb: "Token") -> str:
    return mark.lower_ if (mark := child(verb, "mark")) is not None else ""


def _only_reports(verb: "Token") -> bool:
    """ "I think" and "my worry is" say nothing of their own."""
    return _gives_view(verb) and any(each.dep_ == "ccomp" for each in verb.rights)


def _gives_view(verb: "Token") -> bool:
    subject = child(verb, *SUBJECTS) or (child(verb.head, *SUBJECTS) if verb.dep_ == "conj" else None)
    if verb.lemma_ == "be":
        return subject is not None and subject.lemma_.lower() in _VIEWS
    return verb.lemma_.lower() in _HOLDING and (subject is None or subject.lower_ in ("i", "we"))


def _vouches(verb: "Token") -> bool:
    """Whether its author holds the clause that it governs to be true."""
    before = verb.doc[verb.left_edge.i : verb.i]
    denied = child(verb, "neg") is not None or any(each.lower_ in _NOBODY for each in before)
    return not denied and (
        _gives_view(verb) or (verb.lemma_ in _SHOWING and not any(each.tag_ == "MD" for each in before))
    )


def _stands_apart(token: "Token") -> bool:
    """Whether it heads a clause that the clause above it is whole and true without."""
    if token.pos_ not in ("VERB", "AUX") or token.dep_ not in _CLAUSES:
        return False
    if token.dep_ == "conj":
        return True
    if _mark(token) in _CAUSES + _CONCESSIONS:
        start = token.left_edge.i  # Not "so that", "as if" or "as long as".
        around = [each.lower_ for each in token.doc[max(start - 8, 0) : start + 3]]
        compares = around.count("as") > 1 or "long" in around or any(t.lower_ in ("that", "if") for t in token.lefts)
        return child(token, *SUBJECTS) is not None and not compares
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
    if any(each.lower_ in _NOBODY for each in first.doc[first.left_edge.i : first.i]):
        return []  # "No system is safe, and so is too risky" does not say that none is too risky.
    if any(each.lower_ == "so" for each in verb.doc[max(verb.left_edge.i - 1, 0) : verb.left_edge.i + 1]):
        return []  # "And so is poaching" has its subject last.
    if any(each.dep_ in SUBJECTS for each in verb.doc[first.i : verb.i]):
        return []  # The parser often takes the wrong one of two subjects.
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
    if token.dep_ == "cc":
        joined = [each for each in token.head.rights if each.dep_ == "conj" and each.i > token.i]
        return all(_is_left_out(each, head, short) for each in joined) if joined else token.head == head
    if token.head == head:
        if _stands_apart(token) or _leads_in(token):
            return True
    elif _stands_apart(token) and child(token, *SUBJECTS) is not None and token.head.dep_ != "advcl":
        return True
    return short and _is_afterthought(token, head)


def _leads_in(token: "Token") -> bool:
    """Whether it ties its clause to others, as "because", "frankly" and "in my case" do."""
    head = token.head
    if token.dep_ in ("mark", "intj", "meta", "preconj") or (token.dep_ == "advmod" and token.lower_ in _ASIDES):
        return token.lower_ not in ("just", "simply", "even") or child(head, "neg") is None
    opens = any(each.dep_ in SUBJECTS and each.i > token.i for each in head.lefts)
    brief = token.dep_ in ("advmod", "prep", "npadvmod") and token.right_edge.i - token.left_edge.i < 3
    return opens and brief and token.tag_ != "WRB" and token.lower_ not in _LIMITS


def _is_afterthought(token: "Token", head: "Token") -> bool:
    """Whether it follows what it adds to, and the clause is still true without it."""
    if token.i < token.head.i or token.dep_ not in _ADJUNCTS:
        return False
    if _mark(token) in _LIMITS or token.lower_ in _LIMITS or any(each.tag_ == "WRB" for each in token.lefts):
        return False
    before = token.doc[token.left_edge.i - 1]
    if before.text in _PAUSES and before.text_with_ws != "-":
        return True
    if token.i < head.i or child(head, "neg", "expl") is not None:
        return False
    means = token.lower_ == "by" and child(token, "pcomp") is not None
    return token.head == head and (means or (token.dep_ == "advcl" and token.tag_ == "VBG"))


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
