"""Reads from a checkout's docs what they show of the Python API, and finds what today's package lacks of it."""

import inspect
import re
import typing
from importlib import import_module

MODULES = ("psvgraph", "psvgraph.evaluation", "psvgraph.training")
_CODE = re.compile(r"```(\w*)\n(.*?)```", re.DOTALL)
_CALL = re.compile(r"`([\w.]+)\(([^`]*)\)`")
# As in "An `Analysis` has `name` and `psv`." or "`psvgraph.evaluation` has `evaluate_stance`."
_HAS = re.compile(r"`([A-Z]\w+|psvgraph\.\w+)` (?:has|with its) (.*?)\.(?:\s|$)")
_NAME = re.compile(r"`([a-z_]+)`")


def pages(root):
    """The README and the manual, by file name, whichever folder a release keeps a page in."""
    return {
        page.name: page.read_text(encoding="utf-8") for page in (root / "README.md", *sorted(root.glob("docs/**/*.md")))
    }


def blocks(text, language):
    return [code for kind, code in _CODE.findall(text) if kind == language]


def table(text, first_heading):
    """The rows of every table whose first column has this heading, as lists of cells."""
    found = re.findall(rf"^\| {first_heading} \|.*\n\|[-|:]+\n((?:\|.*\n)+)", text, re.MULTILINE)
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", row)[1:-1]] for rows in found for row in rows.splitlines()]


def shown(root):
    """The example of python.md, and the names on all pages.

    A name is written as `load`, `analyze(source, name=)`, `Analysis.psv`, or `compare.overall` for a part of a result.
    """
    texts = pages(root)
    names = set(re.findall(r"`([A-Z]\w+)`", texts["python.md"])) - {"None"}
    for calls, _, returned in table(texts["python.md"], "function"):
        names.update(f"{function}({arguments})" for function, arguments in _CALL.findall(calls))
        function = _CALL.match(calls)[1]
        own, _, of_each = returned.partition("each with")
        names.update(f"{function}.{name}" for name in _NAME.findall(own))
        names.update(f"{function}.{_NAME.findall(own)[-1]}.{name}" for name in _NAME.findall(of_each))
    for text in texts.values():
        names.update(name for code in blocks(text, "python") for name in re.findall(r"\bpsvgraph\.(\w+)", code))
        prose = " ".join(_CODE.sub("", text).split())
        names.update(re.findall(r"`psvgraph\.([a-zA-Z][\w.]*(?:\([^`]*\))?)`", prose))
        for owner, sentence in _HAS.findall(prose):
            names.update(f"{owner.removeprefix('psvgraph.')}.{name}" for name in _NAME.findall(sentence))
    return {"example": blocks(texts["python.md"], "python")[0], "names": sorted(names)}


def missing(names):
    return [name for name in names if not _exists(name)]


def _exists(name):
    path, call, arguments = name.removesuffix(")").partition("(")
    first, *rest = path.split(".")
    things = [getattr(module, first) for module in map(import_module, MODULES) if hasattr(module, first)]
    for part in rest:
        things = [member for thing in things for member in _members(thing, part)]
    return bool(things) and (not call or _takes(things[0], arguments))


def _members(thing, name):
    """What the name gives on a module, on an instance of a class, or on what a function or a property returns."""
    if isinstance(thing, property):
        return _members(thing.fget, name)
    if inspect.isfunction(thing):
        return _members(typing.get_type_hints(thing)["return"], name)
    if typing.get_args(thing):  # A list, a union or an optional value stands for what it holds.
        return [member for part in typing.get_args(thing) for member in _members(part, name)]
    for base in getattr(thing, "__mro__", ()):
        if name in (annotations := inspect.get_annotations(base)):
            return [annotations[name]]
    return [getattr(thing, name)] if hasattr(thing, name) else []


def _takes(function, arguments):
    given = [each for each in arguments.split(", ") if each not in ("", "...")]
    keywords = {each.partition("=")[0]: None for each in given if "=" in each}
    try:
        inspect.signature(function).bind(*given[: len(given) - len(keywords)], **keywords)
    except TypeError:
        return False
    return True
