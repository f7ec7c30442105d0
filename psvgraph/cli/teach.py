"""`psvgraph teach`."""

import sys
from pathlib import Path

import click

import psvgraph
from psvgraph.cli import options
from psvgraph.cli.console import TerminalProgress, print_text, print_wrapped
from psvgraph.support import abridged, check_folder, default_folder
from psvgraph.support.contacts import mask

_STANCES = {"y": "makes", "n": "silent", "d": "denies"}
_KEYS = {"y": "yes", "n": "no", "d": "denies it", "s": "skip", "b": "back", "p": "next point", "q": "quit"}
# The count has settled if it moved by no more than one, or than this part of itself, over so many checks.
_STEADY, _LAST = 0.04, 10
_LONGEST = 900  # characters of an answer


@click.command()
@click.argument("name")
@click.argument("points", nargs=-1, metavar="[POINT]...")
@click.option("--sample", is_flag=True, help="Check answers that are drawn at random, for an interval.")
@options.out_option
def teach(name: str, points: tuple[str, ...], sample: bool, out: Path | None) -> None:
    """Say yes or no to one answer after another, and the counts of the issue NAME learn from you.

    A POINT is its id, its number or its wording. With none, it starts at the largest. Each key is saved at once.
    """
    from psvgraph.api.folders import write_results
    from psvgraph.api.teaching import point_ids

    check_folder(out or default_folder(name))
    progress = TerminalProgress()
    try:
        for id in point_ids(name, points, progress):
            if not _check(name, id, sample):
                break
    except (KeyboardInterrupt, EOFError):
        print_text()
    progress.note(f"The report is {write_results(name, out, progress)[1]}.")


def _check(name: str, id: str, sample: bool) -> bool:
    """Return whether to go on to the next point."""
    from psvgraph.api.printing import count_in_words

    analysis, skipped, counts = psvgraph.load(name), set[str](), list[int]()
    while True:
        point = next(each for each in analysis.points if each.id == id)
        print_text()
        print_wrapped(f"{mask(point.text)}: {count_in_words(point)}")
        last = [*counts[-_LAST:], point.people]
        if not sample and len(last) > _LAST and max(last) - min(last) <= max(1, _STEADY * point.people):
            print_wrapped(f"The last {_LAST} checks hardly moved the count. Press p, or get an interval with --sample.")
        offered = psvgraph.to_check(name, id, len(skipped) + 1, sample=sample)
        if (answer := next((each for each in offered if each not in skipped), None)) is None:
            print_text("No answer is left to check.")
            return True
        text = analysis.arguments[analysis.debate.rows[answer]].text
        print_wrapped(f"[{answer}] {mask(text)}", 4)
        if len(text) > _LONGEST and (quote := next((q.text for q in point.quotes if q.argument == answer), None)):
            print_wrapped(f"It is counted for: “{abridged(mask(quote), _LONGEST)}”", 4)
        absent = "d" * (point.kind == "topic") + "s" * sample + "b" * (not counts)
        key = _key("Is it about this?" if point.kind == "topic" else "Does it say this?", absent)
        if key in "pq":
            return key == "p"
        if key == "s":
            skipped.add(answer)
        elif key == "b":
            analysis = psvgraph.correct(name, undo=True)
            counts.pop()
        else:
            said = {stance: [answer] if each == key else [] for each, stance in _STANCES.items()}
            analysis = psvgraph.teach(name, id, makes=said["makes"], silent=said["silent"], denies=said["denies"])
            counts.append(point.people)


def _key(question: str, absent: str) -> str:
    """One of the keys that are not `absent`. The end of the input quits."""
    keys = {key: meaning for key, meaning in _KEYS.items() if key not in absent}
    print_wrapped(f"{question}  {', '.join(f'{key} {meaning}' for key, meaning in keys.items())}")
    while (key := (click.getchar() if sys.stdin.isatty() else sys.stdin.read(1) or "q").lower()) not in keys:
        pass
    return key
