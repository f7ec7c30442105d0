"""Concepts that are the undoing of another: "banning zoos", "a ban on zoos", "zoo ban".

The model reads these well where the author speaks of the ban. Elsewhere it sees only "zoos", and would find
everyone who dislikes them against banning them.
"""

import re

from psvgraph.language.words import stems

_VERBS = """abandoning abolishing banning cancelling canceling closing combating criminalising criminalizing cutting
deterring eliminating ending fighting limiting opposing outlawing preventing prohibiting reducing repealing
restricting scrapping stopping"""
_NOUNS = "abolition|ban|end|prevention|prohibition|repeal"
_FORMS = (
    re.compile(rf"(?P<undoing>{'|'.join(_VERBS.split())}) (?!(?:for|of|in|to|on|with|back) )(?P<undone>.+)"),
    re.compile(rf"(?:an? |the )?(?P<undoing>{_NOUNS}) (?:on|of|to) (?!life$)(?P<undone>.+)"),
    re.compile(r"(?:an? |the )?(?P<undone>.+) (?P<undoing>bans?)"),
)


def undone_by(concept: str, text: str) -> str | None:
    """What the concept undoes, if the text does not speak of the undoing. Take the opposite of the stance on that."""
    for form in _FORMS:
        if (match := form.fullmatch(concept.lower())) and set(stems(match["undoing"])).isdisjoint(stems(text)):
            return match["undone"]
    return None
