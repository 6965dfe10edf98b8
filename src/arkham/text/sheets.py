"""What an investigator's sheet and their row of the team say."""

from typing import NamedTuple

from arkham.languages import ability_name_of, name_of, say
from arkham.model.components import Content
from arkham.model.state import HeldCard, Investigator
from arkham.text.context import Context
from arkham.text.descriptions.abilities import ability_texts
from arkham.text.descriptions.components import card_text
from arkham.text.phrases import clues, commas, dollars, joined, tally, tokens, with_note


class SheetText(NamedTuple):
    place: str
    means: str  # money, clues and focus
    ability: tuple[str, str]  # its name, and what it does
    trophies: str
    cards: tuple[tuple[str, str, str], ...]  # the name, state and rules of each


class TeamRowText(NamedTuple):
    place: str
    states: str
    cards: str
    trophies: str


def sheet_text(who: Investigator, content: Content) -> SheetText:
    context, sheet = Context(content), who.sheet
    used = say("(Used this turn.)") if who.ability_used else ""
    ability = joined([*ability_texts(sheet.abilities, context, on_card=False), used])
    return SheetText(
        commas(_place(who, context), _states(who, context)),
        commas(dollars(who.money), clues(who.clues), say("focus {focus}", focus=sheet.focus)),
        (ability_name_of(sheet) or say("Ability"), ability),
        _trophies(who, context),
        tuple((name_of(it), card_state(it), card_text(it.card, context)) for it in who.cards),
    )


def team_row(who: Investigator, context: Context) -> TeamRowText:
    cards = tally(with_note(name_of(held), card_state(held)) for held in who.cards)
    trophies = _trophies(who, context)
    trophies = trophies and say("trophies: {trophies}", trophies=trophies)
    return TeamRowText(_place(who, context), _states(who, context), cards, trophies)


def card_state(held: HeldCard) -> str:
    return commas(say("exhausted") * held.exhausted, tokens(held.tokens) if held.tokens else "")


def _place(who: Investigator, context: Context) -> str:
    return f"{context.name(who.place)} {who.area}" if who.area else context.name(who.place)


def _states(who: Investigator, context: Context) -> str:
    return commas(
        say("devoured", who=who) if who.devoured else "",
        say("delayed", who=who) if who.delayed else "",
        say("has explored the gate") if who.explored else "",
        say("loses the next turn") if who.loses_turn else "",
        say("out for this turn") if who.absent else "",
        *(
            say(
                "{dice:+} to checks this turn ({source})", dice=dice, source=context.source_name(by)
            )
            for by, dice in who.boosts
        ),
    )


def _trophies(who: Investigator, context: Context) -> str:
    gates = (say("gate to {world}", world=context.piece(world)) for world in who.gate_trophies)
    return commas(tally(gates), context.tally(who.monster_trophies))
