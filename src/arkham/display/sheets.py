"""An investigator's sheet."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from arkham.display.text_rows import WIDTH, labelled
from arkham.model.components import Content
from arkham.model.state import Investigator
from arkham.model.terms import SLIDERS, Skill
from arkham.text.labels import label_text
from arkham.text.sheets import sheet_text


def sheet(who: Investigator, content: Content, width: int = WIDTH) -> RenderableType:
    said = sheet_text(who, content)
    occupation = who.sheet.occupation
    health = Text.assemble(
        *(f"{label_text('sanity')} ", gauge(who.sanity, who.max_sanity, "blue")),
        *(f", {label_text('stamina')} ", gauge(who.stamina, who.max_stamina, "red")),
        f", {said.means}",
    )
    rows: list[tuple[str, str | Text]] = [
        (label_text("place"), said.place),
        (label_text("has"), health),
        (label_text("sliders"), Text("\n").join(_sliders(who, width))),
        said.ability,
        (label_text("trophies"), said.trophies),
    ]
    for name, state, rules in said.cards:
        rows.append((name, Text.assemble((state and f"({state}) ", "yellow"), rules)))
    title = Text.assemble((who.name, "bold"), occupation and f", {occupation}")
    return Group(title, labelled(rows))


def _sliders(who: Investigator, width: int) -> Iterator[Text]:
    """Each skill above the other on its slider, as on the sheet. Brackets mark the stops in use."""
    pairs = [
        [_stops(who, skill, chosen) for skill in pair]
        for pair, chosen in zip(SLIDERS, who.stops, strict=True)
    ]
    if width < WIDTH:
        return (row for pair in pairs for row in pair)
    return (Text("  ").join(row) for row in zip(*pairs, strict=True))


def _stops(who: Investigator, skill: Skill, chosen: int) -> Text:
    row = Text(f"{label_text(skill):<6}")
    for stop, value in enumerate(getattr(who.sheet, skill)):
        row.append(*((f"[{value}]", "bold") if stop == chosen else (f"{value:^3}", "dim")))
    return row


def gauge(level: int, most: int, color: str) -> Text:
    return Text(f"{level}/{most}", f"bold {color}" if level <= 1 else color)
