"""The registry of which function answers which question, and the default answer for the rest."""

from collections.abc import Callable
from typing import Any, TypeVar

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.values.card_values import card_value
from arkham.bots.heuristic.values.effect_values import use_value, value_of
from arkham.engine.queries import question
from arkham.model.effects import Effect, Step
from arkham.model.state import AbilityUse, Action, Game

S = TypeVar("S", bound=Step)
Answer = Callable[[Evaluation, S], Action]
Rating = Callable[[Evaluation, S, Action], float]

_ANSWERS: dict[type[Step], Answer[Any]] = {}
_RATINGS: dict[type[Step], Rating[Any]] = {}


def answers(*kinds: type[S]) -> Callable[[Answer[S]], Answer[S]]:
    """Register a function that picks the action when these kinds of step ask."""

    def register(answer: Answer[S]) -> Answer[S]:
        _ANSWERS.update(dict.fromkeys(kinds, answer))
        return answer

    return register


def rates(*kinds: type[Step]) -> Callable[[Rating[S]], Rating[S]]:
    """Register a function that rates each action when these kinds of step ask.

    The action with the highest rating is picked, and the first of them if several tie.
    """

    def register(rating: Rating[S]) -> Rating[S]:
        _RATINGS.update(dict.fromkeys(kinds, rating))
        return rating

    return register


def best_action(game: Game) -> Action:
    """The action that the bot takes at the game's question."""
    step, who, _, _ = question(game)
    evaluation = Evaluation(game, who)
    if answer := _ANSWERS.get(type(step)):
        return answer(evaluation, step)
    if rating := _RATINGS.get(type(step)):
        return max(game.options, key=lambda action: rating(evaluation, step, action))
    return max(game.options, key=lambda action: action_value(evaluation, action))


def ability_value(evaluation: Evaluation, ability: AbilityUse, gain: float | None = None) -> float:
    """What a `use` action gains, less its costs and the card that it uses up."""
    use, value = ability.use, use_value(evaluation, ability.use, gain)
    card = evaluation.game.content.cards.get(ability.source)
    if card and (use.wear or use.spend in ("discard", "box")):
        value -= weights.USED_LATER * card_value(evaluation, card, held=True) / (use.wear or 1)
    return value


def action_value(evaluation: Evaluation, action: Action) -> float:
    """The value of the ability or the effect that an action stands for, or else 0."""
    if isinstance(action.detail, AbilityUse):
        return ability_value(evaluation, action.detail)
    return value_of(evaluation, action.detail) if isinstance(action.detail, Effect) else 0
