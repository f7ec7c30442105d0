"""What all pictures share: their look, and the way to a file or into a page."""

import io
import textwrap
import unicodedata
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from xml.etree import ElementTree

import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont, get_font
from matplotlib.text import Text

from psvgraph.support import xml_text

# Told apart with any kind of colour vision. Line style, shape or words always say the same again.
SHARED, DISPUTED, DIFFERENT = "#00795c", "#a8327d", "#8a6100"
INK, MUTED, FAINT = "#1c2430", "#566070", "#b4bcc8"
# Narrow enough that its text can be read on a phone.
WIDTH_INCHES = 5.0


@contextmanager
def style() -> Iterator[None]:
    """Build and save figures inside this."""
    look = {
        "font.size": 11,
        "font.sans-serif": ["DejaVu Sans", "Verdana"],
        "text.parse_math": False,
        "text.usetex": False,
        "text.color": INK,
        "axes.labelcolor": INK,
        "axes.edgecolor": FAINT,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "xtick.color": MUTED,
        "ytick.color": MUTED,
        "legend.frameon": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "psvgraph",
    }
    with matplotlib.rc_context(look), warnings.catch_warnings():  # type: ignore[arg-type]
        # An SVG keeps the text, for the reader's fonts to show. In a PNG, `render` names such characters.
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        yield


def render(figure: Figure, kind: str, dpi: int = 300) -> bytes:
    """The figure as "svg" or "png". The same figure always gives the same bytes."""
    for label in figure.findobj(Text):
        label.set_text(xml_text(label.get_text()))
        if kind != "svg":
            _name_missing_glyphs(label)
    file = io.BytesIO()
    metadata = dict.fromkeys(("Creator", "Date", "Format", "Type")) if kind == "svg" else None
    figure.savefig(file, format=kind, dpi=150 if kind == "svg" else dpi, bbox_inches="tight", metadata=metadata)
    return file.getvalue()


def _name_missing_glyphs(label: Text) -> None:
    """Put "[bus]" for the emoji, and likewise for all else that the font lacks, in lines of about the same width."""
    font, text = get_font(findfont(label.get_fontproperties())), label.get_text()
    missing = {char for char in text if not char.isspace() and not font.get_char_index(ord(char))}
    if missing:
        names = {ord(char): f"[{unicodedata.name(char, 'unknown sign').lower()}]" for char in missing}
        width = max(40, *map(len, text.splitlines()))
        label.set_text(textwrap.fill(text.translate(names), width))


def inline_svg(draw: Callable[[], Figure], name: str, titles: Mapping[str, str] | None = None) -> Markup:
    """A figure as an element of the page, with ids of its own. `titles` name its links, by their targets."""
    with style():
        root = ElementTree.fromstring(render(draw(), "svg"))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if "id" in element.attrib:
            element.set("id", f"{name}-{element.get('id')}")
        if clip := element.get("clip-path"):
            element.set("clip-path", clip.replace("#", f"#{name}-"))
        target = element.attrib.pop("{http://www.w3.org/1999/xlink}href", None)
        if target and element.tag == "a" and titles:
            element.attrib = {"href": target, "aria-label": titles[target]}
            ElementTree.SubElement(element, "title").text = titles[target]
        elif target:
            element.set("href", target.replace("#", f"#{name}-"))
        if element.tag == "style":  # Matplotlib's rule for "*" would reach the whole page.
            element.text = ""
    root.attrib = {
        "viewBox": root.attrib["viewBox"],
        "role": "group" if titles else "img",
        "aria-labelledby": f"{name}-caption",
    }
    return Markup(ElementTree.tostring(root, encoding="unicode"))
