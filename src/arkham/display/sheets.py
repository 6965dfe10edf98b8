"""An investigator's sheet, and the whole team at a glance."""

from collections.abc import Iterator, Sequence
from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from arkham.display.text_rows import labelled
from arkham.model.components import Content
from arkham.model.state import Investigator
from arkham.model.terms import SKILLS, SLIDERS
from arkham.text import current_language
from arkham.text.language import TeamRowText
from arkham.views.game_view import GameView

_NAME_WIDTH: Final = 16
_PLACE_WIDTH: Final = 23


def sheet(who: Investigator, content: Content) -> RenderableType:
    said, labels = current_language().sheet_text(who, content), current_language().labels
    occupation = who.sheet.occupation
    health = Text.assemble(
        *(f"{labels['sanity']} ", _gauge(who.sanity, who.max_sanity, "blue")),
        *(f", {labels['stamina']} ", _gauge(who.stamina, who.max_stamina, "red")),
        f", {said.means}",
    )
    rows: list[tuple[str, str | Text]] = [
        (labels["place"], said.place),
        (labels["has"], health),
        *zip((labels["sliders"], ""), _sliders(who), strict=True),
        said.ability,
        (labels["trophies"], said.trophies),
    ]
    for name, state, rules in said.cards:
        rows.append((name, Text.assemble((state and f"({state}) ", "yellow"), rules)))
    title = Text.assemble((who.name, "bold"), occupation and f", {occupation}")
    return Group(title, labelled(rows))


def _sliders(who: Investigator) -> Iterator[Text]:
    """Two rows, as on the sheet, with brackets around the stops in use."""
    for skills in zip(*SLIDERS, strict=True):
        row = Text()
        for skill, chosen in zip(skills, who.stops, strict=True):
            row.append(f"{current_language().labels[skill]:<6}")
            for stop, value in enumerate(getattr(who.sheet, skill)):
                row.append(*((f"[{value}]", "bold") if stop == chosen else (f"{value:^3}", "dim")))
            row.pad_right(-len(row) % 20)
        yield row[:-1]


def team(view: GameView, texts: Sequence[TeamRowText]) -> Iterator[RenderableType]:
    """For each investigator a row of numbers, and under it all that they hold."""
    labels = current_language().labels
    key = f"  (* {labels['first_player']})"
    yield Text(f"{key:<{2 + _NAME_WIDTH + _PLACE_WIDTH}}{labels['columns']}", "dim")
    for who, said in zip(view.investigators, texts, strict=True):
        deciding = view.question and view.question.who.seat == who.seat
        row = Text("*" if who.seat == view.first_player else " ")
        row.append(f" {who.name} ", "bold cyan" if deciding else "bold")
        if who.devoured:
            yield row + Text(labels["devoured"], "red")
            continue
        row.pad_right(max(0, 2 + _NAME_WIDTH - row.cell_len))
        row.append(said.place)
        row.pad_right(max(0, 2 + _NAME_WIDTH + _PLACE_WIDTH - row.cell_len))
        yield row + _numbers(who)
        parts = Text(said.states, "yellow"), Text(said.cards, "dim"), Text(said.trophies, "dim")
        if holdings := Text("; ").join(part for part in parts if part):
            yield Padding(holdings, (0, 0, 0, 4))


def _numbers(who: Investigator) -> Text:
    return Text.assemble(
        *(" ", _gauge(who.sanity, who.max_sanity, "blue")),
        *("  ", _gauge(who.stamina, who.max_stamina, "red")),
        (f"{f'${who.money}':>5}", "yellow"),
        (f"{who.clues:>6} ", "green"),
        "".join(f"{getattr(who, skill):>3}" for skill in SKILLS),
    )


def _gauge(level: int, most: int, color: str) -> Text:
    return Text(f"{level}/{most}", f"bold {color}" if level <= 1 else color)
