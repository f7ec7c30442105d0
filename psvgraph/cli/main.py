"""The entry point. Commands import their heavy dependencies when they run, so that `--help` is quick."""

import errno
import gc
import io
import sys
from typing import Any

import click

from psvgraph.cli.agreement import agreement, compare
from psvgraph.cli.analyze import analyze, demo
from psvgraph.cli.app import app
from psvgraph.cli.ask import ask
from psvgraph.cli.check import check
from psvgraph.cli.compromise import compromise
from psvgraph.cli.console import as_flag, printable
from psvgraph.cli.correct import correct, remove, review
from psvgraph.cli.db import browser, conceptnet, db, download
from psvgraph.cli.evaluate import evaluate
from psvgraph.cli.issues import backup, delete, list_issues, restore
from psvgraph.cli.outcome import counters, outcome, persuasiveness
from psvgraph.cli.query import query
from psvgraph.cli.report import export, report
from psvgraph.cli.stance import stance, train
from psvgraph.cli.teach import teach
from psvgraph.support import PsvgraphError, __version__


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PsvgraphError as error:
            raise click.ClickException(printable(error.spelt(as_flag))) from error
        except UnicodeEncodeError as error:
            raise click.ClickException(
                "An argument has bytes that are not text. Set your terminal to UTF-8."
            ) from error
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            raise click.ClickException(
                f"{error}. Check the path, its permissions and the free disk space, then try again."
            ) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="psvgraph", message="%(prog)s %(version)s")
def main() -> None:
    """Find the common ground and the divides in a debate. Start with `psvgraph app` or `psvgraph demo`."""
    gc.set_threshold(50_000)  # By default, a tenth of a short command goes to looking for garbage among its imports.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console can show every quote.


for commands in (
    (app, analyze, demo, check, teach, correct, review, remove, stance, outcome, evaluate, train),
    (ask, report, export, agreement, compare, compromise, query, browser, list_issues),
    (delete, backup, restore, conceptnet, db, download),
):
    main.commands.update({str(command.name): command for command in commands})
evaluate.add_command(counters)
train.add_command(persuasiveness)
