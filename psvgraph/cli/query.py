"""`psvgraph query`."""

import json
from typing import Any

import click

from psvgraph.cli.console import TerminalProgress, format_option, print_json, print_table, print_text


def _parse_parameters(context: click.Context, option: click.Option, pairs: tuple[str, ...]) -> dict[str, Any]:
    parameters = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not (key and equals):
            raise click.BadParameter(f"{pair!r} is not KEY=VALUE. Try --param concept=poaching.")
        try:
            parameters[key] = json.loads(value)
        except ValueError:
            parameters[key] = value
    return parameters


@click.command()
@click.argument("cypher")
@click.option("--write", is_flag=True, help="Allow the query to change the database.")
@click.option(
    "--param",
    "parameters",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_parse_parameters,
    help="The value of $KEY: JSON if it reads as JSON, else text. Can be repeated.",
)
@format_option
def query(cypher: str, write: bool, parameters: dict[str, Any], output_format: str) -> None:
    """Run a CYPHER query on the graph. It is read-only unless you add --write."""
    from psvgraph.graph.connection import connect

    with connect(TerminalProgress()) as graph:
        rows = graph.query(cypher, parameters, write=write)
    if output_format == "json":
        print_json(rows)
    elif rows:
        print_table(list(rows[0]), [[_cell(value) for value in row.values()] for row in rows])
    else:
        print_text("No rows.")


def _cell(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)
