"""The board as an SVG drawing. It has its own ground, and so reads on light and dark pages."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from arkham.display.board import plan
from arkham.display.board.plan import LabelledToken, one_line, tokens_at
from arkham.display.board.svg_shapes import Shape, boxed, column, element, flow, label, row
from arkham.languages import name_of
from arkham.model.components import Place
from arkham.text.board import MapText, map_text
from arkham.text.labels import label_text
from arkham.text.view import TokenKind, View

NIGHT = "#141b24"
PANEL = "#222c39"
ROAD = "#8d8670"
WORLD_EDGE = "#6f5aa8"
INK = "#f1ead8"
FAINT = "#a9b2bf"
SERIF = "Georgia, 'Times New Roman', serif"
_UNSTABLE = "#ff6b5e"
_PAD = (9, 6)
_COLORS = {
    "orange": "#e8994a",
    "white": "#e6e3da",
    "gray": "#9aa3ad",
    "green": "#6fb877",
    "purple": "#b08ad6",
    "yellow": "#e3cc5a",
    "blue": "#6aa5e8",
    "red": "#e2726a",
    "brown": "#b98b62",
}
# Each piece has a colour and a sign, the latter as a path in a square of 12.
_PIECES: dict[TokenKind, tuple[str, str, str]] = {
    "investigator": ("#fbf3d9", NIGHT, "M6 0a3 3 0 1 0 .01 0zM1 12q0-5.5 5-5.5t5 5.5z"),
    "monster": ("#a8262b", "#fff", "M0 0l3.5 3h5L12 0v7l-6 5-6-5zM2.5 5.5v2h3zm7 0l-3 2h3z"),
    "gate": ("#6b34b5", "#fff", "M6 0a6 6 0 1 0 .01 0zm0 2a4 4 0 1 0 .01 0zm0 2a2 2 0 1 0 .01 0z"),
    "seal": ("#1d62b5", "#fff", "M6 0l1.6 4.2H12L8.5 7l1.3 5L6 9.2 2.2 12l1.3-5L0 4.2h4.4z"),
    "clue": (
        "#1f7040",
        "#fff",
        "M5 0a5 5 0 1 0 2.5 9.3l3 2.7 1.5-1.5-2.7-3A5 5 0 0 0 5 0zm0 2a3 3 0 1 0 .01 0z",
    ),
    "activity": ("#e0a92e", NIGHT, "M7 0L1 7h4l-1 5 7-7H7z"),
    "closed": ("#59616d", "#fff", "M2 0l4 4 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4-4-4z"),
}


def _color_of(street: Place) -> str:
    return _COLORS.get(next(iter(street.colors), ""), FAINT)


def _token(token: LabelledToken, room: float) -> Shape:
    fill, ink, path = _PIECES[token.kind]
    sign = Shape(12, 12, element("path", d=path, fill=ink, fill_rule="evenodd"))
    return boxed(row([sign, label(token.label, 11, ink, room - 26)], 4), (5, 2), fill=fill, rx=9)


def _tokens(tokens: list[LabelledToken], room: float) -> Shape:
    return flow((_token(token, room) for token in tokens), room, 3)


def _diamond() -> Shape:
    return Shape(10, 10, element("path", d="M5 0l5 5-5 5-5-5z", fill=_UNSTABLE))


def _place_tile(view: View, place: Place, width: float, edge: str) -> Shape:
    """Draw a location, or an area such as the sky, with its pieces under its name."""
    room = width - 2 * _PAD[0]
    ink = FAINT if place.id in view.closed else INK
    name = label(name_of(place), 14, ink, room - 15, font_family=SERIF)
    title = row([_diamond(), name] if place.unstable else [name], 5)
    inside = column([title, _tokens(tokens_at(view, place), room)], 4)
    return boxed(inside, _PAD, (width, 34), fill=PANEL, stroke=edge, stroke_width=1.5, rx=7)


def _small_tile(view: View, place: Place, width: float, edge: str) -> Shape:
    """Draw any place but a street, with its pieces beside its name if they fit there."""
    room = width - 12
    ink = FAINT if place.id in view.closed else INK
    name = label(name_of(place), 12, ink, room - 14)
    parts = [row([_diamond(), name] if place.unstable else [name], 4)]
    for area in plan.areas_of(place):
        for token in tokens_at(view, place, area):
            number = [label(str(area), 11, FAINT, 12)] if area else []
            parts.append(row([*number, _token(token, room - 14 * len(number))], 2))
    return boxed(flow(parts, room, 3), (6, 3), (width, 23), fill=PANEL, stroke=edge, rx=6)


def _street_tile(view: View, street: Place, width: float, letters: float) -> Shape:
    room = width - 2 * _PAD[0] - letters  # bold letters are wider than `label` reckons
    name = label(name_of(street), letters, NIGHT, room, font_family=SERIF, font_weight="bold")
    plate = boxed(name, _PAD, (width, letters + 20), fill=_color_of(street), rx=7)
    pieces = _tokens(tokens_at(view, street), width - 12)
    inside = column([plate, boxed(pieces, (6, 6), fill="none")], 0) if pieces.height else plate
    return boxed(inside, (0, 0), fill=PANEL, stroke=_color_of(street), stroke_width=1.5, rx=7)


def _world_tile(view: View, world: Place, width: float) -> Shape:
    room = width - 2 * _PAD[0]
    dots = [
        Shape(8, 8, element("circle", cx=4, cy=4, r=4, fill=_COLORS.get(color, FAINT)))
        for color in world.colors
    ]
    parts = [flow([label(name_of(world), 14, INK, room, font_family=SERIF), row(dots, 2)], room, 4)]
    for area in (1, 2):
        pieces = _tokens(tokens_at(view, world, area), room - 24)
        inside = row([label(str(area), 11, FAINT, 12), pieces], 5)
        parts.append(boxed(inside, (6, 2), (room, 22), fill=NIGHT, rx=6))
    return boxed(column(parts, 3), _PAD, (width, 0), fill="#2a2342", stroke=WORLD_EDGE, rx=7)


def _track_bar(view: View, id: str, color: str, room: float) -> Shape:
    track = view.tracks[id]
    cells = [
        Shape(16, 16, element("circle", cx=8, cy=8, r=7, stroke=color, fill=fill))
        for fill in [color] * track.level + ["none"] * ((track.limit or 0) - track.level)
    ]
    text = f"{view.track_names[id]} {track.level}/{track.limit}"
    name = label(text, 14, INK, 110, font_family=SERIF)
    return row([name._replace(width=100), flow(cells, room - 104, 3)], 4)


def _legend(room: float) -> Shape:
    kinds: tuple[TokenKind, ...] = ("investigator", "monster", "gate", "seal", "clue", "activity")
    unstable = row([_diamond(), label(label_text("unstable"), 11, FAINT, room)], 5)
    tokens = (_token(LabelledToken(kind, label_text(kind)), room) for kind in kinds)
    return flow([*tokens, unstable], room, 8)


class _Scale(NamedTuple):
    """The widths across one side of the town, and how closely its places are packed."""

    location: int
    lane: int
    street: int
    avenue: int
    street_letters: int
    between_locations: int
    between_streets: int
    tile: Callable[[View, Place, float, str], Shape]

    @property
    def side(self) -> int:
        return self.location + self.lane + self.street

    @property
    def town(self) -> int:
        return 2 * self.side + self.avenue


_FULL = _Scale(216, 24, 146, 44, 14, 5, 20, _place_tile)
_SMALL = _Scale(182, 12, 112, 24, 12, 3, 10, _small_tile)
_WORLD = 216
_GAP = 20
_TOWN = _FULL.town
_WIDTH = _TOWN + _GAP + _WORLD
_TRACK = 400


def drawing(view: View) -> str:
    """Draw the whole board, with its tracks and its _legend, as a self-contained SVG document."""
    said = map_text(view)
    town = column([_town(view, _FULL), _areas(view)], _GAP)
    worlds = _worlds(view, town.height)
    height = max(town.height, worlds.height)
    board = Shape(_WIDTH, height, town.markup + worlds.at(_TOWN + _GAP, 0))
    inside = column([_header(view, said), board, _legend(_WIDTH)], _GAP)
    return _document(inside, _GAP, said.heading)


def small_drawing(view: View) -> str:
    """Draw the town and the occupied places beyond it, as an SVG document for half a window."""
    occupied = {piece.place for piece in view.monsters}
    occupied |= {who.place for who in view.investigators if not who.devoured}
    beyond = (
        _small_tile(view, place, (_SMALL.town - 2 * 6) // 3, edge)
        for kind, edge in (("world", WORLD_EDGE), ("area", ROAD))
        for place in plan.places_of(view.content, kind)
        if place.id in occupied
    )
    inside = column([_town(view, _SMALL), flow(beyond, _SMALL.town, 6)], 10)
    return _document(inside, 8, map_text(view).heading)


def _document(inside: Shape, margin: float, heading: str) -> str:
    page = boxed(
        inside,
        (margin, margin),
        fill=NIGHT,
        stroke=ROAD,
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


def _header(view: View, said: MapText) -> Shape:
    room = _WIDTH - _TRACK - _GAP
    words = column(
        [
            label(said.heading, 24, INK, room, font_family=SERIF),
            flow((label(text, 13, INK, room) for text in said.limits), room, 16),
            *(label(text, 12, FAINT, room) for text in said.mythos_in_play),
            *(label(text, 12, FAINT, room) for text in said.house_rules),
        ],
        6,
    )
    doom = _track_bar(view, "doom", "#e2574c", _TRACK)
    terror = _track_bar(view, "terror", "#e0a92e", _TRACK)
    return row([words._replace(width=room), column([doom, terror], 8)], _GAP)


def _town(view: View, scale: _Scale) -> Shape:
    """Draw rows of neighborhoods, with the streets down the middle and the roads beneath them."""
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
    paving = element("path", d=path, fill="none", stroke=ROAD, stroke_width=9)
    return paving + element("path", d=path, fill="none", stroke=NIGHT, stroke_dasharray="6")


def _neighborhood(view: View, street: Place, side: int, scale: _Scale) -> Shape:
    """Draw a street, with lanes to its locations on the outer side."""
    color = _color_of(street)
    places = plan.locations_on(view.content, street)
    locations = [scale.tile(view, place, scale.location, color) for place in places]
    block = column(locations, scale.between_locations)._replace(width=scale.location)
    plate = _street_tile(view, street, scale.street, scale.street_letters)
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


def _areas(view: View) -> Shape:
    width = (_TOWN - 3 * 8) / 4
    areas = plan.places_of(view.content, "area")
    return flow((_place_tile(view, area, width, ROAD) for area in areas), _TOWN, 8)


def _worlds(view: View, height: float) -> Shape:
    """Draw the other worlds in a column, spread over the height of the town."""
    worlds = plan.places_of(view.content, "world")
    shapes = [_world_tile(view, world, _WORLD) for world in worlds]
    spare = height - sum(shape.height for shape in shapes)
    return column(shapes, max(6, spare / max(1, len(shapes) - 1)))
