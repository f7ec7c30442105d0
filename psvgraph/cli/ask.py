"""`psvgraph ask`."""

import click

import psvgraph
from psvgraph.cli.console import (
    TerminalProgress,
    format_option,
    print_table,
    print_text,
    print_wrapped,
    printed_as_json,
)
from psvgraph.support import count, listed


@click.command()
@click.argument("name")
@click.argument("statement")
@click.option("--keep", is_flag=True, help="Add it to the points of the issue. Otherwise nothing is stored.")
@click.option(
    "--quotes",
    type=click.IntRange(min=0),
    default=5,
    show_default=True,
    metavar="N",
    help="How many to print each way.",
)
@format_option
def ask(name: str, statement: str, keep: bool, quotes: int, output_format: str) -> None:
    """Show who in the issue NAME makes a STATEMENT or writes about a topic, by group and in their own words.

    For one of the issue's points, its id will do.
    """
    from psvgraph.api.printing import count_in_words, plain, relations, votes

    progress = TerminalProgress()
    point = psvgraph.ask(name, statement, keep=keep, progress=progress)
    if keep:
        progress.note("It is stored with the points. `psvgraph report` writes the report again.")
    if printed_as_json(plain(point), output_format):
        return
    people, is_topic = count(point.people, "person", "people"), point.kind == "topic"
    if is_topic:
        print_wrapped(f"{point.text}: a topic, written about by {people}.")
    else:
        print_wrapped(f"“{point.text}”: made by {people}{f', denied by {point.deniers:,}' if point.deniers else ''}.")
    if is_topic or point.parent:
        for other in psvgraph.load(name).points:
            if other.id == point.parent or other.parent == point.id:
                place = "It is under" if other.id == point.parent else "Under it is"
                print_wrapped(f"{place} {relations.named(other)} ({count(other.people, 'person', 'people')}).")
    if point.rebuts:
        print_wrapped(f"It rebuts {listed([f'“{text}”' for text in point.rebuts])}.")
    print_text()
    makes = "write about it" if is_topic else "make it"
    if point.deniers:
        print_table(("group", makes, "deny it", "of"), [(g.name, g.makes, g.denies, g.people) for g in point.groups])
    else:
        print_table(("group", makes, "of"), [(g.name, g.makes, g.people) for g in point.groups])
    if point.votes:
        print_wrapped(votes.on_point(point))
    for stance, title in (("makes", "WHAT THEY WRITE" if is_topic else "WHO SAYS SO"), ("denies", "WHO DENIES IT")):
        if shown := [quote for quote in point.quotes if quote.stance == stance][:quotes]:
            print_text(f"\n{title}")
            for quote in shown:
                print_wrapped(f"“{quote.text}” [{quote.argument}]", 2)
    print_text()
    if point.basis == "model":
        print_wrapped("A model read the answers. It misses some who put this in other words, so check the quotes.")
    else:
        print_wrapped(f"The count is {count_in_words(point)}.")
