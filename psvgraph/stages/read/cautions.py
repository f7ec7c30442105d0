"""What a reader should know about a debate's texts before trusting findings on them."""

import unicodedata

from psvgraph.domain.debate import Debate
from psvgraph.language.words import words

_ENGLISH = frozenset(
    words("""
    and are as at be because but by can does for from has have i if is it must not of or should than that the their
    there they this to we which who with would you
    """)
)
_ENOUGH_WORDS = 10


def cautions(debate: Debate) -> list[str]:
    notes = []
    if foreign := [argument.id for argument in debate.arguments if seems_foreign(argument.text)]:
        notes.append(
            f"{len(foreign)} of the arguments may not be in English (the first has the id {foreign[0]}). "
            "psvgraph reads English only, so its results on those mean nothing."
        )
    return notes


def seems_foreign(text: str) -> bool:
    letters = "" if text.isascii() else filter(str.isalpha, text)
    latin = [unicodedata.name(letter, "").startswith("LATIN") for letter in letters]
    written = words(text)
    return sum(latin) * 2 < len(latin) or (len(written) >= _ENOUGH_WORDS and _ENGLISH.isdisjoint(written))
