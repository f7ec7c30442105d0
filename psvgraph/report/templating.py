"""How every page's templates are read."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from psvgraph.domain import Analysis
from psvgraph.report.addresses import Addresses
from psvgraph.report.blocks import Block, Heading, Text, View
from psvgraph.report.english.survey import THE_QUESTIONS
from psvgraph.report.evidence import closed_questions
from psvgraph.report.pictures.bars import colours
from psvgraph.support import safe_name, xml_text

TEMPLATES = Path(__file__).parent / "english" / "templates"
ASSETS = Path(__file__).parent / "assets"  # The style sheets and the script that have no words.


def templates() -> jinja2.Environment:
    """Users' text is escaped and cannot reverse the words after it. A name that is not defined is an error."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        bytecode_cache=jinja2.FileSystemBytecodeCache(),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else xml_text(str(value)),
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["spans"] = lambda words: words.spans if isinstance(words, Text) else [words]
    return environment


def to_page(blocks: Sequence[Block], questions: Mapping[str, Analysis]) -> str:
    """A document as a page with no script. Under the heading of one of the `questions`, numbers open its own page."""
    places = {block.text: n for n, block in enumerate(blocks) if isinstance(block, Heading)}
    links = {
        heading: Addresses(each, closed_questions(each), f"./{quote(safe_name(each.name))}/report.html")
        for heading, each in questions.items()
    }

    def address(view: View | None, heading: str) -> str | None:
        filters: dict[str, Any] = dict(view or {})
        number = filters.pop("question", None)
        page = next((each for n, each in enumerate(links.values(), 1) if n == number), links.get(heading))
        return page(**filters) if page and view is not None else None

    values = {"blocks": blocks, "places": places, "links": links, "address": address, "colours": colours}
    return templates().get_template("document.html").render(values, contents=THE_QUESTIONS)
