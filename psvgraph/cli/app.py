"""`psvgraph app`."""

import webbrowser

import click

from psvgraph.cli.console import TerminalProgress, print_text


@click.command()
@click.option("--no-open", is_flag=True, help="Only print the link.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: any that is free]")
def app(no_open: bool, port: int) -> None:
    """Do the whole job in your browser: bring a file, shape the points, check them, and send the briefing."""
    from psvgraph.api.database import connect
    from psvgraph.app.server import serve

    def announce(link: str) -> None:
        print_text(f"The workbench is at {link}")
        print_text("Only this machine can open it, and only with that link. Press Ctrl-C to stop it.")
        if not no_open:
            webbrowser.open(link)

    connect(TerminalProgress()).close()
    serve(port, announce)
