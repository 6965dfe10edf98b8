"""An investigator's sheet."""

from rich.console import Group, RenderableType
from rich.text import Text

from arkham.display.text_rows import LABELS_WIDTH, WIDTH, labelled
from arkham.languages import name_of, occupation_of
from arkham.model.components import Content
from arkham.model.state import Investigator
from arkham.model.terms import SKILLS, SLIDERS, Skill
from arkham.text.board import sheet_text
from arkham.text.labels import label_text


def sheet(who: Investigator, content: Content, width: int = WIDTH) -> RenderableType:
    said = sheet_text(who, content)
    occupation = occupation_of(who.sheet)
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
    title = Text.assemble((name_of(who), "bold"), occupation and f", {occupation}")
    return Group(title, labelled(rows))


def _sliders(who: Investigator, width: int) -> list[Text]:
    """Each skill above the other on its slider, as on the sheet. Brackets mark the stops in use."""
    longest = max(len(label_text(skill)) for skill in SKILLS)
    pairs = [
        [_stops(who, skill, chosen, longest + 1) for skill in pair]
        for pair, chosen in zip(SLIDERS, who.stops, strict=True)
    ]
    side_by_side = [Text("  ").join(row) for row in zip(*pairs, strict=True)]
    if width < WIDTH or side_by_side[0].cell_len > width - LABELS_WIDTH:
        return [row for pair in pairs for row in pair]
    return side_by_side


def _stops(who: Investigator, skill: Skill, chosen: int, indent: int) -> Text:
    row = Text(label_text(skill).ljust(indent))
    for stop, value in enumerate(getattr(who.sheet, skill)):
        row.append(*((f"[{value}]", "bold") if stop == chosen else (f"{value:^3}", "dim")))
    return row


def gauge(level: int, most: int, color: str) -> Text:
    return Text(f"{level}/{most}", f"bold {color}" if level <= 1 else color)
