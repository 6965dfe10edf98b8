"""`Attempt`: an illegal action, and the position that it was tried in."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias, TypeVar

from arkham.commands.reasons import Reason
from arkham.model.components import Place
from arkham.model.effects import Step
from arkham.model.state import Action, Game, Investigator

N = TypeVar("N")
Causes: TypeAlias = Iterator[Reason]


class Attempt(NamedTuple):
    game: Game
    who: Investigator
    step: Step  # that asks the question at hand
    verb: str
    args: tuple[str, ...]

    @property
    def here(self) -> Place:
        return self.game.content.places[self.who.place]

    @property
    def offered(self) -> list[Action]:
        """The actions of the menu that have this verb."""
        return [option for option in self.game.options if option.verb == self.verb]

    @property
    def number(self) -> int | None:
        """The first argument that is a number or a sum."""
        return next((int(it.lstrip("$")) for it in self.args if it.lstrip("$").isdecimal()), None)

    def only_text(self, verb: str) -> str:
        """The action of the menu with another verb, if there is just one."""
        found = [str(option) for option in self.game.options if option.verb == verb]
        return found[0] if len(found) == 1 else ""

    def piece(self, pieces: Mapping[str, N]) -> N | None:
        """The piece that the first argument names, if it is one of these."""
        return pieces.get(self.args[0]) if self.args else None
