"""The options that say how a file is read: its encoding, and which column holds what."""

import functools
from collections.abc import Callable
from typing import Any

import click

_HELP = {
    "text": "The column with the arguments.",
    "side": "The column with their sides, or 'none'.",
    "id": "The column with their ids, or 'none'.",
    "author": "The column with their authors, or 'none'.",
    "issue": "The column with their issues, or 'none'.",
}

encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's encoding, such as cp932, if not UTF-8, UTF-16 or Windows-1252."
)
keep_option = click.option(
    "--keep-column", "keep", multiple=True, metavar="COLUMN", help="Store this column of personal details too."
)


def column_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds an option for each role, and hands the command those that were given as `columns`."""

    @functools.wraps(command)
    def with_columns(*args: Any, **options: Any) -> None:
        names = {role: options.pop(f"{role}_column") for role in _HELP}
        command(*args, columns={role: name for role, name in names.items() if name is not None}, **options)

    for role, text in reversed(_HELP.items()):
        click.option(f"--{role}-column", metavar="COLUMN", help=text)(with_columns)
    return with_columns
