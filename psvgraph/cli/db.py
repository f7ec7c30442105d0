"""The commands that set up and look after the database: `psvgraph db`, `browser`, `conceptnet` and `download`."""

import webbrowser
from pathlib import Path

import click

import psvgraph
from psvgraph.cli.console import TerminalProgress, format_option, print_json, print_text

_NOT_OURS = "NEO4J_URI names a server of your own, which psvgraph neither starts nor stops."


@click.group()
def db() -> None:
    """Start, stop, inspect or scrub the Neo4j server."""


@db.command()
def start() -> None:
    """Start Neo4j, fetching it the first time. Other commands do this when they need to."""
    from psvgraph.api import database

    if database.own_server():
        print_text(_NOT_OURS)
        return
    database.connect(TerminalProgress()).close()
    _print_status()


@db.command()
def stop() -> None:
    """Stop Neo4j. Your data stays."""
    from psvgraph.api import database

    if database.own_server():
        print_text(f"{_NOT_OURS} Unset it to stop the one that psvgraph runs.")
    else:
        print_text("Neo4j has stopped." if database.stop() else "Neo4j was not running.")


@db.command()
def scrub() -> None:
    """Rewrite Neo4j's files without the words that `remove` and `delete` took out. All else stays."""
    from psvgraph.api import database

    database.scrub(TerminalProgress())
    print_text("Neo4j's files no longer hold what was removed or deleted. The next command starts it again.")


@db.command()
@format_option
def status(output_format: str) -> None:
    """Show whether Neo4j runs, and where."""
    from psvgraph.api import database

    if output_format == "json":
        print_json(database.server_status())
    else:
        _print_status()


def _print_status() -> None:
    from psvgraph.api import database

    server = database.server_status()
    if not server.managed:
        print_text(_NOT_OURS)
    print_text("Neo4j is running." if server.running else server.problem or "")
    details = {
        "Version": server.version,
        "Bolt URI": server.bolt_uri,
        "Browser": server.browser_url,
        "User": server.username,
        "Password in": server.password_file,
        "Home": server.home,
    }
    for label, value in details.items():
        if value:
            print_text(f"  {label:<13}{value}")


@click.command()
@click.option("--no-open", is_flag=True, help="Only print the address and how to sign in.")
def browser(no_open: bool) -> None:
    """Open Neo4j Browser on your database, with a guide, a style sheet and ready-made queries."""
    from psvgraph.api import database

    address = database.own_server()
    kit = database.write_kit()
    if address:
        print_text("NEO4J_URI names a server of your own. Open its Neo4j Browser, often on port 7474, and sign in:")
        print_text(f"  Connect URL  {address.uri}")
        if address.database:
            print_text(f"  Database     {address.database}")
        print_text(f"  User         {address.username}")
        print_text(f"  Password     {'the one in NEO4J_PASSWORD' if address.password else 'none is set'}")
        print_text(f"For the colours, drag this file onto Browser's window:\n  {kit.style}")
    else:
        database.connect(TerminalProgress()).close()
        server = database.server_status()
        print_text(f"Neo4j Browser is at {server.browser_url}")
        print_text(f"  User         {server.username}")
        print_text(f"  Password in  {server.password_file}")
        if not no_open and not webbrowser.open(database.with_guide(str(server.browser_url))):
            print_text("No web browser could be started. Open that address yourself.")
    print_text(f"To add the guide and the queries to its Favorites, drag this file onto its window:\n  {kit.favorites}")


@click.group()
def conceptnet() -> None:
    """Manage the common-sense knowledge in the graph."""


@conceptnet.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@format_option
def load(file: Path | None, output_format: str) -> None:
    """Add the English edges of FILE, plain or gzipped, in ConceptNet's official format.

    With no FILE, download the whole of ConceptNet 5.7 (500 MB) and add that. It is safe to run again.
    """
    from psvgraph.api.database import load_conceptnet

    counts = load_conceptnet(file, TerminalProgress())
    if output_format == "json":
        print_json(vars(counts))
    else:
        print_text(f"Read {counts.read:,} rows and kept {counts.kept:,}; {counts.reasons()}.")
        print_text(f"Edges new to the graph: {counts.added:,}.")


@click.command()
@click.option("--multilingual", is_flag=True, help="Fetch the models for other languages than English too.")
def download(multilingual: bool) -> None:
    """Fetch the models and Neo4j now, and print their folder.

    For a machine with no network, copy that folder to it and name it in PSVGRAPH_CACHE.
    """
    print_text(str(psvgraph.download(multilingual=multilingual, progress=TerminalProgress())))
