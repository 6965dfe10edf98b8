"""Sheets, cards, monsters and the other components, each in a frame."""

from arkham.display.notebook.markup import (
    Html,
    colored,
    faint,
    framed,
    joined,
    labelled,
    paragraph,
    table,
    tag,
    title,
)
from arkham.languages import name_of, occupation_of
from arkham.model.components import AncientOne, Content, MonsterKind, Mythos, Sheet
from arkham.model.state import Gate, Investigator, Monster
from arkham.model.terms import SLIDERS, Skill
from arkham.text.board import sheet_text
from arkham.text.captions import caption
from arkham.text.labels import label_text
from arkham.text.notebook import component_text


def investigator(who: Investigator, content: Content) -> Html:
    said = sheet_text(who, content)
    sanity, stamina = health(who)
    has = joined([label_text("sanity"), " ", sanity, f", {label_text('stamina')} ", stamina, ", "])
    cards = (
        (name, joined([colored(state and f"({state})", "yellow"), rules], " "))
        for name, state, rules in said.cards
    )
    return framed(
        title(name_of(who), occupation_of(who.sheet)),
        paragraph(f"{said.place} ·", joined([has, said.means])),
        _sliders(who.sheet, who.stops),
        labelled([said.ability, *cards, (label_text("trophies"), said.trophies)]),
    )


def health(who: Investigator) -> tuple[Html, Html]:
    """Sanity and stamina. The last point is bold."""
    return (
        colored(f"{who.sanity}/{who.max_sanity}", "blue", "strong" if who.sanity <= 1 else "span"),
        colored(
            f"{who.stamina}/{who.max_stamina}", "red", "strong" if who.stamina <= 1 else "span"
        ),
    )


def component(thing: object, content: Content) -> Html:
    said = component_text(thing, content)
    numbers = dict(said.numbers)
    return framed(
        title(caption(thing, content), said.kind),
        table([[*numbers.values()]], "c" * len(numbers), [*numbers]) if numbers else "",
        _sliders(thing, (None,) * len(SLIDERS)) if isinstance(thing, Sheet) else "",
        *map(paragraph, said.rules),
        labelled(said.entries),
        color=_color(thing),
    )


def _color(thing: object) -> str:
    match thing:
        case Monster() | MonsterKind():
            return "red"
        case AncientOne() | Mythos() | Gate():
            return "magenta"
        case Sheet():
            return "blue"
    return "yellow"


def _sliders(sheet: Sheet, stops: tuple[int | None, ...]) -> Html:
    """Two rows, as on the sheet, with brackets around the stops in use."""

    def cells(skill: Skill, chosen: int | None) -> tuple[str, Html]:
        values = (
            tag("strong", f"[{value}]") if stop == chosen else faint(str(value))
            for stop, value in enumerate(getattr(sheet, skill))
        )
        return label_text(skill), joined(values, " ")

    rows = (
        [cell for skill, chosen in zip(skills, stops, strict=True) for cell in cells(skill, chosen)]
        for skills in zip(*SLIDERS, strict=True)
    )
    return table(rows, "hc" * len(SLIDERS))
