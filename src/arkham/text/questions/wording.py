"""The function with which each step that asks a question registers its words."""

from collections.abc import Callable
from functools import singledispatch
from typing import NamedTuple

from attrs import frozen

from arkham.languages import say
from arkham.model.effects import Step
from arkham.model.state import Action, Investigator
from arkham.text.context import Context
from arkham.text.phrases import dice, needing
from arkham.text.views.game_view import GameView
from arkham.text.views.question_view import Option, QuestionView


@frozen(kw_only=True)
class QuestionContext(Context):
    view: GameView
    question: QuestionView

    @property
    def who(self) -> Investigator:
        return self.question.who

    @property
    def cause(self) -> str:
        collapsed = self.question.cause == "collapse"
        return (
            say(" after the collapse", who=self.who)
            if collapsed
            else self.aside(self.question.source)
        )

    @property
    def options(self) -> dict[Action, Option]:
        return {option.action: option for option in self.question.options}

    def ask(self, message: str, /, **values: object) -> str:
        """A message that may also name `who` decides, the `cause`, and where they are (`here`)."""
        return say(
            message, "", who=self.who, cause=self.cause, here=self.piece(self.who.place), **values
        )

    def pool(self, action: Action) -> str:
        """Such as "4 dice, needing 2 successes"."""
        option = self.options[action]
        return dice(option.dice) + needing(option.difficulty)


class Wording(NamedTuple):
    question: str
    passing: str = ""  # what `pass` means here
    note: Callable[[Action], str] | None = None  # for the actions whose verb does not say it all
    facts: tuple[str, ...] = ()  # a line each, under the question


@singledispatch
def wording(step: Step, context: QuestionContext) -> Wording:
    raise TypeError(f"There are no words for the question that {step!r} asks.")
