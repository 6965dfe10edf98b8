"""The whole team as a table, with a row of numbers for each investigator."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from arkham.display.sheets import gauge
from arkham.display.text_rows import WIDTH
from arkham.languages import name_of, say
from arkham.model.state import Investigator
from arkham.model.terms import SKILLS
from arkham.text.board import SituationText
from arkham.text.labels import label_text
from arkham.text.phrases import dollars
from arkham.text.view import View

Holdings = Literal["everyone", "deciding", "nobody"]  # whose cards and trophies are listed
_WIDEST_GAP: Final = 3


def team(
    view: View, said: SituationText, holdings: Holdings, width: int
) -> Iterator[RenderableType]:
    """A place too long for its column goes under the name. So do the numbers, on a narrow page."""
    deciding = view.asked and view.asked.who.seat
    names = [
        Text.assemble(
            "* " if who.seat == view.first_player else "  ",
            (name_of(who), "bold cyan" if who.seat == deciding else "bold"),
        )
        for who in view.investigators
    ]
    places = [
        Text(say("devoured", who=who), "red") if who.devoured else Text(row.place)
        for who, row in zip(view.investigators, said.team, strict=True)
    ]
    names.insert(0, Text(f"* {label_text('first_player')}"))
    right = [[Text(it) for it in said.columns], *map(_numbers, view.investigators)]
    room = width - max(it.cell_len for it in names) - sum(_widths(right)) - len(said.columns) - 1
    below = [it if width >= WIDTH and it.cell_len > room else Text() for it in places]
    beside = [Text() if moved else it for it, moved in zip(places, below, strict=True)]
    left = list(zip(names, [Text(), *beside], strict=True))
    spare = width - sum(_widths(left)) - sum(_widths(right))
    gap = min(_WIDEST_GAP, spare // (len(said.columns) + 1))
    if gap > 0:
        halves = zip(_aligned(left, gap), _aligned(right, gap, flush_right=True), strict=True)
        heading, *rows = (Text(" " * gap).join(pair) for pair in halves)
    else:
        stacked = zip(left, _aligned(right, 1, flush_right=True), strict=True)
        heading, *rows = (Text.assemble(a, "  ", b, "\n  ", numbers) for (a, b), numbers in stacked)
    heading.stylize("dim")
    yield heading
    for who, texts, row, place in zip(view.investigators, said.team, rows, below, strict=True):
        yield row
        parts = [place, Text(texts.states, "yellow")]
        if holdings == "everyone" or (holdings == "deciding" and who.seat == deciding):
            parts += [Text(texts.cards, "dim"), Text(texts.trophies, "dim")]
        if not who.devoured and (held := Text(say("; ")).join(filter(None, parts))):
            yield Padding(held, (0, 0, 0, 4))


def _numbers(who: Investigator) -> list[Text]:
    numbers = [
        gauge(who.sanity, who.max_sanity, "blue"),
        gauge(who.stamina, who.max_stamina, "red"),
        Text(dollars(who.money), "yellow"),
        Text(str(who.clues), "green"),
        *(Text(str(getattr(who, skill))) for skill in SKILLS),
    ]
    return [Text() for _ in numbers] if who.devoured else numbers


def _widths(rows: Sequence[Sequence[Text]]) -> list[int]:
    return [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]


def _aligned(rows: Sequence[Sequence[Text]], gap: int, flush_right: bool = False) -> list[Text]:
    def padded(cell: Text, width: int) -> Text:
        blank = " " * (width - cell.cell_len)
        return Text.assemble(blank, cell) if flush_right else Text.assemble(cell, blank)

    widths = _widths(rows)
    return [Text(" " * gap).join(map(padded, row, widths)) for row in rows]
