"""`Scenario`: an immutable builder for scripted situations."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Self, Unpack

from arkham.content import BASE
from arkham.engine.editing import (
    Change,
    ask_again,
    changed,
    changes,
    empty_town,
    pick_ancient_one,
    pick_team,
)
from arkham.model.arguments import check_content, check_rules, checked_chance, checked_seed, integer
from arkham.model.components import Content
from arkham.model.effects import as_names
from arkham.model.errors import SetupError
from arkham.model.names import resolve
from arkham.model.state import DEFAULT_RULES, Game, Rules, is_beginner_game
from arkham.model.terms import MAX_TERROR, ChanceMode, Phase
from arkham.scenario import arguments
from arkham.scenario.arguments import place_in

_MOST_TOKENS = 1000
_START_PHASES: dict[str, tuple[str, ...]] = {phase: () for phase in Phase if phase != Phase.SETUP}


class Scenario:
    """A situation, built up from an empty town. Each method returns a new scenario.

    An investigator starts at home, healthy, with the sliders on their first stops and nothing in
    hand. Named pieces come out of their decks, so the result is a position like any other.

    >>> import arkham as ah
    >>> scenario = ah.Scenario("yig").investigator("joe", at="woods", cards=["rifle"])
    >>> game = scenario.monster("ghoul", at="woods").start("movement")
    >>> ah.step(game, "pass").actions
    <Menu: fight ghoul, evade ghoul>
    """

    __slots__ = ("_ancient_one", "_content", "_pieces", "_piles", "_rules", "_seed", "_team")

    def __init__(
        self,
        ancient_one: str | None = None,
        *,
        rules: Rules = DEFAULT_RULES,
        seed: int = 0,
        content: Content = BASE,
        chance: ChanceMode = "seeded",
    ) -> None:
        check_rules(rules)
        check_content(content)
        self._seed, self._rules, self._content = checked_seed(seed), rules, content
        if ancient_one is None and not is_beginner_game(rules):
            ancient_one = next(iter(content.ancient_ones))
        self._ancient_one = pick_ancient_one(ancient_one, self._seed, rules, content)
        self._team: tuple[changes.Seating, ...] = ()
        self._pieces: tuple[Change, ...] = (partial(changes.set_chance, checked_chance(chance)),)
        self._piles: tuple[tuple[str, tuple[Any, ...]], ...] = ()

    def _with(self, **fields: Any) -> Self:
        copy = object.__new__(type(self))
        for name in Scenario.__slots__:
            setattr(copy, name, fields.get(name, getattr(self, name)))
        return copy

    def _placing(self, change: Callable[..., None], *args: Any) -> Self:
        return self._with(_pieces=(*self._pieces, partial(change, *args)))

    def investigator(
        self,
        name: str,
        *,
        at: str | None = None,
        area: int | None = None,
        sanity: int | None = None,
        stamina: int | None = None,
        money: int = 0,
        clues: int = 0,
        cards: Iterable[str] = (),
        monster_trophies: Iterable[str] = (),
        gate_trophies: Iterable[str] = (),
        explored: bool = False,
        delayed: bool = False,
        **skills: Unpack[arguments.Skills],
    ) -> Self:
        """Seat an investigator, the first player first. A skill (`fight=4`) sets its slider."""
        content = self._content
        sheet = pick_team([*(seat.sheet.id for seat in self._team), name], 0, content)[-1]
        place = arguments.standing_place(content, at or sheet.home)
        seating = changes.Seating(
            sheet=sheet,
            place=place,
            area=arguments.area_in(content.places[place], area),
            sanity=sanity,
            stamina=stamina,
            money=integer("money", money, least=0, most=_MOST_TOKENS),
            clues=integer("clues", clues, least=0, most=_MOST_TOKENS),
            stops=arguments.slider_stops(sheet, skills),
            cards=tuple(content.cards[card] for card in as_names(cards)),
            monster_trophies=tuple(content.monsters[it].id for it in as_names(monster_trophies)),
            gate_trophies=tuple(place_in(content, it, "world") for it in as_names(gate_trophies)),
            explored=arguments.yes_or_no("explored", explored),
            delayed=arguments.yes_or_no("delayed", delayed),
        )
        return self._with(_team=(*self._team, seating))

    def monster(self, name: str, at: str) -> Self:
        """Put a monster in a street, a location, the sky or the outskirts."""
        place = arguments.monster_place(self._content, at)
        return self._placing(changes.put_monster, self._content.monsters[name], place)

    def gate(self, world: str, at: str) -> Self:
        """Open a gate to a world, with no doom token and no monster."""
        world, at = place_in(self._content, world, "world"), place_in(self._content, at, "location")
        return self._placing(changes.put_gate, world, at)

    def seal(self, *places: str) -> Self:
        """Seal locations."""
        sealed = [place_in(self._content, place, "location") for place in places]
        return self._placing(changes.put_seals, sealed)

    def clues(self, count: int, at: str) -> Self:
        """Lay clues on a location."""
        place = place_in(self._content, at, "location")
        return self._placing(
            changes.put_clues, integer("clues", count, least=0, most=_MOST_TOKENS), place
        )

    def tracks(self, *, doom: int | None = None, terror: int | None = None) -> Self:
        """Set the tracks. Terror closes its shops, but no ally leaves for it."""
        if doom is not None:
            doom = integer("doom", doom, least=0, most=self._ancient_one.doom_track - 1)
        if terror is not None:
            terror = integer("terror", terror, least=0, most=MAX_TERROR)
        return self._placing(changes.set_tracks, doom, terror)

    def in_play(self, mythos: str) -> Self:
        """Put an environment, a rumor or a lasting headline in play, as if drawn last turn."""
        return self._placing(changes.put_in_play, self._content.mythos[mythos])

    def stack(self, **piles: Iterable[str | int]) -> Self:
        """Say what is drawn first, in order.

        The piles are `mythos`, `cup`, `gates` (by world), each card deck, and by card number each
        neighborhood and `other_world`.
        """
        stacked = [arguments.read_pile(self._content, name, pile) for name, pile in piles.items()]
        return self._with(_piles=(*self._piles, *stacked))

    def dice(self, *faces: int) -> Self:
        """Say what the next dice show. After them the seed takes over."""
        rolled = tuple(integer("A die", face, least=1, most=6) for face in faces)
        return self._with(_piles=(*self._piles, ("dice", rolled)))

    def start(self, phase: str = "upkeep") -> Game:
        """The game, run from the start of a phase of turn 1 to its first decision."""
        first = Phase(resolve(phase, _START_PHASES, "phase to start in"))
        if not self._team:
            raise SetupError("A scenario needs at least one investigator.")
        sheets = [seating.sheet for seating in self._team]
        town = empty_town(sheets, self._ancient_one, self._seed, self._rules, self._content)
        seats = [partial(changes.seat_investigator, *it, first) for it in enumerate(self._team)]
        finish = [partial(changes.stack_piles, self._piles), partial(changes.start_in, first)]
        return ask_again(changed(town, [*seats, *self._pieces, *finish]))

    def __repr__(self) -> str:
        team = ", ".join(seating.sheet.id for seating in self._team) or "nobody yet"
        return f"<Scenario: {team} against {self._ancient_one.id}>"
