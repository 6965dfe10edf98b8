"""The board in 80 columns of ASCII. Colour helps, but every piece also has a sign or a word."""

from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text

from arkham.display.board import plan
from arkham.display.board.labels import LabelledToken, one_line, tokens_at, wrapped
from arkham.display.text_rows import WIDTH, track_bar
from arkham.model.components import Place
from arkham.model.state import Game
from arkham.text import current_language
from arkham.text.language import Label
from arkham.views.game_view import GameView, TokenKind, Track, game_view

_BOX = 38
_LEFTS = (0, WIDTH - _BOX)
_INDENT = "  "
_LOOKS: dict[TokenKind, tuple[str, str]] = {
    "closed": ("{}", "reverse"),
    "seal": ("{}", "bold blue"),
    "gate": ("{gate_sign} {}", "bold magenta"),
    "clue": ("{}", "green"),
    "activity": ("~{}", "yellow"),
    "monster": ("!{}", "red"),
    "investigator": ("@{}", "bold cyan"),
}
_LEGEND: dict[str, Label] = {
    "@": "investigator",
    "!": "monster",
    "~": "mythos_activity",
    "*": "unstable",
}


class _Box(NamedTuple):
    """A neighborhood, and where it lies on the map."""

    side: int
    top: int
    lines: list[Text]


def terminal_map(view: GameView) -> Text:
    """The tracks, the town, and the places beyond it."""
    said, labels = current_language().map_text(view), current_language().labels
    tracks = [
        _track(labels["doom"], view.tracks.doom),
        _track(labels["terror"], view.tracks.terror),
    ]
    lines = [
        *(Text(line, "bold") for line in wrapped(said.heading, WIDTH)),
        *_flow(tracks, WIDTH, gap="   "),
        Text("   ".join(said.limits)),
        *(Text(line) for text in said.house_rules for line in wrapped(text, WIDTH)),
        *_town(view),
        Text(),
        *_beyond(view),
        Text("   ".join(f"{sign} {labels[key]}" for sign, key in _LEGEND.items()), "dim"),
    ]
    for line in lines:
        line.rstrip()
    return Text("\n", no_wrap=True).join(lines)


def pieces_at(game: Game, place: Place) -> Text:
    """What is in one place, as the map shows it."""
    view, labels = game_view(game), current_language().labels
    areas = (1, 2) if place.kind == "world" else (None,)
    tokens = [token for area in areas for token in tokens_at(view, place, area)]
    return Text("\n").join(
        _entry(labels["there_now" if tokens else "nothing_there"], tokens, WIDTH)
    )


def _track(name: str, track: Track) -> Text:
    return Text.assemble(f"{name} [", track_bar(track, "red"), f"] {track.level}/{track.limit}")


def _town(view: GameView) -> list[Text]:
    boxes: dict[str, _Box] = {}
    top = 0
    for row in plan.street_rows(view.content):
        insides = {side: _neighborhood(view, street) for side, street in row.items()}
        height = max(map(len, insides.values()))
        for side, street in row.items():
            boxes[street.id] = _Box(side, top, _framed(street.name, insides[side], height))
        top += height + 3
    ground = [[" "] * WIDTH for _ in range(top - 1)]
    for north, south in plan.street_links(view.content):
        _draw_road(ground, boxes[north], boxes[south])
    parts = [
        [Text("".join(cells[a:b])) for a, b in ((0, _BOX), (_BOX, -_BOX), (-_BOX, WIDTH))]
        for cells in ground
    ]
    for box in boxes.values():
        for y, line in enumerate(box.lines, box.top):
            parts[y][2 * box.side] = line
    return [Text().join(line) for line in parts]


def _draw_road(ground: list[list[str]], north: _Box, south: _Box) -> None:
    if north.top == south.top:
        ground[north.top + len(north.lines) // 2][_BOX:-_BOX] = "=" * (WIDTH - 2 * _BOX)
        return
    for run, y in enumerate(range(north.top + len(north.lines), south.top)):
        if north.side == south.side:
            x = _LEFTS[north.side] + _BOX // 2
            ground[y][x - 1 : x + 1] = "||"
        else:
            x = _BOX - 1 + min(run, _BOX // 2 - 2)
            x, sign = (WIDTH - 2 - x, "//") if north.side else (x, "\\\\")
            ground[y][x : x + 2] = sign


def _neighborhood(view: GameView, street: Place) -> list[Text]:
    tokens = tokens_at(view, street)
    lines = _entry(current_language().labels["street"], tokens, _BOX - 4) if tokens else []
    for place in plan.locations_on(view.content, street):
        lines += _entry(place.name + "*" * place.unstable, tokens_at(view, place), _BOX - 4)
    return lines


def _framed(title: str, inside: list[Text], height: int) -> list[Text]:
    name = Text(one_line(title), "bold")
    name.truncate(_BOX - 6)
    lines = [Text.assemble("+- ", name, " " + "-" * (_BOX - 5 - name.cell_len) + "+")]
    for line in (*inside, *[Text()] * (height - len(inside))):
        lines.append(Text.assemble("| ", line, " " * (_BOX - 4 - line.cell_len) + " |"))
    return [*lines, Text("+" + "-" * (_BOX - 2) + "+")]


def _beyond(view: GameView) -> list[Text]:
    """The other worlds on the left, and the areas that no street leads to on the right."""
    labels = current_language().labels
    worlds = [Text(labels["worlds"], "bold")]
    for world in plan.places_of(view.content, "world"):
        worlds += _entry(world.name, [], _BOX)
        for area in (1, 2):
            if tokens := tokens_at(view, world, area):
                worlds += _entry(f"{_INDENT}{labels['area']} {area}", tokens, _BOX)
    areas = [Text(labels["off_the_streets"], "bold")]
    for place in plan.places_of(view.content, "area"):
        areas += _entry(place.name, tokens_at(view, place), _BOX)
    return [
        Text.assemble(left, " " * (_LEFTS[1] - left.cell_len), right)
        for left, right in zip_longest(worlds, areas, fillvalue=Text())
    ]


def _entry(name: str, tokens: list[LabelledToken], width: int) -> list[Text]:
    """A place's name and then its pieces. An empty place is dimmed."""
    room = width - len(_INDENT)
    label = f"{name}:" if tokens else name
    parts = [Text(line, "" if tokens else "dim") for line in wrapped(label, room)]
    for token in tokens:
        form, style = _LOOKS[token.kind]
        signed = form.format(token.label, gate_sign=current_language().labels["gate_sign"])
        parts += [Text(line, style) for line in wrapped(signed, room)]
    return _flow(parts, width)


def _flow(parts: list[Text], width: int, gap: str = " ") -> list[Text]:
    """As many parts to a line as fit. The later lines are indented."""
    lines = [Text.assemble(parts[0])]
    for part in parts[1:]:
        if lines[-1].cell_len + len(gap) + part.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, part)
        else:
            lines.append(Text.assemble(_INDENT, part))
    return lines
