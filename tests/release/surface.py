"""Describes what psvgraph offers as plain data: once for a release by make.py, and again by the tests to compare.

It uses only the public API, so that it runs on every release.
"""

import gzip
import json
from collections import defaultdict

import click

import psvgraph
from psvgraph.cli.main import main

SIDED, GROUPED = ISSUES = ("release-hunting", "release-park")
# Since cfaba78: a survey with its two questions and one that has left it, and a Polis conversation.
SURVEY, VOTED = "release-street", "release-votes"
QUESTIONS = {SIDED: "Should hunting be banned?", GROUPED: "What should change in the park?"}
CONCEPTS = {SIDED: 6, GROUPED: 5}
EXAMPLES = {"issue": SIDED, "group": "Hunters", "other": "Animal advocates", "concept": "hunting", "argument": "2"}
EXAMPLES["point"] = "1"
DRAFT = "We all have a view on {} [1]."

# `{}` stands for the release's folder, and `{out}` for an empty one. `demo` prints what `analyze` does.
JSON_COMMANDS = {
    "agreement": ["agreement", SIDED],
    "ask": ["ask", SIDED, "Hunting is cruel"],
    "check": ["check", f"{{}}/input/{SIDED}.csv"],
    "compare": ["compare", SIDED, "2", "31"],
    "compromise": ["compromise", SIDED, "--chat-model", "openai:m"],
    "compromise --dry-run": ["compromise", SIDED, "--chat-model", "openai:other", "--dry-run"],
    "conceptnet load": ["conceptnet", "load", "{}/input/known-edge.csv"],
    "correct": ["correct", SIDED, "--out", "{out}"],
    "db status": ["db", "status"],
    "evaluate agreement": ["evaluate", "agreement", "{}/input/few.csv", "--concepts", "2", "--lengths", "1"],
    "evaluate counters": ["evaluate", "counters", "{}/input/counters.jsonl"],
    "evaluate points": ["evaluate", "points", "{}/input/matches.csv", "--no-find"],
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
# The property that tells apart an issue's nodes of each label.
_NAMED_BY = {
    "Issue": "name",
    "Argument": "id",
    "Stakeholder": "name",
    "Point": "text",
    "Difference": "rank",
    "Voters": "name",
}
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


def analyze_survey(cli, file, out):
    flags = ["--name", SURVEY, "--group-by", "Which best describes you?", "--concepts", "3", "--out", out]
    result = cli("analyze", file, *flags)
    assert result.exit_code == 0, result.output


def stored():
    """The names of the stored issues that are a release's."""
    rows = psvgraph.query("MATCH (issue:Issue) WHERE issue.name STARTS WITH 'release-' RETURN issue.name AS name")
    return sorted(row["name"] for row in rows)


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


def queries(cli, names=None):
    """The parameters of each ready-made query, and the columns that it gives for EXAMPLES or on any other issue."""
    found, issues = {}, [SIDED, *stored()]
    for each in json.loads(cli("query", "--format", "json").stdout):
        if names is not None and each["name"] not in names:
            continue
        for issue in issues:
            values = {key: (EXAMPLES | {"issue": issue})[key] for key in each["parameters"]}
            rows = psvgraph.query(each["name"], values)
            if rows or each["parameters"] != ["issue"]:
                break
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
    """The nodes and edges of the release's issues, with all their labels and properties, and their concepts."""
    nodes, keys = {}, {}
    for row in psvgraph.query(
        """
        MATCH (issue:Issue)-[:ON|STAKE_IN|HAS_POINT|FOUND_IN*0..1]-(node) WHERE issue.name IN $names
        RETURN issue.name AS issue, elementId(node) AS id, node
        """,
        {"names": stored()},
    ):
        for label in _NAMED_BY.keys() & row["node"]["labels"]:
            keys[row["id"]] = f"{label}/{row['issue']}/{row['node']['properties'][_NAMED_BY[label]]}"
            nodes[keys[row["id"]]] = row["node"]

    def edges_from(ids):
        edges = []
        for row in psvgraph.query(
            """
            MATCH (start)-[edge]->(end) WHERE elementId(start) IN $ids AND (NOT start:Concept OR edge:REFINES)
            RETURN elementId(start) AS start, edge, elementId(end) AS id, end
            """,
            {"ids": ids},
        ):
            if "Concept" in row["end"]["labels"]:
                keys[row["id"]] = f"Concept//{row['end']['properties']['name']}"
                nodes[keys[row["id"]]] = row["end"]
            if row["id"] in keys:
                ends = {"start": keys[row["start"]], "end": keys[row["id"]]}
                edges.append({"type": row["edge"]["type"], **ends, "properties": row["edge"]["properties"]})
        return edges

    edges = edges_from(list(keys))
    from_text = [
        id for id, key in keys.items() if key.startswith("Concept/") and nodes[key]["properties"]["source"] == "text"
    ]
    edges += edges_from(from_text)
    return {
        "nodes": {key: {part: nodes[key][part] for part in ("labels", "properties")} for key in sorted(nodes)},
        "edges": sorted(edges, key=lambda e: (e["type"], e["start"], e["end"])),
    }


def public_graph(dumped):
    """The properties of each node and edge of a dump, less those that docs/reference/graph.md calls internal."""
    things = {key: node["properties"] for key, node in dumped["nodes"].items()}
    for edge in dumped["edges"]:
        ends = edge["start"], edge["end"]
        start, end = sorted(ends) if edge["type"] == "SAME_AS" else ends  # Its direction means nothing.
        things[f"{start} -{edge['type']}-> {end}"] = edge["properties"]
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
