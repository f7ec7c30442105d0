"""Concepts that undo another: "banning zoos", "zoo ban". Unless a text speaks of the ban, the model overlooks it."""

import re
from functools import lru_cache

from psvgraph.language.english.words import LIGHT_NOUNS, stems

_VERBS = """abandoning abolishing banning cancell?ing closing combating criminali[sz]ing cutting deterring eliminating
ending fighting limiting opposing outlawing preventing prohibiting reducing repealing restricting scrapping stopping"""
# These also describe a noun, as in "closing time". They undo only a definite thing that the text speaks of.
_TWO_WAY = {"closing", "cutting", "end", "ending", "fighting", "limiting", "opposing", "stopping"}
_INDEFINITE = set(stems(" ".join(LIGHT_NOUNS - {"benefit", "rate"})))
_FORMS = (
    rf"(?P<undoing>{'|'.join(_VERBS.split())}) (?!(?:for|of|in|to|on|with|back) )(?P<undone>.+)",
    r"(?:an? |the )?(?P<undoing>abolition|ban|end|prevention|prohibition|repeal) (?:on|of|to) (?!life\b)(?P<undone>.+)",
    r"(?:an? |the )?(?P<undone>.+) (?P<undoing>bans?)",
)


def undone_by(concept: str, text: str) -> str | None:
    """What the concept undoes, if the text does not speak of the undoing. Take the opposite of the stance on that."""
    for match in _matches(concept):
        written, undone = stems(text), stems(match["undone"])
        spoken_of = f" {' '.join(undone)} " in f" {' '.join(written)} " and not _INDEFINITE.issuperset(undone)
        if (spoken_of or match["undoing"] not in _TWO_WAY) and set(written).isdisjoint(stems(match["undoing"])):
            return match["undone"]
    return None


@lru_cache(maxsize=1024)
def _matches(concept: str) -> list[re.Match[str]]:
    return [match for form in _FORMS if (match := re.fullmatch(form, concept.lower()))]
