"""A tiny debate, and all that is stored about it."""

import csv
import json
from pathlib import Path

import psvgraph
from psvgraph.graph.server import process, settings
from psvgraph.report.result import to_dict
from tests.faults.command import Command

# Model-written. No other test may use these made-up words, since they stand for what only this debate brings.
ROWS = [
    ("id", "text", "side", "author"),
    ("1", "Ferries are wonderful, and I hate traffic.", "pro", "Ada"),
    ("2", "I love ferries. Vrelk barges are awful.", "pro", "Ben"),
    ("3", "Ferries beat traffic, and vrelk barges make me ill.", "pro", "Cy"),
    ("4", "Ferries are a waste of money. Traffic is bad too.", "con", "Di"),
    ("5", "I hate ferries. Vrelk trolleys frighten me.", "con", "Ed"),
    ("6", "No to ferries! Vrelk trolleys are a menace.", "con", "Ed"),
]

_STORED = """
MATCH (issue:PsvIssue {name: $name})
OPTIONAL MATCH (issue)<-[:ON|STAKE_IN]-(part)
WITH collect(DISTINCT issue) + collect(part) AS nodes
UNWIND nodes AS node
OPTIONAL MATCH (node)-[edge]->(other)
RETURN labels(node) AS labels, coalesce(node.id, node.name) AS start, type(edge) AS type,
       coalesce(other.id, other.name) AS end
"""
_PHRASES = "MATCH (concept:PsvConcept) WHERE concept.name CONTAINS 'vrelk' RETURN concept.name AS name ORDER BY name"


def write_debate():
    with Path("ferries.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(ROWS)


def write_survey():
    """The same people answer two questions."""
    header = ("id", "author", "What do you think of ferries?", "What should the council do next?")
    rows = [(id, author, text, f"The council should run {id} more boats a day.") for id, text, _, author in ROWS[1:]]
    with Path("survey.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])


def analyze(*options, **keywords):
    return Command("analyze", "ferries.csv", "--concepts", 6, *options, **keywords)


def from_home(folder):
    """The environment of a command with another home, and the same server."""
    return {
        "PSVGRAPH_HOME": str(folder),
        "NEO4J_URI": process.running().bolt_uri,
        "NEO4J_PASSWORD": settings.password(),
    }


def stored(name="ferries"):
    """The result, every edge under the name, those of drafts included, and the concepts that the texts gave."""
    result = to_dict(psvgraph.load(name))
    edges = [{**row, "labels": sorted(row["labels"])} for row in psvgraph.query(_STORED, {"name": name})]
    return timeless(result), sorted(map(json.dumps, edges)), psvgraph.query(_PHRASES)


def written(name="ferries"):
    return timeless(json.loads(Path("psvgraph-out", name, "result.json").read_bytes()))


def timeless(result):
    def without_time(fields):
        return {key: value for key, value in fields.items() if key != "analyzed_at"}

    return json.loads(json.dumps(result), object_hook=without_time)


def published():
    return [issue.name for issue in psvgraph.list_issues() if issue.name.startswith("ferries")]


def forget():
    for row in psvgraph.query("MATCH (i:PsvIssue) WHERE i.name STARTS WITH 'ferries' RETURN DISTINCT i.name AS name"):
        psvgraph.delete(row["name"])
