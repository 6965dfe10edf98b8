"""The board in 80 columns of ASCII. Colour helps, but every piece also has a sign or a word."""

from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text

from arkham.display.board import plan, survey
from arkham.display.board.lettering import one_line, wrapped
from arkham.display.board.survey import Mark, MarkKind, Track
from arkham.display.page import WIDTH
from arkham.model.components.board import Place
from arkham.model.state.game import Game

_BOX = 38
_LEFTS = (0, WIDTH - _BOX)
_INDENT = "  "
_LOOKS: dict[MarkKind, tuple[str, str]] = {
    "closed": ("{}", "reverse"),
    "seal": ("{}", "bold blue"),
    "gate": ("GATE {}", "bold magenta"),
    "clue": ("{}", "green"),
    "activity": ("~{}", "yellow"),
    "monster": ("!{}", "red"),
    "investigator": ("@{}", "bold cyan"),
}
_LEGEND = "@ investigator   ! monster   ~ mythos activity   * unstable: gates open there"


class _Box(NamedTuple):
    """A neighborhood, and where it lies on the map."""

    side: int
    top: int
    lines: list[Text]


def terminal_map(game: Game) -> Text:
    """The tracks, the town, and the places beyond it."""
    lines = [
        *(Text(line, "bold") for line in wrapped(survey.heading(game), WIDTH)),
        *_flow([_track(track) for track in survey.doom_and_terror(game)], WIDTH, gap="   "),
        Text("   ".join(survey.tallies(game))),
        *_town(game),
        Text(),
        *_beyond(game),
        Text(_LEGEND, "dim"),
    ]
    for line in lines:
        line.rstrip()
    return Text("\n", no_wrap=True).join(lines)


def pieces_at(game: Game, place: Place) -> Text:
    """What is in one place, as the map shows it."""
    areas = (1, 2) if place.kind == "world" else (None,)
    marks = [mark for area in areas for mark in survey.marks_at(game, place, area)]
    return Text("\n").join(_entry("There now" if marks else "Nothing is there now.", marks, WIDTH))


def _track(track: Track) -> Text:
    bar = ("#" * track.level, "red"), ("." * (track.length - track.level), "dim")
    return Text.assemble(f"{track.name} [", *bar, f"] {track.level}/{track.length}")


def _town(game: Game) -> list[Text]:
    boxes: dict[str, _Box] = {}
    top = 0
    for row in plan.street_rows(game.content):
        insides = {side: _neighborhood(game, street) for side, street in row.items()}
        height = max(map(len, insides.values()))
        for side, street in row.items():
            boxes[street.id] = _Box(side, top, _framed(street.name, insides[side], height))
        top += height + 3
    ground = [[" "] * WIDTH for _ in range(top - 1)]
    for north, south in plan.street_links(game.content):
        _pave(ground, boxes[north], boxes[south])
    parts = [
        [Text("".join(cells[a:b])) for a, b in ((0, _BOX), (_BOX, -_BOX), (-_BOX, WIDTH))]
        for cells in ground
    ]
    for box in boxes.values():
        for y, line in enumerate(box.lines, box.top):
            parts[y][2 * box.side] = line
    return [Text().join(line) for line in parts]


def _pave(ground: list[list[str]], north: _Box, south: _Box) -> None:
    """Draw the road between two neighborhoods."""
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


def _neighborhood(game: Game, street: Place) -> list[Text]:
    marks = survey.marks_at(game, street)
    lines = _entry("In the street", marks, _BOX - 4) if marks else []
    for place in plan.locations_on(game.content, street):
        lines += _entry(place.name + "*" * place.unstable, survey.marks_at(game, place), _BOX - 4)
    return lines


def _framed(title: str, inside: list[Text], height: int) -> list[Text]:
    name = Text(one_line(title), "bold")
    name.truncate(_BOX - 6)
    lines = [Text.assemble("+- ", name, " " + "-" * (_BOX - 5 - name.cell_len) + "+")]
    for line in (*inside, *[Text()] * (height - len(inside))):
        lines.append(Text.assemble("| ", line, " " * (_BOX - 4 - line.cell_len) + " |"))
    return [*lines, Text("+" + "-" * (_BOX - 2) + "+")]


def _beyond(game: Game) -> list[Text]:
    """The other worlds on the left, and the areas that no street leads to on the right."""
    worlds = [Text("Other worlds (areas 1 and 2)", "bold")]
    for world in plan.places_of(game.content, "world"):
        worlds += _entry(world.name, [], _BOX)
        for area in (1, 2):
            if marks := survey.marks_at(game, world, area):
                worlds += _entry(f"{_INDENT}area {area}", marks, _BOX)
    areas = [Text("Off the streets", "bold")]
    for place in plan.places_of(game.content, "area"):
        areas += _entry(place.name, survey.marks_at(game, place), _BOX)
    return [
        Text.assemble(left, " " * (_LEFTS[1] - left.cell_len), right)
        for left, right in zip_longest(worlds, areas, fillvalue=Text())
    ]


def _entry(name: str, marks: list[Mark], width: int) -> list[Text]:
    """A place's name and then its pieces. An empty place is dimmed."""
    room = width - len(_INDENT)
    label = f"{name}:" if marks else name
    parts = [Text(line, "" if marks else "dim") for line in wrapped(label, room)]
    for mark in marks:
        form, style = _LOOKS[mark.kind]
        parts += [Text(line, style) for line in wrapped(form.format(mark.label), room)]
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
