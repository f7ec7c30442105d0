"""A reading plan: what each column of a file is. It can be written as a small TOML file, changed, and followed."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec

from psvgraph.support import InputError

Use = Literal["text", "group", "ignore", "id", "author", "side", "issue", "weight", "consent", "attachment"]
_HELP = """\
# How psvgraph reads {name}. Change what is wrong, and give this file to `analyze --plan`.
#
# text: an open question    group: kept, to group by    ignore: not stored
# The other uses are id, author, side, issue, weight, consent and attachment.
# Columns with the same `question` are one. A column that is not named here is guessed.
"""


class Choice(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a column is for. One with another use may be kept to group by too.

    `question` is its wording, where that is not its header. An open question `follows` up a closed one. The values
    that mean `pro` and `con`, or to `withhold` and to `publish` an answer, are as the file spells them.
    """

    use: Use
    question: str | None = None
    follows: str | None = None
    keep: bool = False
    pro: tuple[str, ...] = ()
    con: tuple[str, ...] = ()
    withhold: tuple[str, ...] = ()
    publish: tuple[str, ...] = ()
    why: str = ""


class SheetPlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`header` has the numbers of its rows. `blank` values are no answer, and `answers` are one whatever they seem."""

    columns: dict[str, Choice] = {}
    header: tuple[int, ...] | None = None
    blank: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()


# By the name of each sheet, which is "" in a file with one table.
Plan = Mapping[str, SheetPlan]


def value_key(value: str) -> str:
    """A plan's value is a cell's whatever its letter case, its spaces and any full stop at its end."""
    return " ".join(value.casefold().split()).rstrip(".")


def plan_of(text: str, place: str | Path) -> Plan:
    try:
        content = _as_text(tomllib.loads(text))
        sheets = content.pop("sheets", {})
        for sheet in (content, *sheets.values()):
            columns = sheet.get("columns", {})
            columns.update({name: {"use": use} for name, use in columns.items() if isinstance(use, str)})
        return {name: _sheet_plan(sheet) for name, sheet in [("", content), *sheets.items()] if sheet}
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, AttributeError) as error:
        problem = f"The plan {place} cannot be read: {str(error)[:300]}."
        raise InputError(
            problem, "Mend it, or start again from the one that `check` with {write_plan} gives."
        ) from None


def _as_text(table: dict[str, Any]) -> dict[str, Any]:
    """One value may stand for a list of it, and a number for a cell that holds it."""
    for key, value in table.items():
        if isinstance(value, dict):
            _as_text(value)
        elif key in ("blank", "answers", "pro", "con", "withhold", "publish", "header") and value not in get_args(Use):
            some = value if isinstance(value, list) else [value]
            table[key] = some if key == "header" else list(map(str, some))
    return table


def _sheet_plan(content: dict[str, object]) -> SheetPlan:
    columns = content.get("columns")
    for name, choice in columns.items() if isinstance(columns, dict) else ():
        try:
            msgspec.convert(choice, Choice)
        except msgspec.ValidationError as error:
            raise msgspec.ValidationError(f"{error}, for the column {name[:80]!r}") from None
    return msgspec.convert(content, SheetPlan)


def written(plan: Plan, name: str) -> str:
    return "\n".join([_HELP.format(name=_toml(name)), *_lines(plan)])


def _lines(plan: Plan) -> Iterator[str]:
    for name, sheet in sorted(plan.items(), key=lambda each: bool(each[0])):
        table = f"sheets.{_toml(name)}." if name else ""
        if name:
            yield f"[{table[:-1]}]"
        if sheet.header is not None:
            yield f"header = {_toml(sheet.header)}  # the rows that hold it"
        yield f"blank = {_toml(sheet.blank)}  # values that are no answer"
        yield f"answers = {_toml(sheet.answers)}  # values that are one, though they look like none"
        yield f"\n[{table}columns]"
        for column, choice in sheet.columns.items():
            given = msgspec.to_builtins(msgspec.structs.replace(choice, why=""))
            details = ", ".join(f"{key} = {_toml(value)}" for key, value in given.items())
            why = f"  # {choice.why}" if choice.why else ""
            yield f"{_toml(column)} = {f'{{ {details} }}' if len(given) > 1 else _toml(choice.use)}{why}"
        yield ""


def _toml(value: object) -> str:
    """TOML writes text, lists and truth as JSON does, but for one control character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
