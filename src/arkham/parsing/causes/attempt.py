"""`Attempt`: an illegal action as it was typed, and the position that it was typed in."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias, TypeVar

from arkham.model.components import Place
from arkham.model.effects import Step
from arkham.model.mappings import Named, aliases_of
from arkham.model.names import matches, words
from arkham.model.state import Action, Game, Investigator
from arkham.parsing.refusals import NameKind, Reason

N = TypeVar("N", bound=Named)
Causes: TypeAlias = Iterator[Reason]


class Attempt(NamedTuple):
    game: Game
    who: Investigator
    step: Step  # that asks the question at hand
    verb: str
    rest: list[str]  # the words after the verb

    @property
    def here(self) -> Place:
        return self.game.content.places[self.who.place]

    @property
    def offered(self) -> list[Action]:
        """The actions of the menu that have this verb."""
        return [option for option in self.game.options if option.verb == self.verb]

    @property
    def number(self) -> int | None:
        return next((int(word) for word in self.rest if word.isdecimal()), None)

    def only_text(self, verb: str) -> str:
        """The action of the menu with another verb, if there is just one."""
        found = [str(option) for option in self.game.options if option.verb == verb]
        return found[0] if len(found) == 1 else ""

    def is_start_of(self, option: Action) -> bool:
        """Whether whole arguments of the action are all that is missing."""
        starts = (words(" ".join(option.args[:count])) for count in range(len(option.args)))
        return self.rest in starts and not (self.rest and self.verb == "attack")

    def named(self, pieces: Mapping[str, N], likely: Iterable[str] = ()) -> list[N]:
        """The pieces that the words could name. Of several, only the likely ones if any are."""
        known = {
            key: (*aliases_of(piece), getattr(piece, "ability_name", ""))
            for key, piece in pieces.items()
        }
        found = matches(" ".join(self.rest), known)
        return [pieces[key] for key in [it for it in likely if it in found] or found]

    def piece(self, pieces: Mapping[str, N], likely: Iterable[str] = ()) -> N | None:
        """The one piece that the words name."""
        found = self.named(pieces, dict.fromkeys(likely))
        return found[0] if len(found) == 1 else None

    def if_unknown(self, kind: NameKind, pieces: Mapping[str, Named]) -> Causes:
        if self.rest and not self.named(pieces):
            yield Reason("unknown_name", word=" ".join(self.rest), kind=kind)
