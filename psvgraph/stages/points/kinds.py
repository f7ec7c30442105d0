"""Tells a claim from a topic by its grammar, where the user does not say which it is."""

from typing import TYPE_CHECKING

from psvgraph.domain import PointKind
from psvgraph.language.parsing import load_parser
from psvgraph.support import SILENT, Progress

if TYPE_CHECKING:
    from spacy.tokens import Span

_SUBJECTS = {"nsubj", "nsubjpass", "csubj", "csubjpass", "expl"}
_FINITE = {"VBD", "VBP", "VBZ", "MD"}
_SHORTEST_COMMAND = 3  # words


def kind_of(text: str, progress: Progress = SILENT) -> PointKind:
    """A statement or a command is a claim, and anything else is a topic."""
    sentences = load_parser(progress).tree(text.replace("_", " ")).sents
    return "claim" if any(_is_statement(each) or _is_command(each) for each in sentences) else "topic"


def _is_statement(sentence: "Span") -> bool:
    """It has a subject and a finite verb, and is no open question such as "How long it takes"."""
    verb, first = sentence.root, sentence[0]
    tags = {verb.tag_, *(each.tag_ for each in verb.children if each.dep_ in ("aux", "auxpass"))}
    clause = next((each for each in first.ancestors if each.pos_ in ("VERB", "AUX")), None)
    asks = (first.tag_.startswith("W") or first.lower_ == "whether") and clause == verb
    return bool(tags & _FINITE and {each.dep_ for each in verb.children} & _SUBJECTS) and not asks


def _is_command(sentence: "Span") -> bool:
    verb = sentence.root
    is_bare = all(each.dep_ not in _SUBJECTS and each.tag_ != "TO" for each in verb.lefts)
    return verb.tag_ == "VB" and is_bare and sum(each.is_alpha for each in sentence) >= _SHORTEST_COMMAND
