"""When two names are one person."""

import re
import unicodedata

from psvgraph.domain.corrections import digest
from psvgraph.support.contacts import EMAIL

STAND_IN = "person-"
_NOBODY = re.compile(
    r"anon(ymous)?( user| respondent)?|guest|unknown|n ?a|none|null|no name|deleted( user)?|removed|"
    r"(name )?(withheld|redacted|confidential|undisclosed|not (given|provided|stated|disclosed|supplied))"
    r"( on request)?|"
    r"(i )?(would )?(prefer|rather) not( to)? \w+"
)


def person_key(name: str) -> str:
    """Letter case and spacing make no difference. An e-mail address gives a stand-in, so that it is never stored."""
    key = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return STAND_IN + digest(key) if re.fullmatch(EMAIL, key) else key


def is_nobody(name: str) -> bool:
    """All who are "Name withheld" must not count as one person."""
    words = " ".join(re.findall(r"[^\W_]+", name.casefold()))
    return bool(_NOBODY.fullmatch(words)) or not name.strip(" -?.")
