"""A question in words, and how the step that asks it finds them."""

from collections.abc import Callable
from functools import singledispatch
from typing import NamedTuple

from arkham.display.descriptions.prose import successes
from arkham.display.words import Words, commas, dice
from arkham.engine.queries import dice_count
from arkham.model.effects import Step
from arkham.model.state.actions import Action
from arkham.model.state.game import Game
from arkham.model.state.investigator import Investigator
from arkham.model.state.tasks import SkillCheck


class Scene(NamedTuple):
    """Who is asked, and the id of what has brought it about."""

    game: Game
    who: Investigator
    source: str
    words: Words

    def pool(self, test: SkillCheck) -> str:
        """Such as "4 dice, needing 2 successes"."""
        needs = f"needing {successes(test.difficulty)}" if test.difficulty != 1 else ""
        return commas(dice(dice_count(self.game, self.who, test)), needs)

    @property
    def cause(self) -> str:
        return self.words.aside(self.source)


class Wording(NamedTuple):
    question: str  # it follows the name of whoever decides
    passing: str = ""  # what `pass` means here
    note: Callable[[Action], str] | None = None  # for the actions whose verb does not tell it all
    facts: tuple[str, ...] = ()  # a line each, under the question
    chance_of: str = "passing the check"  # what a percentage in the menu measures


@singledispatch
def wording(step: Step, scene: Scene) -> Wording:
    raise TypeError(f"There are no words for the question that {step!r} asks.")
