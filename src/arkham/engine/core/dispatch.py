"""How a step on the agenda finds its rule.

A rule either changes the draft and returns nothing, or changes nothing and returns the actions to
choose from. The chosen action, or the only one, then goes to the step's answer.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

from arkham.engine.core.draft import Actor, Draft
from arkham.model.effects import Step
from arkham.model.state import Action, DecisionKind

S = TypeVar("S", bound=Step)
Options: TypeAlias = Sequence[Action] | None
Rule: TypeAlias = Callable[[Draft, Actor, S], Options]
Answer: TypeAlias = Callable[[Draft, Actor, S, Action], None]

RULES: dict[type[Step], Rule[Any]] = {}
ANSWERS: dict[type[Step], Answer[Any]] = {}
QUESTIONS: dict[type[Step], DecisionKind] = {}


def rule(kind: type[S]) -> Callable[[Rule[S]], Rule[S]]:
    def register(function: Rule[S]) -> Rule[S]:
        RULES[kind] = function
        return function

    return register


def answer(kind: type[S], question: DecisionKind) -> Callable[[Answer[S]], Answer[S]]:
    def register(function: Answer[S]) -> Answer[S]:
        ANSWERS[kind] = function
        QUESTIONS[kind] = question
        return function

    return register
