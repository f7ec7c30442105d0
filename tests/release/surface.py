"""Describes what psvgraph offers as plain data: once for a release by make.py, and again by the tests to compare.

It uses only the public API, so that it runs on every release.
"""

import gzip
import inspect
import json
import sys
import typing
from collections import defaultdict
from functools import cached_property
from importlib import import_module

import click

import psvgraph
from psvgraph.cli.main import main

MODULES = ("psvgraph", "psvgraph.evaluation", "psvgraph.training")
SIDED, GROUPED = ISSUES = ("release-hunting", "release-park")
QUESTIONS = {SIDED: "Should hunting be banned?", GROUPED: "What should change in the park?"}
CONCEPTS = {SIDED: 6, GROUPED: 5}
EXAMPLES = {"issue": SIDED, "group": "Hunters", "other": "Animal advocates", "concept": "hunting", "argument": "2"}
DRAFT = "We all have a view on {} [1]."

# `{}` stands for the release's folder, and `{out}` for an empty one. `demo` prints what `analyze` does.
JSON_COMMANDS = {
    "agreement": ["agreement", SIDED],
    "check": ["check", f"{{}}/input/{SIDED}.csv"],
    "compare": ["compare", SIDED, "2", "31"],
    "compromise": ["compromise", SIDED, "--chat-model", "openai:m"],
    "compromise --dry-run": ["compromise", SIDED, "--chat-model", "openai:other", "--dry-run"],
    "conceptnet load": ["conceptnet", "load", "{}/input/known-edge.csv"],
    "correct": ["correct", SIDED, "--out", "{out}"],
    "db status": ["db", "status"],
    "evaluate agreement": ["evaluate", "agreement", "{}/input/few.csv", "--concepts", "2", "--lengths", "1"],
    "evaluate counters": ["evaluate", "counters", "{}/input/counters.jsonl"],
    "evaluate signature": [
        *("evaluate", "signature", "{}/input/few.csv", "--no-paths"),
        *("--labels", "{}/input/concepts.csv", "--key-points", "{}/input/key-points.csv"),
    ],
    "evaluate stance": ["evaluate", "stance", "{}/input/stances.csv"],
    "list": ["list"],
    "outcome evaluate": ["outcome", "evaluate", "{}/input/debates.jsonl", "--repeats", "1", "--method", "basic"],
    "outcome predict": ["outcome", "predict", SIDED],
    "query": ["query"],
    "stance": ["stance", "{}/input/stances.csv"],
    "train persuasiveness": ["train", "persuasiveness", "{}/input/scored.jsonl", "--out", "{out}/model.json"],
}
_KEYED_BY_DATA = ("quotes", "columns", "renamed")
_INTERNAL = ("uid", "fingerprint", "method", "columns")


def read(file):
    return json.loads(gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes())


def commands(command=main, path="psvgraph"):
    """Each command's arguments in their order, and its options by every flag."""
    parameters = command.get_params(click.Context(command, **command.context_settings))
    found = {
        path: {
            "arguments": [_parameter(each) for each in parameters if isinstance(each, click.Argument)],
            "options": {
                flag: _parameter(each)
                for each in parameters
                if isinstance(each, click.Option)
                for flag in (*each.opts, *each.secondary_opts)
            },
        }
    }
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), f"{path} {name}")
    return found


def _parameter(parameter):
    info = parameter.to_info_dict()
    default, kind = info["default"], info["type"]
    found = {
        "kind": "flag" if info.get("is_flag") else kind["name"].removesuffix(" range"),
        "values": info["nargs"],
        "repeats": info["multiple"],
        "required": info["required"],
        "default": default if isinstance(default, str | int | float) else str(default) if default else None,
    }
    if "choices" in kind:
        found |= {"kind": "text", "choices": list(kind["choices"])}
    if found["kind"] in ("path", "file", "directory") or found["kind"].startswith("<"):
        found["kind"] = "text"
    return found | {key: kind[key] for key in ("min", "max") if kind.get(key) is not None}


def python():
    """Each public name, and all that can be reached from it by attributes and results.

    A class that is not exported goes by the way to it, such as `psvgraph.Analysis.findings.concept`, since
    its name and module may change. A list, a mapping or an optional value stands for what it holds.
    """
    public = {
        f"{module}.{name}": getattr(import_module(module), name)
        for module in MODULES
        for name in import_module(module).__all__
    }
    exported = {value: name for name, value in public.items() if inspect.isclass(value)}
    found = {}

    def follow(path, hint, inside):
        for kind in _classes(hint):
            if kind in exported:
                found[path].setdefault("gives", []).append(exported[kind])
            elif kind not in inside:
                members(path, kind, (*inside, kind))

    def members(path, kind, inside):
        if issubclass(kind, tuple):
            found[path]["unpacks_to"] = list(kind._fields)
        ours = [base for base in kind.__mro__ if _is_ours(base)]
        hints = _hints(kind)
        for name in sorted({*hints, *(name for base in ours for name in vars(base))}):
            if name.startswith("_"):
                continue
            member, place = inspect.getattr_static(kind, name, None), f"{path}.{name}"
            found[place], hint = {}, hints.get(name)
            if isinstance(member, property | cached_property):
                hint = _hints(member.fget if isinstance(member, property) else member.func).get("return")
            elif name not in hints and callable(getattr(kind, name)):
                found[place] = {"parameters": signature(getattr(kind, name))}
            follow(place, hint, inside)

    for name, value in public.items():
        found[name] = {}
        if inspect.isclass(value):
            if issubclass(value, Exception):
                bases = (exported.get(base, None if _is_ours(base) else base.__name__) for base in value.__mro__[1:])
                found[name]["bases"] = list(filter(None, bases))
            else:
                found[name]["parameters"] = signature(value)
                members(name, value, (value,))
        elif callable(value):
            found[name]["parameters"] = signature(value)
            follow(name, _hints(value).get("return"), ())
    return found


def _is_ours(kind):
    return inspect.isclass(kind) and kind.__module__.partition(".")[0] == "psvgraph"


def _classes(hint):
    return [hint] if _is_ours(hint) else [kind for part in typing.get_args(hint) for kind in _classes(part)]


def _hints(thing):
    try:
        return typing.get_type_hints(thing)
    except NameError:  # It names a class that its module imports for the type checker only.
        modules = [module for name, module in list(sys.modules.items()) if name.startswith("psvgraph.")]
        return typing.get_type_hints(thing, localns={k: v for m in modules for k, v in vars(m).items() if _is_ours(v)})


def signature(function):
    found = []
    for each in inspect.signature(function).parameters.values():
        found.append({"name": each.name, "kind": each.kind.name.lower()})
        if each.default is not each.empty:
            plain = isinstance(each.default, str | int | float | tuple | None)
            found[-1]["default"] = repr(each.default) if plain else "an object"
    return found


def printed(cli, command, folder, out):
    """What one of JSON_COMMANDS prints."""
    result = cli(*(word.format(folder, out=out) for word in JSON_COMMANDS[command]), "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def analyze(cli, name, folder, out, *more):
    """Analyse one of ISSUES from its file, and return the JSON that is printed."""
    flags = ["--issue", QUESTIONS[name], "--concepts", CONCEPTS[name], "--out", out, "--format", "json"]
    groups = ["--group-by", "district"] if name == GROUPED else []
    result = cli("analyze", folder / "input" / f"{name}.csv", *flags, *groups, *more)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def fields(*documents):
    """The JSON types at each path, such as `$.arguments[].id`. `*` stands for a key that comes from the data."""
    found = defaultdict(set)

    def visit(path, value):
        kinds = {dict: "object", list: "list", str: "text", bool: "boolean", int: "number", float: "number"}
        found[path].add(kinds.get(type(value), "null"))
        if isinstance(value, dict):
            for key, item in value.items():
                visit(f"{path}.{'*' if path.rpartition('.')[2] in _KEYED_BY_DATA else key}", item)
        elif isinstance(value, list):
            for item in value:
                visit(f"{path}[]", item)

    for document in documents:
        visit("$", document)
    return {path: sorted(kinds) for path, kinds in sorted(found.items())}


def queries(cli):
    """The parameters of each ready-made query, and the columns that it gives for EXAMPLES."""
    found = {}
    for each in json.loads(cli("query", "--format", "json").stdout):
        if set(each["parameters"]) <= set(EXAMPLES):
            rows = psvgraph.query(each["name"], {key: EXAMPLES[key] for key in each["parameters"]})
            found[each["name"]] = {"parameters": sorted(each["parameters"]), "columns": list(rows[0]) if rows else []}
    return found


def schema():
    """The number of the last migration, and the statement behind each of psvgraph's constraints and indexes."""
    (state,) = psvgraph.query("MATCH (state:PsvState {name: 'schema'}) RETURN state.version AS version")
    ours = "WHERE name STARTS WITH 'psvgraph_'"
    constraints = psvgraph.query(f"SHOW CONSTRAINTS YIELD name, createStatement {ours}")
    indexes = psvgraph.query(f"SHOW INDEXES YIELD name, createStatement, owningConstraint {ours}")
    return state | {
        "CONSTRAINT": {row["name"]: row["createStatement"] for row in constraints},
        "INDEX": {row["name"]: row["createStatement"] for row in indexes if not row["owningConstraint"]},
    }


def dump():
    """The nodes and edges of ISSUES, with all their labels and properties, and the concepts that they lead to."""
    rows = psvgraph.query(
        """
        MATCH (issue:Issue)<-[:ON|STAKE_IN*0..1]-(start) WHERE issue.name IN $names
        MATCH (start)-[edge]->(end:Issue|Argument|Stakeholder|Concept)
        RETURN issue.name AS issue, start, edge, end
        UNION
        MATCH (issue:Issue)<-[:ON*0..1]-()-->(start:Concept {source: 'text'})-[edge:REFINES]->(end)
        WHERE issue.name IN $names
        RETURN null AS issue, start, edge, end
        """,
        {"names": list(ISSUES)},
    )
    nodes, edges = {}, []
    for row in rows:
        ends = {}
        for end in ("start", "end"):
            labels, properties = row[end]["labels"], row[end]["properties"]
            (label,) = {"Issue", "Argument", "Stakeholder", "Concept"} & set(labels)
            owner = "" if label == "Concept" else row["issue"]
            ends[end] = f"{label}/{owner}/{properties['id' if label == 'Argument' else 'name']}"
            nodes[ends[end]] = {"labels": labels, "properties": properties}
        edges.append({"type": row["edge"]["type"], **ends, "properties": row["edge"]["properties"]})
    return {
        "nodes": dict(sorted(nodes.items())),
        "edges": sorted(edges, key=lambda e: (e["type"], e["start"], e["end"])),
    }


def public_graph(dumped):
    """The properties of each node and edge of a dump, less those that docs/graph.md calls internal."""
    things = {key: node["properties"] for key, node in dumped["nodes"].items()}
    things |= {f"{edge['start']} -{edge['type']}-> {edge['end']}": edge["properties"] for edge in dumped["edges"]}
    return {
        key: {
            name: value
            for name, value in properties.items()
            if not name.startswith("psv_") and not (key.startswith("Issue/") and name in _INTERNAL)
        }
        for key, properties in things.items()
    }


def graph_names(dumped):
    """The public properties of each label, and of each kind of edge, such as `Argument -ON-> Issue`."""
    found = defaultdict(set)
    for key, properties in public_graph(dumped).items():
        start, _, rest = key.partition(" -")
        type, _, end = rest.partition("-> ")
        found[start.partition("/")[0] + (f" -{type}-> {end.partition('/')[0]}" if rest else "")].update(properties)
    return {kind: sorted(names) for kind, names in sorted(found.items())}


def prediction(folder, model):
    """What an outcome model says of the unseen debates, less the figures that differ by processor."""
    debates = psvgraph.read_debates(folder / "input" / "unseen.jsonl")
    outcomes = [psvgraph.predict_outcome(each, model=model) for each in debates]
    return [
        {
            "likely_winner": outcome.likely_winner,
            "too_close_to_call": outcome.too_close_to_call,
            "persuasiveness": {side: each.strongest[0].persuasiveness for side, each in outcome.sides.items()},
        }
        for outcome in outcomes
    ]
