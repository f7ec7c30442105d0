"""`psvgraph query`."""

import json
from typing import Any

import click

import psvgraph
from psvgraph.cli.console import TerminalProgress, format_option, print_json, print_table, print_text


def _split_parameters(context: click.Context, option: click.Option, pairs: tuple[str, ...]) -> dict[str, str]:
    parameters = {}
    for pair in pairs:
        key, equals, parameters[key] = pair.partition("=")
        if not (key and equals):
            raise click.BadParameter(f"{pair!r} is not KEY=VALUE. Try --param concept=poaching.")
    return parameters


@click.command()
@click.argument("cypher", required=False)
@click.option("--write", is_flag=True, help="Allow the query to change the database.")
@click.option(
    "--param",
    "parameters",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_split_parameters,
    help="The value of $KEY: JSON if it reads as JSON, else text. Can be repeated.",
)
@format_option
def query(cypher: str | None, write: bool, parameters: dict[str, str], output_format: str) -> None:
    """Run a CYPHER query, or the bundled query of that name. With neither, list the bundled ones.

    A query is read-only unless you add --write.
    """
    from psvgraph.api.database import queries

    rows: list[dict[str, Any]]
    if cypher is None:
        bundled = queries.for_people().items()
        rows = [{"name": name, "title": each.title, "parameters": list(each.examples)} for name, each in bundled]
    else:
        values = {key: text if queries.is_name(cypher) else _value(text) for key, text in parameters.items()}
        rows = psvgraph.query(cypher, values, write=write, progress=TerminalProgress())
    if output_format == "json":
        print_json(rows)
    elif rows:
        print_table(list(rows[0]), [[_cell(value) for value in row.values()] for row in rows])
    else:
        print_text("No rows.")


def _cell(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _value(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text
