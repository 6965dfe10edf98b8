"""The board as an SVG drawing. It has its own ground, and so reads on light and dark pages."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from arkham.display.board import plan, svg_pieces
from arkham.display.board.labels import one_line
from arkham.display.board.svg_shapes import Shape, boxed, column, element, flow, label, row
from arkham.model.components import Place
from arkham.text.board import MapText, map_text
from arkham.text.views.game_view import GameView


class _Scale(NamedTuple):
    """The widths across one side of the town, and how closely its places are packed."""

    location: int
    lane: int
    street: int
    avenue: int
    street_letters: int
    between_locations: int
    between_streets: int
    tile: Callable[[GameView, Place, float, str], Shape]

    @property
    def side(self) -> int:
        return self.location + self.lane + self.street

    @property
    def town(self) -> int:
        return 2 * self.side + self.avenue


_FULL = _Scale(216, 24, 146, 44, 14, 5, 20, svg_pieces.place_tile)
_SMALL = _Scale(182, 12, 112, 24, 12, 3, 10, svg_pieces.small_tile)
_WORLD = 216
_GAP = 20
_TOWN = _FULL.town
_WIDTH = _TOWN + _GAP + _WORLD
_TRACK = 400


def drawing(view: GameView) -> str:
    """A self-contained SVG document."""
    said = map_text(view)
    town = column([_town(view, _FULL), _areas(view)], _GAP)
    worlds = _worlds(view, town.height)
    height = max(town.height, worlds.height)
    board = Shape(_WIDTH, height, town.markup + worlds.at(_TOWN + _GAP, 0))
    inside = column([_header(view, said), board, svg_pieces.legend(_WIDTH)], _GAP)
    return _document(inside, _GAP, said.heading)


def small_drawing(view: GameView) -> str:
    """For half a window: the town, and those places beyond it that are not empty."""
    occupied = {piece.place for piece in view.monsters}
    occupied |= {who.place for who in view.investigators if not who.devoured}
    beyond = (
        svg_pieces.small_tile(view, place, (_SMALL.town - 2 * 6) // 3, edge)
        for kind, edge in (("world", svg_pieces.WORLD_EDGE), ("area", svg_pieces.ROAD))
        for place in plan.places_of(view.content, kind)
        if place.id in occupied
    )
    inside = column([_town(view, _SMALL), flow(beyond, _SMALL.town, 6)], 10)
    return _document(inside, 8, map_text(view).heading)


def _document(inside: Shape, margin: float, heading: str) -> str:
    page = boxed(
        inside,
        (margin, margin),
        fill=svg_pieces.NIGHT,
        stroke=svg_pieces.ROAD,
        stroke_width=2,
        rx=14,
    )
    title = element("title", escape(one_line(heading)))
    return element(
        "svg",
        title + page.at(1, 1),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {page.width + 2:g} {page.height + 2:g}",
        width=page.width + 2,
        height=page.height + 2,
        style="max-width:100%;height:auto",
        font_family="Verdana, 'DejaVu Sans', sans-serif",
        role="img",
    )


def _header(view: GameView, said: MapText) -> Shape:
    room = _WIDTH - _TRACK - _GAP
    words = column(
        [
            label(said.heading, 24, svg_pieces.INK, room, font_family=svg_pieces.SERIF),
            flow((label(text, 13, svg_pieces.INK, room) for text in said.limits), room, 16),
            *(label(text, 12, svg_pieces.FAINT, room) for text in said.mythos_in_play),
            *(label(text, 12, svg_pieces.FAINT, room) for text in said.house_rules),
        ],
        6,
    )
    doom = svg_pieces.track_bar("doom", view.tracks.doom, "#e2574c", _TRACK)
    terror = svg_pieces.track_bar("terror", view.tracks.terror, "#e0a92e", _TRACK)
    return row([words._replace(width=room), column([doom, terror], 8)], _GAP)


def _town(view: GameView, scale: _Scale) -> Shape:
    """Rows of neighborhoods, with the streets down the middle and the roads beneath them."""
    centers: dict[str, tuple[float, float]] = {}
    top, markup = 0.0, ""
    for streets in plan.street_rows(view.content):
        sides = {side: _neighborhood(view, it, side, scale) for side, it in streets.items()}
        height = max(shape.height for shape in sides.values())
        for side, shape in sides.items():
            markup += shape.at(
                side * (scale.side + scale.avenue), top + (height - shape.height) / 2
            )
            x = scale.side - scale.street / 2 + side * (scale.street + scale.avenue)
            centers[streets[side].id] = x, top + height / 2
        top += height + scale.between_streets
    links = plan.street_links(view.content)
    roads = "".join(_road(centers[a], centers[b], scale) for a, b in links)
    return Shape(scale.town, top - scale.between_streets, roads + markup)


def _road(start: tuple[float, float], end: tuple[float, float], scale: _Scale) -> str:
    (x1, y1), (x2, y2) = start, end
    bends = ""
    if x1 != x2 and y1 != y2:  # it runs down the avenue, clear of the streets on its way
        middle, bend = scale.town / 2, scale.avenue + 16
        bends = f"{middle:g} {y1 + bend:g} {middle:g} {y2 - bend:g} "
    path = f"M{x1:g} {y1:g} {bends}{x2:g} {y2:g}"
    paving = element("path", d=path, fill="none", stroke=svg_pieces.ROAD, stroke_width=9)
    return paving + element(
        "path", d=path, fill="none", stroke=svg_pieces.NIGHT, stroke_dasharray="6"
    )


def _neighborhood(view: GameView, street: Place, side: int, scale: _Scale) -> Shape:
    """A street, with lanes to its locations on the outer side."""
    color = svg_pieces.color_of(street)
    places = plan.locations_on(view.content, street)
    locations = [scale.tile(view, place, scale.location, color) for place in places]
    block = column(locations, scale.between_locations)._replace(width=scale.location)
    plate = svg_pieces.street_tile(view, street, scale.street, scale.street_letters)
    whole = row([plate, block] if side else [block, plate], scale.lane)
    curb = scale.street if side else scale.location + scale.lane
    door = scale.street + scale.lane if side else scale.location
    lanes, top = "", (whole.height - block.height) / 2
    for tile in locations:
        y1, y2 = whole.height / 2, top + tile.height / 2
        path = f"M{curb} {y1:g}C{door} {y1:g} {curb} {y2:g} {door} {y2:g}"
        lanes += element("path", d=path, fill="none", stroke=color, stroke_width=2)
        top += tile.height + scale.between_locations
    return whole._replace(markup=lanes + whole.markup)


def _areas(view: GameView) -> Shape:
    width = (_TOWN - 3 * 8) / 4
    areas = plan.places_of(view.content, "area")
    return flow(
        (svg_pieces.place_tile(view, area, width, svg_pieces.ROAD) for area in areas), _TOWN, 8
    )


def _worlds(view: GameView, height: float) -> Shape:
    """The other worlds, spread over the height of the town."""
    worlds = plan.places_of(view.content, "world")
    shapes = [svg_pieces.world_tile(view, world, _WORLD) for world in worlds]
    spare = height - sum(shape.height for shape in shapes)
    return column(shapes, max(6, spare / max(1, len(shapes) - 1)))
