"""Writes docs/reference/commands.md from the commands' own help: `python -m scripts.write_reference`."""

from collections.abc import Iterator
from pathlib import Path

import click

from psvgraph.cli.main import main


def reference() -> str:
    root = click.Context(main, info_name="psvgraph", terminal_width=110, help_option_names=["-h", "--help"])
    intro = (
        "# Commands\n\nData goes to standard output, and progress to standard error. This page is made from `--help`.\n"
    )
    return "\n".join([intro, *_sections(main, root)])


def _sections(group: click.Group, parent: click.Context) -> Iterator[str]:
    for name, command in sorted(group.commands.items()):
        context = click.Context(command, parent, name)
        if isinstance(command, click.Group):
            yield from _sections(command, context)
        else:
            lines = [line for line in command.get_help(context).splitlines() if "--help" not in line]
            text = "\n".join(lines).removesuffix("\n\nOptions:")
            yield f"## {context.command_path}\n\n```text\n{text}\n```\n"


if __name__ == "__main__":
    (Path(__file__).parent.parent / "docs/reference/commands.md").write_text(reference(), encoding="utf-8")
