"""The value of a visit to a shop: the best of the cards that may be on offer."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from attrs import frozen

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.battle_forecast import LORE_SLIDER
from arkham.bots.heuristic.evaluation import TYPICAL_STOPS, Evaluation, cached
from arkham.bots.heuristic.values.card_values import (
    card_value,
    cards_gone,
    drawn_value,
    held_weapons,
    weapons_value,
)
from arkham.bots.heuristic.values.effect_values import value_rule
from arkham.bots.heuristic.weapon_dice import Weapons, weapon_dice
from arkham.engine.queries import cards_to_deal
from arkham.model import effects as fx
from arkham.model.components import Card


class _Ware(NamedTuple):
    card: Card
    value: float  # the card's value, leaving the final battle aside
    battle_dice: float  # the dice that it adds in the final battle to the weapons held


@frozen(eq=False)  # hashed by identity, which is quick
class _Stock:
    wares: list[_Ware]  # in the order of `_best_first`


@value_rule(fx.Buy)
def _buy(evaluation: Evaluation, buy: fx.Buy, result: int) -> float:
    if evaluation.is_typical:
        return drawn_value(evaluation, buy.deck) / 2
    return shopping_value(evaluation, buy, evaluation.who.money - evaluation.interest_due)


@cached
def shopping_value(evaluation: Evaluation, buy: fx.Buy, money: int) -> float:
    """The value of a visit to a shop, with this much money to spend."""
    game, who, typical = evaluation.game, evaluation.who, evaluation.typical
    budget = min((money - buy.surcharge) * (2 if buy.half_price else 1), weights.ENOUGH_MONEY)
    if budget < _lowest_price(typical, buy.deck):
        return 0
    best = _best_first(typical, buy.deck)[0]
    # With money for a second card the investigator can stay, and shop again.
    wealth = min(1, max(0, money / weights.ENOUGH_MONEY - 0.5))
    visits = weights.SHOPPING + weights.SECOND_VISIT * wealth
    return visits * _best_purchase(
        _stock(typical, buy.deck, held_weapons(evaluation), game.ancient_one.defenses),
        len(cards_to_deal(game, who, buy.deck, evaluation.expected(buy.count))),
        budget,
        round(evaluation.battle.weapon_die * 2) / 2,  # rounded, so that it is often cached
        cards_gone(evaluation).count(best.id),
    )


@cached
def _best_first(typical: Evaluation, deck: str) -> list[Card]:
    """The cards of a deck, from the most valuable to the least."""
    cards = [card for card in typical.game.content.cards.values() if card.deck == deck]
    return sorted(cards, key=lambda card: -card_value(typical, card))


@cached
def _lowest_price(typical: Evaluation, deck: str) -> float:
    return min((card.price for card in _best_first(typical, deck)), default=inf)


@cached
def _plain_values(typical: Evaluation, deck: str) -> list[tuple[Card, float, float]]:
    """Each card of a deck, with its value and the part of that which comes from being a weapon."""
    cards = _best_first(typical, deck)
    return [(it, card_value(typical, it), weapons_value(typical, (it,))) for it in cards]


@lru_cache(maxsize=256)
def _stock(typical: Evaluation, deck: str, weapons: Weapons, defenses: tuple[str, ...]) -> _Stock:
    """What each card of a deck is worth to an investigator who already holds these weapons."""
    lore = typical.who.sheet.lore[TYPICAL_STOPS[LORE_SLIDER]]
    held_value = weapons_value(typical, weapons)
    held_dice = weapon_dice(weapons, defenses, lore, True)

    def ware(card: Card, value: float, alone: float) -> _Ware:
        if not card.wield:
            return _Ware(card, value, 0)
        together = (*weapons, card)
        value += weapons_value(typical, together) - held_value - alone
        return _Ware(card, value, weapon_dice(together, defenses, lore, True) - held_dice)

    return _Stock([ware(*it) for it in _plain_values(typical, deck)])


@lru_cache(maxsize=1024)
def _best_purchase(stock: _Stock, seen: int, budget: int, battle_die: float, gone: int) -> float:
    """The expected profit of buying the best of `seen` cards.

    `gone` is the number of copies of the deck's best card that are held or back in the box.
    """
    profits, total = [], 0
    for rank, (card, value, battle_dice) in enumerate(stock.wares):
        copies = max(0, (card.count or 1) - (0 if rank else gone))
        profit = value + battle_die * battle_dice - card.price * weights.DOLLAR
        total += copies
        if profit > 0 and card.price <= budget:
            profits.append((profit, copies))
    expectation, left = 0.0, total
    for profit, copies in sorted(profits, reverse=True) if total else ():
        expectation += profit * ((left / total) ** seen - ((left - copies) / total) ** seen)
        left -= copies
    return expectation
