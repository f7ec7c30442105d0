"""`psvgraph compromise`."""

from typing import Any

import click

import psvgraph
from psvgraph.cli.chat import chat_options
from psvgraph.cli.console import TerminalProgress, format_option, print_text, printed_as_json


@click.command()
@click.argument("name")
@chat_options(stances=False, purpose="to write the draft")
@format_option
def compromise(name: str, chat_model: Any, dry_run: bool, output_format: str) -> None:
    """Have a chat model draft a compromise from the common ground of the issue NAME."""
    if chat_model is None:
        raise click.UsageError("Only a chat model can write the draft. Name one with --chat-model openai:MODEL.")
    draft = psvgraph.draft_compromise(name, chat_model, progress=TerminalProgress())
    if dry_run or printed_as_json(draft, output_format):
        return
    print_text(f"A draft, model-written by {draft.model}. Nobody in the debate has agreed to it.")
    for sentence in draft.sentences:
        print_text(f"\n{sentence.text}")
        for citation in sentence.citations:
            print_text(f"  {citation.group}: “{citation.quote}” [{citation.argument}]")
        if sentence.doubts:
            print_text(f"  CHECK THIS: it may say the opposite of its quotes on {', '.join(sentence.doubts)}.")
