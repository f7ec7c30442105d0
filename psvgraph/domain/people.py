"""When two names are one person."""

import hmac
import re
import unicodedata

from psvgraph.domain.targets import digest
from psvgraph.support.contacts import EMAIL
from psvgraph.support.secret import secret

STAND_IN = "person-"
# Whatever describes the writer may stand around the word for hiding them. A number, as in "Anon 12", tells them apart.
_NOBODY = re.compile(
    r"\D*\b(anon|anonym\w+|withheld|redacted|confidential|undisclosed|unknown|deleted|removed|(prefer|rather) not)\b\D*"
    r"|guest|n ?a|none|null|no name|(name )?not (given|provided|stated|disclosed|supplied)"
)


def person_key(name: str) -> str:
    """The same in every home, whatever the letter case and spacing. That of an e-mail address is a plain digest."""
    key = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return STAND_IN + digest(key) if re.fullmatch(EMAIL, key) else key


def stand_in(author: str) -> str:
    """What is stored and shown for an author: a name as it is, and an e-mail address as a keyed hash.

    The key is this home's secret, so a list of addresses does not unmask it.
    """
    key = person_key(author)
    if "@" in author and key.startswith(STAND_IN):
        return STAND_IN + hmac.digest(secret(), key.encode(), "sha256").hex()[:20]
    return author


def author_keys(author: str) -> set[str]:
    """The `person_key` of an author whom a user names, as this release stores them and as earlier ones did."""
    return {person_key(stand_in(author)), person_key(author)}


def is_nobody(name: str) -> bool:
    """All who are "Name withheld" or "Anonymous resident" must not count as one person."""
    words = " ".join(re.findall(r"[^\W_]+", name[:200].casefold()))
    return bool(_NOBODY.fullmatch(words)) or not name.strip(" -?.")
