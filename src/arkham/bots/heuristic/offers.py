"""Answers to what encounters and shops offer, and to what they take."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.cards import gain_worth, held_worth
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.questions import offer_worth, rates
from arkham.bots.heuristic.worth import amount_worth, price_of, worth
from arkham.engine.queries import effective_monster, question
from arkham.model import effects as fx
from arkham.model.state import tasks
from arkham.model.state.actions import Action
from arkham.model.state.details import AbilityUse, BottomCard, Dollars, Seat
from arkham.model.state.pieces import HeldCard


@rates(fx.May, fx.Pay)
def _accept_or_not(outlook: Outlook, offer: fx.May | fx.Pay, choice: Action) -> float:
    result = question(outlook.game).result
    if choice.verb == "pass":
        return worth(outlook, offer.otherwise, result)
    price = price_of(outlook, offer.cost) if isinstance(offer, fx.Pay) else 0
    return worth(outlook, choice.detail_as(fx.Effect), result) - price


@rates(fx.PickAmount)
def _amount(outlook: Outlook, offer: fx.PickAmount, choice: Action) -> float:
    return amount_worth(outlook, offer, int(choice.args[0])) if choice.args else 0


@rates(fx.ChosenInvestigator)
def _beneficiary(outlook: Outlook, effect: fx.ChosenInvestigator, choice: Action) -> float:
    game = outlook.game
    return worth(Outlook(game, game.investigators[choice.detail_as(Seat).seat]), effect.effect)


@rates(tasks.Encountering)
def _redraw(outlook: Outlook, step: tasks.Encountering, choice: Action) -> float:
    if choice.verb == "pass":
        return worth(outlook, outlook.game.content.encounter(step.entry, step.number))
    return offer_worth(outlook, choice.detail_as(AbilityUse), 0)


@rates(tasks.Keeping, tasks.Shopping, fx.Search)
def _card_to_get(outlook: Outlook, step: fx.Step, choice: Action) -> float:
    if not choice.args:
        return 0
    price = choice.detail.amount if isinstance(choice.detail, Dollars) else 0
    return gain_worth(outlook, outlook.game.content.cards[choice.args[0]]) + outlook.money_worth(
        -price
    )


@rates(tasks.Dealing)
def _top_or_bottom(outlook: Outlook, dealing: tasks.Dealing, choice: Action) -> float:
    if not choice.detail:
        return weights.DRAWN[dealing.decks[0]]
    return gain_worth(outlook, outlook.game.content.cards[choice.detail_as(BottomCard).card])


@rates(tasks.Discarding)
def _card_to_lose(outlook: Outlook, step: tasks.Discarding, choice: Action) -> float:
    return -held_worth(outlook, choice.detail_as(HeldCard).card)


@rates(fx.Sell)
def _card_to_sell(outlook: Outlook, sale: fx.Sell, choice: Action) -> float:
    if not choice.detail:
        return 0
    card = choice.detail_as(HeldCard).card
    return outlook.money_worth(sale.times * card.price) - held_worth(outlook, card)


@rates(tasks.SpendClues)
def _clue_or_card(outlook: Outlook, step: tasks.SpendClues, choice: Action) -> float:
    return choice.verb == "use"


@rates(tasks.SpendTrophies)
def _trophy_to_spend(outlook: Outlook, spending: tasks.SpendTrophies, choice: Action) -> float:
    """No change is given, so the toughest that is not too tough goes first."""
    if spending.what == "gates":
        return 0
    toughness = effective_monster(outlook.game, choice.args[0]).toughness
    fits = spending.what == "toughness" and toughness <= spending.count
    return toughness if fits else -toughness
