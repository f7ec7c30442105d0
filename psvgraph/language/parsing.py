"""Answers in any language into sentences."""

from collections.abc import Sequence

from psvgraph.domain import EN, Argument
from psvgraph.language.english.parser import load_parser
from psvgraph.language.multilingual import parser
from psvgraph.language.sentences import ParsedText


def parse_arguments(arguments: Sequence[Argument]) -> list[ParsedText]:
    texts = [each.text for each in arguments if each.language == EN]
    english = iter(load_parser().parse(texts) if texts else ())
    return [next(english) if each.language == EN else parser.parse(each.text, each.language) for each in arguments]
