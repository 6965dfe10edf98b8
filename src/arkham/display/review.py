"""A review in the terminal: a row of bars for each turn, and then the turning points."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Final

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from arkham.analysis.review.records import Review, TurnFigures, TurningPoint
from arkham.display.text_rows import WIDTH
from arkham.model.terms import MAX_TERROR
from arkham.text.review import review_text, turning_point_text

# The color of each column of figures, in the terminal and in a notebook.
COLORS_OF_FIGURES: Final = {
    "win_chance": "blue",
    "doom": "red",
    "terror": "yellow",
    "seals": "green",
}
_LONGEST_BARS: Final = {"win_chance": 20, "doom": 14, "terror": 10, "seals": 6}


def limits(review: Review) -> dict[str, int]:
    game = review.game
    return {
        "win_chance": 1,
        "doom": game.ancient_one.doom_track,
        "terror": MAX_TERROR,
        "seals": max(game.rules.seals_to_win, *(row.seals for row in review.turns)),
    }


def lettered(review: Review) -> Iterator[tuple[str, TurningPoint]]:
    return zip(ascii_uppercase, review.turning_points, strict=False)


def letters_at(review: Review, row: TurnFigures) -> str:
    letters = "".join(letter for letter, it in lettered(review) if _row_of(review, it) is row)
    return letters if len(letters) <= 3 else f"{letters[0]}-{letters[-1]}"


def _row_of(review: Review, point: TurningPoint) -> TurnFigures | None:
    """The row of the moment's turn, or else the next one: a turn that asks nothing shares a row."""
    later = [row for row in review.turns if (row.turn, row.round) >= (point.turn, point.round)]
    return min(later, key=lambda row: (row.turn, row.round), default=None)


def point_color(point: TurningPoint) -> str:
    return "green" if point.change > 0 else "red"


def turning_point(point: TurningPoint) -> Text:
    said = turning_point_text(point)
    return Text.assemble((said.heading, point_color(point)), " ", said.story)


def review_page(review: Review, width: int) -> RenderableType:
    said = review_text(review)
    points = Table.grid(Column(style="bold"), Column(overflow="fold"), padding=(0, 1, 0, 0))
    for letter, point in lettered(review):
        points.add_row(letter, turning_point(point))
    parts: list[RenderableType] = [Text(said.headline, "bold"), "", _chart(review, width), ""]
    if review.turning_points:
        parts += [Text(said.turning_points, "bold"), points, ""]
    return Group(*parts, *map(Text, said.notes))


def _chart(review: Review, width: int) -> Table:
    """Where the page is narrow, only the win chance has bars."""
    said, most = review_text(review), limits(review)

    def cell(name: str, value: float) -> Text:
        is_chance = name == "win_chance"
        figure = said.chance(value).rjust(len(said.chance(1))) if is_chance else f"{value:>2}"
        if width < WIDTH and not is_chance:
            return Text(figure)
        longest = _LONGEST_BARS[name] if is_chance else min(most[name], _LONGEST_BARS[name])
        filled = round(longest * min(1, value / most[name]))
        bar = [("#" * filled, COLORS_OF_FIGURES[name]), ("." * (longest - filled), "dim")]
        return Text.assemble(figure, " ", *bar)

    chart = Table.grid(Column(justify="right"), padding=(0, 1, 0, 0))
    heads = [Text(said.columns[name]) for name in COLORS_OF_FIGURES]
    chart.add_row(Text(said.columns["turn"]), *heads, "", style="bold")
    for row in review.turns:
        cells = [cell(name, getattr(row, name)) for name in COLORS_OF_FIGURES]
        chart.add_row(Text(said.turn(row)), *cells, Text(letters_at(review, row), "bold"))
    for column in chart.columns:
        column.overflow = "fold"
    return chart
