"""SVG shapes that know their size, so that the drawing can grow and nothing overlaps.

They use no ids and no style sheet, which would leak from one drawing to the next in a notebook.
"""

from collections.abc import Iterable
from html import escape
from math import floor
from typing import NamedTuple
from unicodedata import normalize

from rich.cells import cell_len

from arkham.display.board.plan import wrapped

# No font can be measured here, so letters are as wide as in the widest of the usual fonts.
_LETTER_WIDTHS = {" .,'!:()-fijlrtI": 0.4, "mwMW@%œŒ": 1.0, "ABCDEFGHKNOPQRSUVXYZ&+<>": 0.76}
_USUAL_LETTER = 0.63
_LINE_HEIGHT = 1.25
_SMALLEST = 0.8  # of the size that was asked for


class Shape(NamedTuple):
    """Markup that is drawn from the origin, within this width and height."""

    width: float
    height: float
    markup: str

    def at(self, x: float, y: float) -> str:
        return element("g", self.markup, transform=f"translate({x:g} {y:g})")


def element(tag: str, inner: str = "", **attributes: str | float) -> str:
    """Write an SVG element. An underscore in an attribute's name stands for a hyphen."""
    spelled = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else format(value, "g")}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{spelled}>{inner}</{tag}>" if inner else f"<{tag}{spelled}/>"


def _width(line: str, size: float) -> int:
    def of(letter: str) -> float:
        plain = normalize("NFKD", letter)[0]  # an accent adds no width
        known = (width for letters, width in _LETTER_WIDTHS.items() if plain in letters)
        return next(known, _USUAL_LETTER * cell_len(letter))

    return round(size * sum(map(of, line)))


def label(text: str, size: float, color: str, room: float, **style: str) -> Shape:
    """Draw text, wrapped to fit the room. Its letters shrink a little to keep a word whole."""
    longest = max(_width(word, size) for word in text.split(" "))
    if _SMALLEST * longest <= room < longest:
        size = floor(10 * size * (room - 1) / longest) / 10
    for cells in range(max(1, min(cell_len(text), round(room))) * 2, 0, -1):
        lines = wrapped(text, cells, cut_words=_SMALLEST * longest > room)
        if (width := max(_width(line, size) for line in lines)) <= room:
            break
    step = round(size * _LINE_HEIGHT)
    markup = "".join(
        element("text", escape(line), y=size + step * index, font_size=size, fill=color, **style)
        for index, line in enumerate(lines)
    )
    return Shape(width, step * len(lines), markup)


def column(shapes: Iterable[Shape], gap: float) -> Shape:
    """Put shapes one below another. A shape of no height takes no gap."""
    width, y, markup = 0.0, 0.0, ""
    for shape in shapes:
        if shape.height:
            markup += shape.at(0, y)
            width, y = max(width, shape.width), y + shape.height + gap
    return Shape(width, max(0, y - gap), markup)


def row(shapes: Iterable[Shape], gap: float) -> Shape:
    """Put shapes side by side, with their middles in line."""
    shapes = list(shapes)
    height = max((shape.height for shape in shapes), default=0)
    x, markup = 0.0, ""
    for shape in shapes:
        markup += shape.at(x, (height - shape.height) / 2)
        x += shape.width + gap
    return Shape(max(0, x - gap), height, markup)


def flow(shapes: Iterable[Shape], room: float, gap: float) -> Shape:
    """Put shapes in rows, with as many to a row as fit the room."""
    rows: list[list[Shape]] = [[]]
    for shape in shapes:
        if sum(other.width + gap for other in rows[-1]) + shape.width > room:
            rows.append([])
        rows[-1].append(shape)
    return column((row(each, gap) for each in rows), gap)


def boxed(
    inside: Shape,
    pad: tuple[float, float],
    size: tuple[float, float] = (0, 0),
    **style: str | float,
) -> Shape:
    """Put a shape on a rectangle that is at least `size`, and larger if it must be."""
    width = max(size[0], inside.width + 2 * pad[0])
    height = max(size[1], inside.height + 2 * pad[1])
    frame = element("rect", "", width=width, height=height, **style)
    return Shape(width, height, frame + inside.at(pad[0], (height - inside.height) / 2))
