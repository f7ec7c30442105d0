"""Hides the e-mail addresses and phone numbers in people's answers, in all that is written for readers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from psvgraph.domain import Analysis, Argument, Survey
from psvgraph.report.english.hiding import CONTACT_DETAILS
from psvgraph.support.contacts import CONTACT, mask

T = TypeVar("T", bound=Analysis | Survey)


def masked(subject: T) -> T:
    """A copy in which no text, cell, quote or wording has what was found in the answers."""
    whole: Analysis | Survey = subject
    arguments = [each for one in (whole.questions if isinstance(whole, Survey) else (whole,)) for each in one.arguments]
    hidden = {found[0].lower(): mask(found[0]) for text in _written(arguments) for found in CONTACT.finditer(text)}
    if not hidden:
        return subject
    pattern = re.compile("|".join(map(re.escape, sorted(hidden, key=len, reverse=True))), re.IGNORECASE)

    def copy(value: Any) -> Any:
        if isinstance(value, str):
            return pattern.sub(lambda found: hidden.get(found[0].lower(), CONTACT_DETAILS), value)
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{field.name: copy(getattr(value, field.name)) for field in fields(value)})
        if isinstance(value, Mapping):
            return {copy(key): copy(each) for key, each in value.items()}
        if isinstance(value, tuple | list):
            return getattr(value, "_make", type(value))(map(copy, value))
        return value

    result: T = copy(subject)
    return result


def _written(arguments: Sequence[Argument]) -> Iterator[str]:
    """The texts and the cells. A column of nothing but contact details is there because the user asked to keep it."""
    yield from {argument.text for argument in arguments}
    for column in {column for argument in arguments for column in argument.columns}:
        cells = {argument.columns[column] for argument in arguments if column in argument.columns}
        if not all(map(CONTACT.fullmatch, cells)):
            yield from cells
