"""`psvgraph browser`."""

import webbrowser

import click

from psvgraph.cli.console import TerminalProgress, print_text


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
        database.start(TerminalProgress())
        server = database.server_status()
        print_text(f"Neo4j Browser is at {server.browser_url}")
        print_text(f"  User         {server.username}")
        print_text(f"  Password in  {server.password_file}")
        if not no_open and not webbrowser.open(database.with_guide(str(server.browser_url))):
            print_text("No web browser could be started. Open that address yourself.")
    print_text(f"To add the guide and the queries to its Favorites, drag this file onto its window:\n  {kit.favorites}")
