"""`Question`: what the players are being asked, for menus, odds and bots."""

from typing import NamedTuple

from arkham.model.effects import Step
from arkham.model.state.investigator import Investigator


class Question(NamedTuple):
    step: Step  # the task or effect that asks
    who: Investigator  # who answers
    source: str  # the id of the card, monster or place that brought it about, if any
    result: int  # the number that `Result` stands for in the step
