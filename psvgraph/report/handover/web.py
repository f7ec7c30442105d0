"""A document as a page with no script: a survey's front page, and any page for publication."""

from collections.abc import Iterable, Mapping

from psvgraph.report.blocks import Block, Heading
from psvgraph.report.pictures.bars import colours
from psvgraph.report.templating import templates


def to_page(blocks: Iterable[Block], links: Mapping[str, str] | None = None) -> str:
    """`links` has, for some headings, the address of a fuller page."""
    blocks = list(blocks)
    places = {block.text: n for n, block in enumerate(blocks) if isinstance(block, Heading)}
    return (
        templates()
        .get_template("document.html")
        .render(blocks=blocks, places=places, links=links or {}, colours=colours)
    )
