"""The methods that `Scenario` and `Edit` share."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial
from typing import Any, Self

from arkham.engine.editing import Change, arguments, changes
from arkham.engine.editing.arguments import place_in
from arkham.languages import say
from arkham.languages.shown_commands import keyword_text
from arkham.model.arguments import integer
from arkham.model.components import Content, Sheet
from arkham.model.terms import MAX_TERROR

MOST_TURNS = 10_000


class Builder:
    """An immutable list of changes, which are made when the game is asked for."""

    __slots__ = ("_changes", "_content", "_most_doom", "_phrases", "_piles", "_sheets")

    def __init__(self, content: Content, sheets: Iterable[Sheet], most_doom: int) -> None:
        self._content, self._sheets, self._most_doom = content, tuple(sheets), most_doom
        self._changes: tuple[Change, ...] = ()
        self._piles: tuple[tuple[str, tuple[Any, ...]], ...] = ()
        self._phrases: tuple[str, ...] = ()  # the same as text, which `read_edit` reads back

    def _with(self, **fields: Any) -> Self:
        other = copy(self)
        for name, value in fields.items():
            setattr(other, name, value)
        return other

    def _changing(self, change: Callable[..., None], *args: Any) -> Self:
        return self._with(_changes=(*self._changes, partial(change, *args)))

    def _written(self, *words: object) -> Self:
        return self._with(_phrases=(*self._phrases, " ".join(map(str, words))))

    def _stacking(self, name: str, pieces: tuple[Any, ...]) -> Self:
        return self._with(_piles=(*self._piles, (name, pieces)))

    def _seat(self, name: str) -> int:
        return arguments.seat_of(name, self._sheets, self._content)

    def _all_changes(self) -> list[Change]:
        return [*self._changes, partial(changes.stack_piles, self._piles)]

    def monster(self, name: str, at: str) -> Self:
        """Put a monster in a street, a location, the sky, the outskirts or on the rumor."""
        kind, at = self._content.monsters[name], arguments.monster_place(self._content, at)
        return self._changing(changes.put_monster, kind, at)._written("monster", kind.id, "at", at)

    def gate(self, world: str, at: str) -> Self:
        """Open a gate to a world, with no doom token and no monster."""
        world, at = place_in(self._content, world, "world"), place_in(self._content, at, "location")
        return self._changing(changes.put_gate, world, at)._written("gate", world, "at", at)

    def seal(self, *places: str) -> Self:
        """Seal locations."""
        ids = [place_in(self._content, place, "location") for place in places]
        return self._changing(changes.put_seals, ids)._written("seal", *ids) if ids else self

    def tracks(self, *, doom: int | None = None, terror: int | None = None) -> Self:
        """Set the tracks. Terror closes its shops, but no ally leaves for it."""
        result = self
        if doom is not None:
            doom = integer(keyword_text("doom"), doom, least=0, most=self._most_doom)
            result = result._written("doom", doom)
        if terror is not None:
            terror = integer(keyword_text("terror"), terror, least=0, most=MAX_TERROR)
            result = result._written("terror", terror)
        return result._changing(changes.set_tracks, doom, terror)

    def first_player(self, name: str) -> Self:
        """Give an investigator the first player marker."""
        seat = self._seat(name)
        result = self._changing(changes.set_first_player, seat)
        return result._written("first_player", self._sheets[seat].id)

    def in_play(self, mythos: str) -> Self:
        """Put an environment, a rumor or a lasting headline in play, as if drawn last turn."""
        card = self._content.mythos[mythos]
        return self._changing(changes.put_in_play, card)._written("in_play", card.id)

    def stack(self, **piles: Iterable[str | int]) -> Self:
        """Say what is drawn first, in order.

        The piles are `mythos`, `cup`, `gates` (by world), each card deck, and by card number each
        neighborhood and `other_world`.
        """
        result = self
        for name, pile in piles.items():
            name, pieces = arguments.read_pile(self._content, name, pile)
            if pieces:
                result = result._stacking(name, pieces)._written("stack", name, *pieces)
        return result

    def dice(self, *faces: int) -> Self:
        """Say what the next dice show. After them the seed takes over."""
        rolled = tuple(integer(say("A die"), face, least=1, most=6) for face in faces)
        return self._stacking("dice", rolled)._written("dice", *rolled or ["none"])
