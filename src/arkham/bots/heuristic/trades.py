"""Answers about trading: each card goes to whoever makes more of it."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.cards import card_worth, held_worth
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.questions import rates
from arkham.model.actions import Action
from arkham.model.components import Card
from arkham.model.pieces import HeldCard
from arkham.model.tasks import Trading

_POCKET_MONEY = 2  # enough for a treatment
_SHOPPING_MONEY = 5


def _gift_worth(giver: Outlook, receiver: Outlook, card: Card) -> float:
    return card_worth(receiver, card) - held_worth(giver, card) - weights.FAIR_TRADE


def _money_due(giver: Outlook, receiver: Outlook) -> int:
    """Small sums are pooled with the richer of the two, so that one of them can shop."""
    poor, rich = giver.who, receiver.who
    if giver.game.awakened_by or poor.area or (poor.money, poor.seat) > (rich.money, rich.seat):
        return 0
    pooled = poor.money + rich.money >= _SHOPPING_MONEY > poor.money
    return poor.money if pooled and rich.money < _SHOPPING_MONEY else 0


def good_trade(outlook: Outlook) -> Action | None:
    """A partner with whom something is worth handing over, one way or the other."""
    game, who = outlook.game, outlook.who
    for option in game.options:
        if option.verb == "trade" and (game.round <= 2):
            partner = Outlook(game, game.investigators[option.detail])
            for giver, receiver in ((outlook, partner), (partner, outlook)):
                if _money_due(giver, receiver) or any(
                    held.card.item
                    and (giver.who.seat, held.card.id) not in who.trades
                    and _gift_worth(giver, receiver, held.card) > 0
                    for held in giver.who.cards
                ):
                    return option
    return None


@rates(Trading)
def _gift(outlook: Outlook, trading: Trading, gift: Action) -> float:
    if gift.verb == "pass":
        return 0
    partner = Outlook(outlook.game, outlook.game.investigators[trading.partner])
    giver, receiver = (outlook, partner) if gift.verb == "give" else (partner, outlook)
    if isinstance(gift.detail, HeldCard):
        return _gift_worth(giver, receiver, gift.detail.card)
    return weights.FAIR_TRADE if gift.detail == _money_due(giver, receiver) else -1
