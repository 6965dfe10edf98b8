"""What an investigator's sheet and their row of the team say."""

from arkham.model.components import Content
from arkham.model.state import HeldCard, Investigator
from arkham.text.english.context import Context
from arkham.text.english.descriptions.abilities import ability_texts
from arkham.text.english.descriptions.components import card_text
from arkham.text.english.grammar import commas, counted, joined, tally, with_note
from arkham.text.language import SheetText, TeamRowText


def sheet_text(who: Investigator, content: Content) -> SheetText:
    context, sheet = Context(content), who.sheet
    ability = joined(ability_texts(sheet.abilities, context, on_card=False))
    return SheetText(
        commas(_place(who, context), _states(who, context)),
        f"${who.money}, {counted(who.clues, 'clue')}, focus {sheet.focus}",
        (sheet.ability_name or "Ability", ability + " (Used this turn.)" * who.ability_used),
        _trophies(who, context),
        tuple((it.name, _card_state(it), card_text(it.card, context)) for it in who.cards),
    )


def team_row(who: Investigator, context: Context) -> TeamRowText:
    cards = tally(with_note(held.name, _card_state(held)) for held in who.cards)
    trophies = _trophies(who, context)
    return TeamRowText(
        _place(who, context), _states(who, context), cards, trophies and f"trophies: {trophies}"
    )


def _card_state(held: HeldCard) -> str:
    return commas("exhausted" * held.exhausted, counted(held.tokens, "token") * (held.tokens > 0))


def _place(who: Investigator, context: Context) -> str:
    return f"{context.name(who.place)} {who.area}" if who.area else context.name(who.place)


def _states(who: Investigator, context: Context) -> str:
    return commas(
        "devoured" * who.devoured,
        "delayed" * who.delayed,
        "has explored the gate" * who.explored,
        "loses the next turn" * who.loses_turn,
        "out for this turn" * who.absent,
        *(f"{dice:+} to checks this turn ({context.source_name(by)})" for by, dice in who.boosts),
    )


def _trophies(who: Investigator, context: Context) -> str:
    gates = (f"gate to {context.name(world)}" for world in who.gate_trophies)
    return commas(tally(gates), context.tally(who.monster_trophies))
