"""Answers about what to accept, keep, buy, trade or give up."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.answers.dispatch import ability_value, rates
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.values.card_values import card_value, drawn_value, gain_value
from arkham.bots.heuristic.values.effect_values import amount_value, price_of, value_of
from arkham.engine.queries import effective_monster, question
from arkham.model import effects as fx
from arkham.model.components import Card
from arkham.model.state import AbilityUse, Action, BottomCard, Dollars, HeldCard, Seat, tasks
from arkham.model.state.tasks import Trading


@rates(fx.May, fx.Pay)
def _accept_or_not(evaluation: Evaluation, offer: fx.May | fx.Pay, choice: Action) -> float:
    result = question(evaluation.game).result
    if choice.verb == "pass":
        return value_of(evaluation, offer.otherwise, result)
    price = price_of(evaluation, offer.cost) if isinstance(offer, fx.Pay) else 0
    return value_of(evaluation, choice.detail_as(fx.Effect), result) - price


@rates(fx.PickAmount)
def _amount(evaluation: Evaluation, pick: fx.PickAmount, choice: Action) -> float:
    return amount_value(evaluation, pick, int(choice.args[0])) if choice.args else 0


@rates(fx.ChosenInvestigator)
def _investigator(evaluation: Evaluation, step: fx.ChosenInvestigator, choice: Action) -> float:
    result = question(evaluation.game).result
    return value_of(evaluation.for_seat(choice.detail_as(Seat).seat), step.effect, result)


@rates(tasks.Encountering)
def _redraw_or_not(evaluation: Evaluation, step: tasks.Encountering, choice: Action) -> float:
    if isinstance(choice.detail, AbilityUse):
        return ability_value(evaluation, choice.detail, 0)
    return value_of(evaluation, evaluation.game.content.encounter(step.entry, step.number))


@rates(tasks.Keeping, tasks.Shopping, fx.Search)
def _card_to_get(evaluation: Evaluation, step: fx.Step, choice: Action) -> float:
    if not choice.args:
        return 0
    price = choice.detail.amount if isinstance(choice.detail, Dollars) else 0
    return gain_value(evaluation, choice.args[0]) + evaluation.money_value(-price)


@rates(tasks.Dealing)
def _top_or_bottom(evaluation: Evaluation, dealing: tasks.Dealing, choice: Action) -> float:
    if isinstance(choice.detail, BottomCard):
        return gain_value(evaluation, choice.detail.card)
    return drawn_value(evaluation, dealing.decks[0])


@rates(tasks.Discarding, fx.Sell)
def _card_to_give_up(evaluation: Evaluation, step: fx.Step, choice: Action) -> float:
    if not isinstance(choice.detail, HeldCard):
        return 0
    card = choice.detail.card
    income = evaluation.money_value(step.times * card.price) if isinstance(step, fx.Sell) else 0
    return income - card_value(evaluation, card, held=True)


@rates(tasks.SpendClues)
def _clue_or_card(evaluation: Evaluation, step: tasks.SpendClues, choice: Action) -> float:
    """A card that counts as a clue is spent before a clue token."""
    return choice.verb == "use"


@rates(tasks.SpendTrophies)
def _trophy_to_spend(evaluation: Evaluation, step: tasks.SpendTrophies, choice: Action) -> float:
    """No change is given, so the toughest trophy that does not overpay goes first."""
    if choice.args[0] not in evaluation.game.content.monsters:  # a gate trophy goes last
        return -weights.VICTORY
    toughness = effective_monster(evaluation.game, choice.args[0]).toughness
    return toughness if step.what == "toughness" and toughness <= step.count else -toughness


def _gift_value(giver: Evaluation, taker: Evaluation, card: Card) -> float:
    return card_value(taker, card) - card_value(giver, card, held=True) - weights.LEAST_TRADE_GAIN


def _money_to_give(giver: Evaluation, taker: Evaluation) -> int:
    """The dollars worth giving: to a teammate who has run out, or to let the richer one shop."""
    has, other_has = giver.who.money, taker.who.money
    if giver.game.awakened_by or has <= weights.RESERVE:
        return 0
    if other_has < weights.RESERVE and has >= weights.RESERVE + weights.SHOPPING_MONEY:
        return max(weights.RESERVE, has - weights.ENOUGH_MONEY)
    spare = has - weights.RESERVE
    richer = (other_has, taker.who.seat) > (has, giver.who.seat)
    return spare if richer and other_has < weights.SHOPPING_MONEY <= other_has + spare else 0


def _has_gift(giver: Evaluation, taker: Evaluation, trades: tuple[tuple[int, str], ...]) -> bool:
    """True if the giver has an item, not among these `trades`, that the taker needs more."""
    cards = [held.card for held in giver.who.cards if held.card.item]
    if giver.game.awakened_by:
        cards = [card for card in cards if card.wield]
    untraded = (card for card in cards if (giver.who.seat, card.id) not in trades)
    return any(_gift_value(giver, taker, card) > 0 for card in untraded)


def good_trade(evaluation: Evaluation) -> Action | None:
    """A `trade` action with a partner for whom, or from whom, there is a gift worth making."""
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
