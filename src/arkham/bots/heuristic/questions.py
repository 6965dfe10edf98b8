"""Which function answers which question."""

from collections.abc import Callable
from typing import Any, TypeVar

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.cards import held_worth
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.worth import use_worth, worth
from arkham.model.effects import Effect, Step
from arkham.model.state.actions import Action
from arkham.model.state.details import AbilityUse

S = TypeVar("S", bound=Step)
Answer = Callable[[Outlook, S], Action]
Rating = Callable[[Outlook, S, Action], float]

ANSWERS: dict[type[Step], Answer[Any]] = {}


def answers(*kinds: type[Step]) -> Callable[[Answer[S]], Answer[S]]:
    """Register a function that picks an action."""

    def register(answer: Answer[S]) -> Answer[S]:
        ANSWERS.update(dict.fromkeys(kinds, answer))
        return answer

    return register


def rates(*kinds: type[Step]) -> Callable[[Rating[S]], Rating[S]]:
    """Register a function that rates each action. The first of the best is picked."""

    def register(rating: Rating[S]) -> Rating[S]:
        def answer(outlook: Outlook, step: S) -> Action:
            return max(outlook.game.options, key=lambda action: rating(outlook, step, action))

        answers(*kinds)(answer)
        return rating

    return register


def offer_worth(outlook: Outlook, offer: AbilityUse, gain: float | None = None) -> float:
    """What a `use` gains, less its costs and the card that it uses up."""
    use, net = offer.use, use_worth(outlook, offer.use, gain)
    card = outlook.game.content.cards.get(offer.source)
    if card and (use.wear or use.spend in ("discard", "box")):
        net -= weights.IN_RESERVE * held_worth(outlook, card) / (use.wear or 1)
    return net


def face_value(outlook: Outlook, action: Action) -> float:
    """What an action is worth by what it says that it does."""
    if isinstance(action.detail, AbilityUse):
        return offer_worth(outlook, action.detail)
    return worth(outlook, action.detail) if isinstance(action.detail, Effect) else 0


def at_face_value(outlook: Outlook, step: Step) -> Action:
    """The answer to any question that has none of its own."""
    return max(outlook.game.options, key=lambda action: face_value(outlook, action))
