"""An investigator's sheet, and the cards, monsters and other components of the box."""

from collections.abc import Sequence

from rich.text import Text

from arkham.display.blocks import (
    Block,
    Fitted,
    Flow,
    Frame,
    Heading,
    Indented,
    Line,
    Table,
    joined_lines,
    labelled,
)
from arkham.display.terminal import WIDTH
from arkham.languages import name_of, occupation_of
from arkham.model.components import AncientOne, Content, MonsterKind, Mythos, Sheet
from arkham.model.state import Gate, Investigator, Monster
from arkham.model.terms import SLIDERS, Skill
from arkham.text.board import sheet_text
from arkham.text.captions import caption, component_text
from arkham.text.describe import describe
from arkham.text.labels import label_text


def investigator(who: Investigator, content: Content) -> Block:
    """An investigator's sheet, with all that they hold."""
    said, (sanity, stamina) = sheet_text(who, content), health(who)
    means = Text.assemble(
        *(f"{label_text('sanity')} ", sanity, f", {label_text('stamina')} ", stamina),
        f", {said.means}",
    )
    cards = (
        (name, joined_lines([Text(state and f"({state})", "yellow"), rules]))
        for name, state, rules in said.cards
    )
    parts: Block = [
        Heading(name_of(who), occupation_of(who.sheet)),
        Flow([Text(said.place), means], " | "),
        _sliders(who.sheet, who.stops),
        labelled([said.ability, (label_text("trophies"), said.trophies), *cards]),
    ]
    return Frame(parts, "blue")


def health(who: Investigator) -> tuple[Text, Text]:
    """An investigator's sanity and stamina, each out of its maximum, and bold at the last point."""

    def gauge(level: int, most: int, color: str) -> Text:
        return Text(f"{level}/{most}", f"bold {color}" if level <= 1 else color)

    return gauge(who.sanity, who.max_sanity, "blue"), gauge(who.stamina, who.max_stamina, "red")


def component(thing: object, content: Content, in_force: bool = False) -> Block:
    """A component's name and what it does. With `in_force`, a monster has its game's numbers.

    A terminal has its description, and a notebook has the same in parts, with numbers in a table.
    """
    piece = thing.kind if in_force and isinstance(thing, Monster) else thing
    title = caption(thing, content)

    def in_parts() -> Block:
        said = component_text(piece, content)
        numbers = dict(said.numbers)
        return [
            Heading(title, said.kind),
            Table([[*numbers.values()]], "c" * len(numbers), [*numbers]) if numbers else "",
            _sliders(thing, (None,) * len(SLIDERS)) if isinstance(thing, Sheet) else "",
            *said.rules,
            labelled(said.entries),
        ]

    inside = Fitted(lambda _: [Heading(title), Indented(describe(piece, content), 2)], in_parts)
    return Frame(inside, _color(thing))


def _color(thing: object) -> str:
    match thing:
        case Monster() | MonsterKind():
            return "red"
        case AncientOne() | Mythos() | Gate():
            return "magenta"
        case Sheet():
            return "blue"
    return "yellow"


def _sliders(sheet: Sheet, stops: Sequence[int | None]) -> Block:
    """Each skill above the other on its slider, as on the sheet. Brackets mark the stops in use."""

    def cells(skill: Skill, chosen: int | None) -> tuple[Line, Line]:
        values = (
            (f"[{value}]", "bold") if stop == chosen else (f"{value:^3}", "dim")
            for stop, value in enumerate(getattr(sheet, skill))
        )
        return label_text(skill), Text.assemble(*values)

    pairs = [[cells(it, stop) for it in pair] for pair, stop in zip(SLIDERS, stops, strict=True)]
    across = [[cell for skill in row for cell in skill] for row in zip(*pairs, strict=True)]
    wide = Table(across, "hl" * len(SLIDERS))
    narrow = Table([skill for pair in pairs for skill in pair], "hl")
    return Fitted(lambda width: wide if width >= WIDTH else narrow, lambda: wide)
