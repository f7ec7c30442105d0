"""Hides the e-mail addresses and phone numbers in people's answers, in all that is written for readers."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from psvgraph.domain import Analysis, Survey, digest
from psvgraph.support.contacts import CONTACT, mask

T = TypeVar("T", bound=Analysis | Survey)


def masked(subject: T) -> T:
    """A copy in which no text, quote or wording has what was found in the answers."""
    whole: Analysis | Survey = subject
    analyses = whole.questions if isinstance(whole, Survey) else (whole,)
    texts = (argument.text for each in analyses for argument in each.arguments)
    hidden: dict[str, str] = {}
    for text in texts:
        if found := [each[0] for each in CONTACT.finditer(text)]:
            # Corrections know a text by its digest.
            hidden |= {each: mask(each) for each in found} | {digest(text): digest(mask(text))}
    if not hidden:
        return subject
    pattern = re.compile("|".join(map(re.escape, sorted(hidden, key=len, reverse=True))), re.IGNORECASE)
    lower = {key.lower(): value for key, value in hidden.items()}

    def copy(value: Any) -> Any:
        if isinstance(value, str):
            return pattern.sub(lambda found: lower.get(found[0].lower(), "[hidden]"), value)
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{field.name: copy(getattr(value, field.name)) for field in fields(value)})
        if isinstance(value, Mapping):
            return {copy(key): copy(each) for key, each in value.items()}
        if isinstance(value, tuple | list):
            return getattr(value, "_make", type(value))(map(copy, value))
        return value

    result: T = copy(subject)
    return result
