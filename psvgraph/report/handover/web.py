"""A document as a page with no script: a survey's front page, and any page for publication."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from psvgraph.report.blocks import Block, Heading
from psvgraph.report.pictures.bars import colours
from psvgraph.report.templating import templates_in


def to_page(blocks: Iterable[Block], links: Mapping[str, str] | None = None) -> str:
    """`links` has, for some headings, the address of a fuller page."""
    environment = templates_in(Path(__file__).parent)
    kinds = [(type(block).__name__, block) for block in blocks]
    places = {block.text: n for n, (_, block) in enumerate(kinds) if isinstance(block, Heading)}
    return environment.get_template("page.html").render(blocks=kinds, places=places, links=links or {}, colours=colours)
