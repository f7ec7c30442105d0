"""The paper's ten features of persuasiveness."""

import re
from collections.abc import Sequence
from itertools import pairwise

from psvgraph.domain import Argument
from psvgraph.language.sentences import ParsedText, Sentence

NAMES = (
    "grammar_errors",
    "subjectivity_indicators",
    "first_plural_pronouns",
    "citations",
    "lemmas_only_in_justification",
    "assertion_length",
    "lemmas_only_in_assertion",
    "justification_length",
    "subject_matches",
    "transitional_phrases",
)
_CITATION = re.compile(r"\[\d{1,3}\]|https?://|\baccording to\b|\([A-Z][^()]{0,40}\b(?:19|20)\d\d\)", re.IGNORECASE)
_PRONOUNS = ("it", "they", "this", "these", "he", "she")


def split(argument: Argument, parsed: ParsedText) -> tuple[Sequence[Sentence], Sequence[Sentence]]:
    """The assertion and the justification. Where no assertion is given, the first sentence is one."""
    given = argument.columns.get("assertion", "")
    length = sum(s.start < len(given) for s in parsed.sentences) if argument.text.startswith(given) else 0
    return parsed.sentences[: max(length, 1)], parsed.sentences[max(length, 1) :]


def ten_features(argument: Argument, parsed: ParsedText) -> list[int]:
    """Counts, in the order of NAMES."""
    assertion, justification = split(argument, parsed)
    styles = [sentence.style for sentence in parsed.sentences]
    claimed, argued = ({lemma for s in part for lemma in s.style.lemmas} for part in (assertion, justification))
    return [
        sum(style.errors for style in styles),
        sum(style.subjective for style in styles),
        sum(style.we for style in styles),
        len(_CITATION.findall(argument.text)),
        len(argued - claimed),
        sum(sentence.style.words for sentence in assertion),
        len(claimed - argued),
        sum(sentence.style.words for sentence in justification),
        sum(
            bool(first.subject) and second.subject in (first.subject, *_PRONOUNS)
            for first, second in pairwise(styles)
            if any(connective.backward for connective in second.connectives)
        ),
        sum(len(sentence.style.connectives) for sentence in justification),
    ]
