"""A picture as a list of lines, dots and labels, and the way to a file or into a page.

Places are in points, with y growing downward. Matplotlib takes seconds to start, so it draws only PNG.
"""

import io
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from html import escape

import numpy as np
from numpy.typing import ArrayLike

from psvgraph.report.english.pictures import UNKNOWN_SIGN
from psvgraph.support import xml_text

# Told apart with any kind of colour vision. Line style, shape or words always say the same again.
SHARED, DISPUTED, DIFFERENT = "#00795c", "#a8327d", "#8a6100"
INK, MUTED, FAINT = "#1c2430", "#566070", "#b4bcc8"
WIDTH = 360  # narrow enough that its text can be read on a phone
_FONT, _LAST_RESORT = "DejaVu Sans", "Last Resort High-Efficiency"  # The second has a box for every character.
_LEADING, _MARGIN = 1.2, 6
Box = tuple[float, float, float, float]  # left, top, right and bottom


@dataclass(frozen=True)
class Line:
    """`dashes` are lengths in multiples of its width. A `link` is an address on the page, with a title."""

    places: ArrayLike
    color: str
    width: float = 1
    dashes: tuple[float, ...] = ()
    link: tuple[str, str] | None = None


@dataclass(frozen=True)
class Dots:
    places: ArrayLike
    color: str
    width: float
    square: bool = False
    opacity: float = 1


@dataclass(frozen=True)
class Lettering:
    """The share `left` of its width is left of `x`, and the share `top` of its height is above `y`."""

    x: float
    y: float
    text: str
    left: float = 0.5
    top: float = 0.5
    size: float = 11
    color: str = INK
    bold: bool = False
    frame: str | None = None
    upright: bool = False

    @property
    def lines(self) -> list[str]:
        return xml_text(self.text).split("\n")

    @property
    def box(self) -> Box:
        """An estimate, since the reader's fonts are not known."""
        lines = self.lines
        letters = max(map(_breadth, lines))
        width, height = letters * self.size * (0.66 if self.bold else 0.56), len(lines) * self.size * _LEADING
        width, height = (height, width) if self.upright else (width, height)
        x, y = self.x - self.left * width, self.y - self.top * height
        return x, y, x + width, y + height


Picture = Sequence[Line | Dots | Lettering]


def wrapped(text: str, width: int, lines: int = 3) -> str:
    fitting = round(width * len(text) / _breadth(text)) if text else width
    return textwrap.fill(xml_text(text), fitting, max_lines=lines, placeholder="…")


def _breadth(text: str) -> float:
    """In Latin letters."""
    return sum(1.8 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def has_letters(text: str) -> bool:
    """Whether a PNG can show all of its letters on any machine."""
    return not _lacking(filter(str.isalpha, text), _FONT)


def _fonts(text: str) -> list[str]:
    """Matplotlib's own font, and installed ones for the letters that it lacks."""
    from matplotlib.font_manager import fontManager

    names, missing = [_FONT], _lacking(filter(str.isalpha, text), _FONT)
    for name in sorted({each.name for each in fontManager.ttflist} - {_LAST_RESORT}):
        if missing and (left := _lacking(missing, name)) != missing:
            names, missing = [*names, name], left
    return names


def _lacking(characters: Iterable[str], *fonts: str) -> set[str]:
    from matplotlib.font_manager import FontProperties, findfont, get_font

    faces = [get_font(findfont(FontProperties(family=[name]))) for name in fonts]
    return {c for c in characters if not c.isspace() and not any(face.get_char_index(ord(c)) for face in faces)}


def legend(keys: Sequence[tuple[str, Line | Dots]], x: float, y: float, width: float = WIDTH) -> Picture:
    """Each name after its mark, which is drawn around (0, 0), in rows that go down from (`x`, `y`)."""
    shapes: list[Line | Dots | Lettering] = []
    start = x
    for name, mark in keys:
        if x > start and Lettering(x + 26, y, name, 0, size=10).box[2] > start + width:
            x, y = start, y + 15
        label = Lettering(x + 26, y, name, 0, size=10)
        shapes += [replace(mark, places=np.add(mark.places, (x + 11, y))), label]
        x = label.box[2] + 8
    return shapes


def render(picture: Picture, kind: str, dpi: int = 300) -> bytes:
    """As "svg" or "png". The same picture always gives the same bytes."""
    if kind == "png":
        return _png(picture, dpi)
    left, top, right, bottom = _bounds(picture)
    size = f'width="{right - left:.0f}pt" height="{bottom - top:.0f}pt"'
    return to_svg(picture, f'xmlns="http://www.w3.org/2000/svg" {size} style="background: white"').encode()


def to_svg(picture: Picture, attributes: str) -> str:
    left, top, right, bottom = _bounds(picture)
    view = f'viewBox="{left:.0f} {top:.0f} {right - left:.0f} {bottom - top:.0f}"'
    return f'<svg {view} {attributes} font-family="sans-serif">{"".join(map(_element, picture))}</svg>'


def _element(shape: Line | Dots | Lettering) -> str:
    if isinstance(shape, Lettering):
        return _text(shape)
    places = [f"{x:.1f} {y:.1f}" for x, y in np.reshape(shape.places, (-1, 2)).tolist()]
    stroke = f'fill="none" stroke="{shape.color}"'
    if isinstance(shape, Dots):  # A line of no length is drawn as its two ends.
        ends = f'stroke-linecap="{"square" if shape.square else "round"}" stroke-width="{shape.width:.1f}"'
        return f'<path d="{"".join(f"M{each}h.01" for each in places)}" {stroke} {ends} opacity="{shape.opacity}"/>'
    path, dashes = f'd="M{"L".join(places)}" {stroke}', " ".join(f"{each * shape.width:.1f}" for each in shape.dashes)
    line = f'<path {path} stroke-width="{shape.width:.1f}" stroke-dasharray="{dashes or "none"}"/>'
    if shape.link is None:
        return line
    target, title = map(escape, map(xml_text, shape.link))
    wide = f'<path {path} stroke-width="18" stroke-opacity="0.001"/>'  # for a finger to hit
    return f'{line}<a href="{target}" aria-label="{title}"><title>{title}</title>{wide}</a>'


def _text(label: Lettering) -> str:
    left, top, right, bottom = label.box
    anchor = {0.0: "start", 1.0: "end"}.get(label.left, "middle")
    look = f'font-size="{label.size}" fill="{label.color}" font-weight="{"bold" if label.bold else "normal"}"'
    if label.upright:
        place = f'transform="translate({label.x:.1f} {label.y:.1f}) rotate(-90)" dy=".35em"'
        return f'<text {place} text-anchor="middle" {look}>{escape(label.text)}</text>'
    lines = "".join(
        f'<text x="{label.x:.1f}" y="{top + label.size * (n * _LEADING + 0.95):.1f}">{escape(line)}</text>'
        for n, line in enumerate(label.lines)
    )
    size = f'x="{left - 4:.1f}" y="{top - 2:.1f}" width="{right - left + 8:.1f}" height="{bottom - top + 4:.1f}"'
    frame = f'<rect {size} rx="8" fill="white" stroke="{label.frame}"/>' if label.frame else ""
    return f'<g pointer-events="none">{frame}<g text-anchor="{anchor}" {look}>{lines}</g></g>'


def _bounds(picture: Picture) -> Box:
    corners = [
        np.reshape(each.box, (2, 2))
        if isinstance(each, Lettering)
        else np.reshape(each.places, (-1, 2)) + way * each.width / 2
        for each in picture
        for way in (-1, 1)
    ]
    (left, top), (right, bottom) = np.vstack(corners).min(axis=0) - _MARGIN, np.vstack(corners).max(axis=0) + _MARGIN
    return left, top, right, bottom


def _png(picture: Picture, dpi: int) -> bytes:
    """A character that the fonts lack is named, as in "[bus]"."""
    from matplotlib.figure import Figure

    fonts = _fonts("".join(each.text for each in picture if isinstance(each, Lettering)))
    left, top, right, bottom = _bounds(picture)
    figure = Figure(figsize=((right - left) / 72, (bottom - top) / 72))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(left, right), ylim=(bottom, top))
    axes.set_axis_off()
    for order, shape in enumerate(picture):
        if isinstance(shape, Lettering):
            missing = _lacking(shape.text, *fonts)
            text = shape.text.translate({ord(c): f"[{unicodedata.name(c, UNKNOWN_SIGN).lower()}]" for c in missing})
            text = textwrap.fill(text, max(40, *map(len, shape.text.split("\n")))) if missing else text
            frame = {"boxstyle": "round", "facecolor": "white", "edgecolor": shape.frame} if shape.frame else None
            place = {"ha": {0.0: "left", 1.0: "right"}.get(shape.left, "center"), "va": "center", "zorder": order}
            look = {
                "size": shape.size,
                "color": shape.color,
                "weight": "bold" if shape.bold else "normal",
                "bbox": frame,
            }
            axes.text(shape.x, (shape.box[1] + shape.box[3]) / 2, text, place | look, family=fonts, parse_math=False)
        elif isinstance(shape, Dots):
            x, y = np.reshape(shape.places, (-1, 2)).T
            axes.scatter(
                x, y, shape.width**2, shape.color, marker="s" if shape.square else "o", linewidths=0, zorder=order
            )
        else:
            x, y = np.reshape(shape.places, (-1, 2)).T
            style = (0, shape.dashes) if shape.dashes else "-"
            axes.plot(
                x, y, color=shape.color, linewidth=shape.width, linestyle=style, solid_capstyle="butt", zorder=order
            )
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=dpi, bbox_inches="tight")
    return file.getvalue()
