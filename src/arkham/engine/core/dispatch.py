"""How a step on the agenda finds its rule.

A rule either changes the draft and returns nothing, or changes nothing and returns the actions to
choose from. The chosen action, or the only one, then goes to the step's answer.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

from arkham.engine.core.draft import Actor, Draft
from arkham.model.effects import Step
from arkham.model.state import (
    NOBODY,
    Action,
    DecisionKind,
    Game,
    InvestigatorState,
    Position,
    Question,
)

S = TypeVar("S", bound=Step)
Options: TypeAlias = Sequence[Action] | None
Rule: TypeAlias = Callable[[Draft, Actor, S], Options]
Answer: TypeAlias = Callable[[Draft, Actor, S, Action], None]
Unlisted: TypeAlias = Callable[[Position, InvestigatorState, S], Iterable[Action]]
WithAmount: TypeAlias = Callable[[Position, InvestigatorState, S, int], Iterable[Action]]

LISTED_AMOUNTS = 100  # a larger one is found by `with_amount`

RULES: dict[type[Step], Rule[Any]] = {}
ANSWERS: dict[type[Step], Answer[Any]] = {}
UNLISTED: dict[type[Step], Unlisted[Any]] = {}
WITH_AMOUNT: dict[type[Step], WithAmount[Any]] = {}
QUESTIONS: dict[type[Step], DecisionKind] = {}


def rule(kind: type[S]) -> Callable[[Rule[S]], Rule[S]]:
    def register(function: Rule[S]) -> Rule[S]:
        RULES[kind] = function
        return function

    return register


def answer(kind: type[S], decision: DecisionKind) -> Callable[[Answer[S]], Answer[S]]:
    def register(function: Answer[S]) -> Answer[S]:
        ANSWERS[kind] = function
        QUESTIONS[kind] = decision
        return function

    return register


def unlisted(kind: type[S]) -> Callable[[Unlisted[S]], Unlisted[S]]:
    """Register the answers that the rules allow, but that the menu leaves out to stay short."""

    def register(function: Unlisted[S]) -> Unlisted[S]:
        UNLISTED[kind] = function
        return function

    return register


def with_amount(kind: type[S]) -> Callable[[WithAmount[S]], WithAmount[S]]:
    """Register the legal answers that name a given amount, where all would be too many to list."""
    return lambda function: WITH_AMOUNT.setdefault(kind, function)


def question(game: Game) -> Question:
    """The step that asks the question at hand and who answers it, in a game that is not over."""
    step, seat, source, result = game.agenda[-1]
    who = game.investigators[game.first_player if seat == NOBODY else seat]
    return Question(step, who, source, result)
