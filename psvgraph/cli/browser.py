"""`psvgraph browser`."""

import webbrowser

import click

from psvgraph.cli.console import TerminalProgress, print_text


@click.command()
@click.option("--no-open", is_flag=True, help="Only print the address and how to sign in.")
def browser(no_open: bool) -> None:
    """Open Neo4j Browser on your database, with a guide, a style sheet and ready-made queries."""
    from psvgraph.graph.address import own_server
    from psvgraph.graph.server import process, settings
    from psvgraph.report.browser import with_guide, write_kit

    address = own_server()
    kit = write_kit()
    if address:
        print_text("NEO4J_URI names a server of your own. Open its Neo4j Browser, often on port 7474, and sign in:")
        print_text(f"  Connect URL  {address.uri}")
        if address.database:
            print_text(f"  Database     {address.database}")
        print_text(f"  User         {address.username}")
        print_text(f"  Password     {'the one in NEO4J_PASSWORD' if address.password else 'none is set'}")
        print_text(f"For the colours, drag this file onto Browser's window:\n  {kit.style}")
    else:
        url = process.start(TerminalProgress()).browser_url
        print_text(f"Neo4j Browser is at {url}")
        print_text(f"  User         {settings.USERNAME}")
        print_text(f"  Password in  {settings.password_file()}")
        if not no_open and not webbrowser.open(with_guide(url)):
            print_text("No web browser could be started. Open that address yourself.")
    print_text(f"To add the guide and the queries to its Favorites, drag this file onto its window:\n  {kit.favorites}")
