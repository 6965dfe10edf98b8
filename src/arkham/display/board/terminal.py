"""The board in ASCII. Color helps, but every piece also has a sign or a word."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, get_args

from rich.text import Text

from arkham.display.blocks import meter
from arkham.display.board import plan
from arkham.display.board.plan import LabelledToken, one_line, tokens_at, wrapped
from arkham.display.terminal import WIDTH, flowed
from arkham.languages import name_of, say
from arkham.model.components import Place
from arkham.text.board import MAIN_TRACKS, map_text
from arkham.text.labels import label_text
from arkham.text.phrases import lead_in
from arkham.text.view import TokenKind, Track, View

_MOST_ROWS = 32
_FULL_WIDTH = 100  # a narrower map takes more rows, rather than leave anything out
_NARROWEST_TOWN = 76  # for two neighborhoods side by side
_GUTTER = 4
_INDENT = 2
# Which places of a neighborhood share rows. The first of these that fits is used.
_Sharing = Literal["none", "empty", "all"]
_LOOKS: dict[TokenKind, tuple[str, str]] = {
    "closed": ("{}", "reverse"),
    "seal": ("{}", "bold blue"),
    "gate": ("{gate_sign} {}", "bold magenta"),
    "clue": ("{}", "green"),
    "activity": ("~{}", "yellow"),
    "monster": ("!{}", "red"),
    "investigator": ("@{}", "bold cyan"),
}
_LEGEND: dict[str, str] = {
    "@": "investigator",
    "!": "monster",
    "~": "mythos_activity",
    "*": "unstable",
}


class _Entry(NamedTuple):
    name: str
    tokens: list[LabelledToken]


class _Box(NamedTuple):
    """A neighborhood, and the rows of its two borders. A border is shared with the next box."""

    side: int
    top: int
    bottom: int


def terminal_map(view: View, width: int = WIDTH) -> Text:
    """Draw the tracks, the town and the places beyond it, in lines of at most `width` cells."""
    said = map_text(view)
    heading = [
        *(Text(line, "bold") for line in wrapped(said.heading, width)),
        *(_track(view.track_names[id], view.tracks[id]) for id in MAIN_TRACKS),
    ]
    above = [
        *flowed(heading, width, "   ", indent=0),
        *flowed(map(Text, said.limits), width, "   ", indent=0),
        *(Text(line) for text in said.house_rules for line in wrapped(text, width)),
    ]
    legend = (Text(f"{sign} {label_text(key)}", "dim") for sign, key in _LEGEND.items())
    key = flowed(legend, width, "   ", indent=0)
    below = [*_beyond(view, width), *key]
    if width < _NARROWEST_TOWN:
        town = list(_town_in_one_column(view, width))
    else:
        for sharing in get_args(_Sharing):
            town = _town(view, width, sharing)
            if len(above) + len(town) + len(below) <= _MOST_ROWS:
                break
        else:  # too crowded even so
            if width >= _FULL_WIDTH:
                below = [*_beyond(view, width, occupied_only=True), *key]
    lines = [*above, *town, *below]
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)


def pieces_at(view: View, place: Place, width: int = WIDTH) -> Text:
    """List the pieces in one place, with the signs that the map gives them."""
    tokens = [token for area in plan.areas_of(place) for token in tokens_at(view, place, area)]
    name = label_text("there_now" if tokens else "nothing_there")
    return Text("\n").join(_entry_lines(_Entry(name, tokens), width))


def _track(name: str, track: Track) -> Text:
    return Text.assemble(f"{name} [", meter(*track, "red"), f"] {track.level}/{track.limit}")


def _town(view: View, width: int, sharing: _Sharing) -> list[Text]:
    box_width = (width - _GUTTER) // 2
    boxes: dict[str, _Box] = {}
    cells: dict[tuple[int, int], Text] = {}  # by row and column: west, the gutter, east
    top = 0
    for row in plan.street_rows(view.content):
        insides = {
            side: _neighborhood(view, it, box_width - 4, sharing) for side, it in row.items()
        }
        height = max(map(len, insides.values()))
        for side, street in row.items():
            boxes[street.id] = _Box(side, top, top + height + 1)
            lines = _framed(name_of(street), insides[side], height, box_width)
            cells |= {(y, 2 * side): line for y, line in enumerate(lines, top)}
        top += height + 1
    widths = box_width, _GUTTER, box_width
    grid = [
        [cells.get((y, column), Text(" " * it)) for column, it in enumerate(widths)]
        for y in range(top + 1)
    ]
    for north, south in plan.street_links(view.content):
        for y, column, from_right, sign in _road(boxes[north], boxes[south]):
            cell = grid[y][column]
            x = len(cell) - from_right  # from the left, a wide letter in a name would shift it
            grid[y][column] = Text.assemble(cell[:x], sign, cell[x + len(sign) :])
    return [Text().join(row) for row in grid]


def _road(north: _Box, south: _Box) -> Iterator[tuple[int, int, int, str]]:
    """The signs that draw a road, each as (row, column, cells from the column's right, sign)."""
    if north.top == south.top:
        yield north.top + 1, 1, _GUTTER, "=" * _GUTTER
    elif north.side == south.side:
        yield from ((y, 2 * north.side, 10, "||") for y in range(north.bottom, south.top + 1))
    else:  # down the gutter, from the side of one box to the corner of the other
        rows = range(north.bottom - 1, south.top + 1)
        for y in rows:
            across = (y == rows[-1]) + (y > rows[0])
            yield (y, 1, 2 + across, "//") if north.side else (y, 1, _GUTTER - across, "\\\\")


def _town_in_one_column(view: View, width: int) -> Iterator[Text]:
    """Draw the town for a narrow terminal, where each street names its neighbors for roads."""
    streets = [it for row in plan.street_rows(view.content) for it in row.values()]
    for street in streets:
        roads = ", ".join(name_of(other) for other in streets if other.id in street.neighbors)
        inside = _neighborhood(view, street, width - 4, "none")
        inside += [Text(line, "dim") for line in wrapped(f"== {roads}", width - 4)]
        *box, bottom = _framed(name_of(street), inside, len(inside), width)
        yield from box
    yield bottom


def _neighborhood(view: View, street: Place, width: int, sharing: _Sharing) -> list[Text]:
    tokens = tokens_at(view, street)
    entries = [_Entry(label_text("street"), tokens)] if tokens else []
    for place in plan.locations_on(view.content, street):
        entries.append(_Entry(name_of(place) + "*" * place.unstable, tokens_at(view, place)))
    if sharing == "all":
        return _sharing_rows(entries, width)
    shared = [entry for entry in entries if sharing == "empty" and not entry.tokens]
    lines = [line for it in entries if it not in shared for line in _entry_lines(it, width)]
    return lines + _sharing_rows(shared, width)


def _framed(title: str, inside: list[Text], height: int, width: int) -> list[Text]:
    name = Text(one_line(title), "bold")
    name.truncate(max(1, width - 6))
    lines = [Text.assemble("+- ", name, " " + "-" * (width - 5 - name.cell_len) + "+")]
    for line in (*inside, *[Text()] * (height - len(inside))):
        lines.append(Text.assemble("| ", line, " " * (width - 4 - line.cell_len) + " |"))
    return [*lines, Text("+" + "-" * (width - 2) + "+")]


def _beyond(view: View, width: int, occupied_only: bool = False) -> list[Text]:
    """The lines for the other worlds, and for the areas that no street leads to."""
    worlds = []
    for world in plan.places_of(view.content, "world"):
        areas = [
            _Entry(f"{name_of(world)}, {label_text('area')} {area}", tokens_at(view, world, area))
            for area in (1, 2)
        ]
        worlds += [area for area in areas if area.tokens] or [_Entry(name_of(world), [])]
    others = [
        _Entry(name_of(it), tokens_at(view, it)) for it in plan.places_of(view.content, "area")
    ]
    if occupied_only:
        return _sharing_rows([it for it in (*worlds, *others) if it.tokens], width)
    return [
        *_sharing_rows(worlds, width, Text(label_text("worlds"), "bold")),
        *_sharing_rows(others, width, Text(label_text("off_the_streets"), "bold")),
    ]


def _entry_lines(entry: _Entry, width: int) -> list[Text]:
    return flowed(_words(entry, width - _INDENT), width, indent=_INDENT)


def _sharing_rows(entries: Iterable[_Entry], width: int, *title: Text) -> list[Text]:
    """Write several places to a line, with a semicolon between them."""
    semicolon = say("; ").rstrip()
    parts = [Text.assemble(it, lead_in("")) for it in title]
    room = width - _INDENT - len(semicolon)
    for entry in entries:
        *first, last = flowed(_words(entry, room), room, indent=0)
        parts += [*first, Text.assemble(last, (semicolon, "dim"))]
    if parts:
        parts[-1].right_crop(len(semicolon))
    return flowed(parts, width, indent=_INDENT)


def _words(entry: _Entry, room: int) -> list[Text]:
    """A place's name and then its pieces, in parts that each fit a row. An empty place is dim."""
    label = lead_in(entry.name) if entry.tokens else entry.name
    parts = [Text(line, "" if entry.tokens else "dim") for line in wrapped(label, room)]
    for token in entry.tokens:
        form, style = _LOOKS[token.kind]
        signed = form.format(token.label, gate_sign=label_text("gate_sign"))
        parts += [Text(line, style) for line in wrapped(signed, room)]
    return parts
