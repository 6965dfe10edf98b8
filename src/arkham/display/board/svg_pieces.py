"""How each piece and each kind of place looks in the drawing."""

from arkham.display.board.labels import LabelledToken, tokens_at
from arkham.display.board.svg_shapes import Shape, boxed, column, element, flow, label, row
from arkham.languages import name_of
from arkham.model.components import Place
from arkham.text.labels import label_text
from arkham.text.views.game_view import GameView, TokenKind, Track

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


def color_of(street: Place) -> str:
    return _COLORS.get(next(iter(street.colors), ""), FAINT)


def _token(token: LabelledToken, room: float) -> Shape:
    fill, ink, path = _PIECES[token.kind]
    sign = Shape(12, 12, element("path", d=path, fill=ink, fill_rule="evenodd"))
    return boxed(row([sign, label(token.label, 11, ink, room - 26)], 4), (5, 2), fill=fill, rx=9)


def _tokens(tokens: list[LabelledToken], room: float) -> Shape:
    return flow((_token(token, room) for token in tokens), room, 3)


def _diamond() -> Shape:
    return Shape(10, 10, element("path", d="M5 0l5 5-5 5-5-5z", fill=_UNSTABLE))


def place_tile(view: GameView, place: Place, width: float, edge: str) -> Shape:
    """A location, or an area such as the sky."""
    room = width - 2 * _PAD[0]
    ink = FAINT if place.id in view.closed else INK
    name = label(name_of(place), 14, ink, room - 15, font_family=SERIF)
    title = row([_diamond(), name] if place.unstable else [name], 5)
    inside = column([title, _tokens(tokens_at(view, place), room)], 4)
    return boxed(inside, _PAD, (width, 34), fill=PANEL, stroke=edge, stroke_width=1.5, rx=7)


def small_tile(view: GameView, place: Place, width: float, edge: str) -> Shape:
    """Any place but a street, with its pieces beside its name if they fit there."""
    room = width - 12
    ink = FAINT if place.id in view.closed else INK
    name = label(name_of(place), 12, ink, room - 14)
    parts = [row([_diamond(), name] if place.unstable else [name], 4)]
    for area in (1, 2) if place.kind == "world" else (None,):
        for token in tokens_at(view, place, area):
            number = [label(str(area), 11, FAINT, 12)] if area else []
            parts.append(row([*number, _token(token, room - 14 * len(number))], 2))
    return boxed(flow(parts, room, 3), (6, 3), (width, 23), fill=PANEL, stroke=edge, rx=6)


def street_tile(view: GameView, street: Place, width: float, letters: float) -> Shape:
    room = width - 2 * _PAD[0] - letters  # bold letters are wider than `label` reckons
    name = label(name_of(street), letters, NIGHT, room, font_family=SERIF, font_weight="bold")
    plate = boxed(name, _PAD, (width, letters + 20), fill=color_of(street), rx=7)
    pieces = _tokens(tokens_at(view, street), width - 12)
    inside = column([plate, boxed(pieces, (6, 6), fill="none")], 0) if pieces.height else plate
    return boxed(inside, (0, 0), fill=PANEL, stroke=color_of(street), stroke_width=1.5, rx=7)


def world_tile(view: GameView, world: Place, width: float) -> Shape:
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


def track_bar(key: str, track: Track, color: str, room: float) -> Shape:
    cells = [
        Shape(16, 16, element("circle", cx=8, cy=8, r=7, stroke=color, fill=fill))
        for fill in [color] * track.level + ["none"] * (track.limit - track.level)
    ]
    text = f"{label_text(key)} {track.level}/{track.limit}"
    name = label(text, 14, INK, 110, font_family=SERIF)
    return row([name._replace(width=100), flow(cells, room - 104, 3)], 4)


def legend(room: float) -> Shape:
    kinds: tuple[TokenKind, ...] = ("investigator", "monster", "gate", "seal", "clue", "activity")
    unstable = row([_diamond(), label(label_text("unstable"), 11, FAINT, room)], 5)
    tokens = (_token(LabelledToken(kind, label_text(kind)), room) for kind in kinds)
    return flow([*tokens, unstable], room, 8)
