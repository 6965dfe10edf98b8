"""The board as an `<img>`, since an untrusted notebook drops an inline `<svg>`."""

from collections.abc import Iterator

from arkham.display.board.plan import tokens_at
from arkham.display.board.svg_board import drawing, small_drawing
from arkham.display.notebook.markup import Html, svg_image
from arkham.languages import name_of
from arkham.text.board import map_text
from arkham.text.labels import label_text
from arkham.text.phrases import colon
from arkham.text.view import View


def whole_board(view: View) -> Html:
    return _image(drawing(view), view, "height:auto")


def small_board(view: View) -> Html:
    """A crowded one is taller, and shrinks to stay within the window."""
    return _image(small_drawing(view), view, "max-height:660px")


def _image(svg: str, view: View, style: str) -> Html:
    alt = ". ".join([map_text(view).heading, *_pieces(view)])
    return svg_image(svg, alt, style)


def _pieces(view: View) -> Iterator[str]:
    """Each place that is not empty, with what is in it."""
    gate = label_text("gate")
    for place in view.content.places.values():
        areas = (1, 2) if place.kind == "world" else (None,)
        if tokens := [token for area in areas for token in tokens_at(view, place, area)]:
            names = (f"{gate} {it.label}" if it.kind == "gate" else it.label for it in tokens)
            yield colon(name_of(place), ", ".join(names))
