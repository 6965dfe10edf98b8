"""Answers about what to accept, keep or buy in encounters and shops, and what to pay with."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.answers.dispatch import ability_value, rates
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.values.card_values import card_value, gain_value
from arkham.bots.heuristic.values.effect_values import amount_value, price_of, value_of
from arkham.engine.queries import effective_monster, question
from arkham.model import effects as fx
from arkham.model.state import AbilityUse, Action, BottomCard, Dollars, HeldCard, Seat, tasks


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
    return value_of(evaluation.for_seat(choice.detail_as(Seat).seat), step.effect)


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
    return weights.DRAWN[dealing.decks[0]]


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
    if step.what == "gates":
        return 0
    toughness = effective_monster(evaluation.game, choice.args[0]).toughness
    return toughness if step.what == "toughness" and toughness <= step.count else -toughness
