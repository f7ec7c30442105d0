"""`psvgraph db`."""

from dataclasses import asdict

import click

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
    database.start(TerminalProgress())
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
        print_json(asdict(database.server_status()))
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
