"""Tells a claim from a topic by its grammar, where the user does not say which it is."""

from typing import TYPE_CHECKING

from psvgraph.domain import EN, PointKind
from psvgraph.language.embedding import point_embedder
from psvgraph.language.english.claims import SUBJECTS, child, is_finite
from psvgraph.language.english.parser import load_parser
from psvgraph.language.kits import MULTILINGUAL
from psvgraph.stages.points.pieces import spelt_out
from psvgraph.stages.points.screens import seems_claim
from psvgraph.support import SILENT, Progress

if TYPE_CHECKING:
    from spacy.tokens import Span

_SHORTEST_COMMAND = 3  # words


def kind_of(text: str, progress: Progress = SILENT, language: str = EN) -> PointKind:
    """A statement or a command is a claim, and anything else is a topic. In another language, a screen guesses."""
    if language != EN:
        return "claim" if seems_claim(spelt_out(text), point_embedder(progress, MULTILINGUAL)) else "topic"
    sentences = load_parser(progress).tree(spelt_out(text)).sents
    return "claim" if any(_is_statement(each) or _is_command(each) for each in sentences) else "topic"


def _is_statement(sentence: "Span") -> bool:
    """It has a subject and a finite verb, and is no open question such as "How long it takes"."""
    verb, first = sentence.root, sentence[0]
    clause = next((each for each in first.ancestors if each.pos_ in ("VERB", "AUX")), None)
    asks = (first.tag_.startswith("W") or first.lower_ == "whether") and clause == verb
    return is_finite(verb) and child(verb, *SUBJECTS) is not None and not asks


def _is_command(sentence: "Span") -> bool:
    verb = sentence.root
    is_bare = all(each.dep_ not in SUBJECTS and each.tag_ != "TO" for each in verb.lefts)
    return verb.tag_ == "VB" and is_bare and sum(each.is_alpha for each in sentence) >= _SHORTEST_COMMAND
