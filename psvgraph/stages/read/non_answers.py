"""Cells that are filled in, and still hold no answer."""

import re

DELETED, ATTACHED, NO_ANSWER = "deleted", "only an attachment", "no answer"
_DELETED = re.compile(r"[\[(<] ?(comment |post )?(deleted|removed|redacted|withheld)\b[\w ]{0,24}[\])>]", re.IGNORECASE)
_NO_ANSWER = re.compile(
    r"n ?a|not applicable|nil|(i |we )?(have )?(no|nothing)( further| other| more| additional| else)?"
    r" (comments?|answer|response|to (add|say))( thanks| thank you| at (this time|present))?|(see|as) above"
)
_ATTACHMENT = re.compile(r"attach|enclos|upload|annex")
# What is left of "Please find our response enclosed" without these is nothing.
_COVER = re.compile(
    r"please|kindly|see|find|refer|read|consult|to|in|on|of|for|as|per|from|with|the|a|an|our|my|its|is|are|has|have|been|we|i"
    r"|s|full|detailed|written|separate|more|further|this|thanks?|you|(attach|enclos|upload|annex)\w*|pdf|docx?|\d+"
    r"|(file|document|letter|response|comment|submission|paper|position|statement|contribution|answer|detail|question)s?"
)
_LONGEST = 160


def non_answer(text: str) -> str | None:
    """Why this is none, or None if it says anything. "See attached photo: the bins overflow" does."""
    if len(text) > _LONGEST:
        return None
    if _DELETED.fullmatch(text):
        return DELETED
    words = re.findall(r"[^\W_]+", text.casefold())
    if _NO_ANSWER.fullmatch(" ".join(words)) or not text.strip(
        " .,;:?!/_-\N{EN DASH}\N{EM DASH}\N{HORIZONTAL ELLIPSIS}"
    ):
        return NO_ANSWER
    return ATTACHED if any(map(_ATTACHMENT.match, words)) and all(map(_COVER.fullmatch, words)) else None
