"""Answers about trading: each card goes to the investigator who values it more."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.answers.dispatch import rates
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.values.card_values import card_value
from arkham.model.components import Card
from arkham.model.state import Action, Dollars, HeldCard, Seat
from arkham.model.state.tasks import Trading

_SHOPPING_MONEY = 5  # enough for a good card


def _gift_value(giver: Evaluation, taker: Evaluation, card: Card) -> float:
    return card_value(taker, card) - card_value(giver, card, held=True) - weights.LEAST_TRADE_GAIN


def _money_to_give(giver: Evaluation, taker: Evaluation) -> int:
    """Money goes to one who has run out, or is pooled so that the richer of the two can shop."""
    has, other_has = giver.who.money, taker.who.money
    if giver.game.awakened_by or has <= weights.RESERVE:
        return 0
    if other_has < weights.RESERVE and has >= weights.RESERVE + _SHOPPING_MONEY:
        return max(weights.RESERVE, has - weights.ENOUGH_MONEY)
    spare = has - weights.RESERVE
    richer = (other_has, taker.who.seat) > (has, giver.who.seat)
    return spare if richer and other_has < _SHOPPING_MONEY <= other_has + spare else 0


def _has_gift(giver: Evaluation, taker: Evaluation, trades: tuple[tuple[int, str], ...]) -> bool:
    cards = [held.card for held in giver.who.cards if held.card.item]
    if giver.game.awakened_by:
        cards = [card for card in cards if card.wield]
    untraded = (card for card in cards if (giver.who.seat, card.id) not in trades)
    return any(_gift_value(giver, taker, card) > 0 for card in untraded)


def good_trade(evaluation: Evaluation) -> Action | None:
    """The `trade` with a partner to whom, or from whom, something is worth handing over."""
    game, trades = evaluation.game, evaluation.who.trades
    for option in game.options:
        if option.verb == "trade":
            partner = evaluation.for_seat(option.detail_as(Seat).seat)
            ways = ((evaluation, partner), (partner, evaluation))
            if any(_money_to_give(*way) or _has_gift(*way, trades) for way in ways):
                return option
    return None


@rates(Trading)
def _give_or_take(evaluation: Evaluation, trading: Trading, choice: Action) -> float:
    if choice.verb == "pass":
        return 0
    partner = evaluation.for_seat(trading.partner)
    giver, taker = (evaluation, partner) if choice.verb == "give" else (partner, evaluation)
    if isinstance(choice.detail, HeldCard):
        return _gift_value(giver, taker, choice.detail.card)
    right_sum = Dollars(_money_to_give(giver, taker))
    return weights.LEAST_TRADE_GAIN if choice.detail == right_sum else -1
