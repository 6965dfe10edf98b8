"""Answers about trading: each card goes to whoever makes more of it."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.cards import card_worth, held_worth
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.questions import rates
from arkham.model.components.kinds import Card
from arkham.model.state.actions import Action
from arkham.model.state.details import Dollars, Seat
from arkham.model.state.pieces import HeldCard
from arkham.model.state.tasks import Trading

_SHOPPING_MONEY = 5  # enough for a good card
_LAST_ROUND = 2  # of the final battle, in which he still looks for trades


def _gift_worth(giver: Outlook, receiver: Outlook, card: Card) -> float:
    return card_worth(receiver, card) - held_worth(giver, card) - weights.FAIR_TRADE


def _money_due(giver: Outlook, receiver: Outlook) -> int:
    """Money goes to one who has run out, or is pooled so that the richer of the two can shop."""
    has, other_has = giver.who.money, receiver.who.money
    if giver.game.awakened_by or has <= weights.RESERVE:
        return 0
    if other_has < weights.RESERVE and has >= weights.RESERVE + _SHOPPING_MONEY:
        return max(weights.RESERVE, has - weights.PLENTY)
    spare = has - weights.RESERVE
    richer = (other_has, receiver.who.seat) > (has, giver.who.seat)
    return spare if richer and other_has < _SHOPPING_MONEY <= other_has + spare else 0


def _has_gift(giver: Outlook, receiver: Outlook, trades: tuple[tuple[int, str], ...]) -> bool:
    cards = [held.card for held in giver.who.cards if held.card.item]
    unmoved = (card for card in cards if (giver.who.seat, card.id) not in trades)
    return any(_gift_worth(giver, receiver, card) > 0 for card in unmoved)


def good_trade(outlook: Outlook) -> Action | None:
    """A partner with whom something is worth handing over, one way or the other."""
    game, trades = outlook.game, outlook.who.trades
    for option in game.options if game.round <= _LAST_ROUND else ():
        if option.verb == "trade":
            partner = Outlook(game, game.investigators[option.detail_as(Seat).seat])
            ways = ((outlook, partner), (partner, outlook))
            if any(_money_due(*way) or _has_gift(*way, trades) for way in ways):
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
    return weights.FAIR_TRADE if gift.detail == Dollars(_money_due(giver, receiver)) else -1
