"""An investigator's sheet, and the whole team at a glance."""

from collections.abc import Iterator
from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from arkham.display.descriptions.abilities import ability_texts
from arkham.display.descriptions.prose import counted, paragraph
from arkham.display.page import labelled
from arkham.display.words import Words, commas, tally
from arkham.model.state.game import Game
from arkham.model.state.investigator import Investigator
from arkham.model.state.pieces import HeldCard
from arkham.model.terms import SKILLS, SLIDERS

_NAME_WIDTH: Final = 16
_PLACE_WIDTH: Final = 23
_HEADINGS: Final = " San  Sta    $ Clues  Sp Sn Fi Wi Lo Lu"


def sheet(who: Investigator, words: Words) -> RenderableType:
    title = Text.assemble(
        (who.name, "bold"), f", {who.sheet.occupation}" * bool(who.sheet.occupation)
    )
    ability = paragraph(ability_texts(who.sheet.abilities, words, on_card=False))
    health = Text.assemble(
        *("sanity ", _gauge(who.sanity, who.max_sanity, "blue")),
        *(", stamina ", _gauge(who.stamina, who.max_stamina, "red")),
        f", ${who.money}, {counted(who.clues, 'clue')}, focus {who.sheet.focus}",
    )
    rows: list[tuple[str, str | Text]] = [
        ("Place", commas(_whereabouts(who, words), *_states(who, words))),
        ("Has", health),
        *zip(("Sliders", ""), _sliders(who), strict=True),
        (who.sheet.ability_name or "Ability", ability + " (Used this turn.)" * who.ability_used),
        ("Trophies", _trophies(who, words)),
        *((held.name, _card_text(held, words)) for held in who.cards),
    ]
    return Group(title, labelled(rows))


def _sliders(who: Investigator) -> Iterator[Text]:
    """Two rows, as on the sheet, with brackets around the stops in use."""
    for skills in zip(*SLIDERS, strict=True):
        row = Text()
        for skill, chosen in zip(skills, who.stops, strict=True):
            row.append(f"{skill.title():<6}")
            for stop, value in enumerate(getattr(who.sheet, skill)):
                row.append(*((f"[{value}]", "bold") if stop == chosen else (f"{value:^3}", "dim")))
            row.pad_right(-len(row) % 20)
        yield row[:-1]


def _card_text(held: HeldCard, words: Words) -> Text:
    state = _card_state(held)
    return Text.assemble((f"({state}) " if state else "", "yellow"), words.card_text(held.card))


def _card_state(held: HeldCard) -> str:
    return commas("exhausted" * held.exhausted, counted(held.tokens, "token") * (held.tokens > 0))


def team(game: Game, words: Words) -> Iterator[RenderableType]:
    """For each a row of numbers, and under it all that they hold."""
    yield Text(f"{'  (* first player)':<{2 + _NAME_WIDTH + _PLACE_WIDTH}}{_HEADINGS}", "dim")
    for who in game.investigators:
        deciding = game.decision is not None and game.decision.investigator == who.id
        row = Text("*" if who.seat == game.first_player else " ")
        row.append(f" {who.name} ", "bold cyan" if deciding else "bold")
        if who.devoured:
            yield row + Text("devoured", "red")
            continue
        row.pad_right(max(0, 2 + _NAME_WIDTH - row.cell_len))
        row.append(_whereabouts(who, words))
        row.pad_right(max(0, 2 + _NAME_WIDTH + _PLACE_WIDTH - row.cell_len))
        yield row + _numbers(who)
        if holdings := _holdings(who, words):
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


def _holdings(who: Investigator, words: Words) -> Text:
    cards = tally(
        f"{held.name} ({state})" if (state := _card_state(held)) else held.name
        for held in who.cards
    )
    trophies = _trophies(who, words)
    parts = [
        Text(commas(*_states(who, words)), "yellow"),
        Text(cards, "dim"),
        Text(trophies and f"trophies: {trophies}", "dim"),
    ]
    return Text("; ").join(part for part in parts if part)


def _whereabouts(who: Investigator, words: Words) -> str:
    return f"{words.name(who.place)} {who.area}" if who.area else words.name(who.place)


def _states(who: Investigator, words: Words) -> list[str]:
    return [
        "devoured" * who.devoured,
        "delayed" * who.delayed,
        "has explored the gate" * who.explored,
        "loses the next turn" * who.loses_turn,
        "out for this turn" * who.absent,
        *(f"{extra:+} to checks this turn ({words.source(by)})" for by, extra in who.boosts),
    ]


def _trophies(who: Investigator, words: Words) -> str:
    gates = (f"gate to {words.name(world)}" for world in who.gate_trophies)
    return commas(tally(gates), words.tally(who.monster_trophies))
