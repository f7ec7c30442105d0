"""Answers in any language into sentences."""

from collections.abc import Callable, Sequence

from psvgraph.domain import EN, Argument, Debate
from psvgraph.language.english.parser import load_parser
from psvgraph.language.multilingual import parser
from psvgraph.language.sentences import ParsedText


def parse_arguments(arguments: Sequence[Argument]) -> list[ParsedText]:
    texts = [each.text for each in arguments if each.language == EN]
    english = iter(load_parser().parse(texts) if texts else ())
    return [next(english) if each.language == EN else parser.parse(each.text, each.language) for each in arguments]


def sentences_in(
    debate: Debate, parse: Callable[[Sequence[Argument]], list[ParsedText]] = parse_arguments
) -> list[ParsedText]:
    """A text that no model reads gets no sentences, so no concept and no point comes from it."""
    unread = debate.unread_texts
    parsed = iter(parse([each for each in debate.arguments if each.text not in unread]))
    return [ParsedText(()) if each.text in unread else next(parsed) for each in debate.arguments]
