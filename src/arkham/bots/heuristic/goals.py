"""What it is worth to end a movement in each place, this turn and with an eye to the next."""

from functools import lru_cache
from operator import attrgetter

from attrs import evolve, field, fields, frozen

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import almanac, typical
from arkham.bots.heuristic.fights import Stops, meeting
from arkham.bots.heuristic.gates import can_seal, trip_worth
from arkham.bots.heuristic.outlook import Outlook, remembered
from arkham.bots.heuristic.worth import use_worth, worth
from arkham.engine.conditions import holds
from arkham.engine.costs import can_pay
from arkham.engine.powers import total
from arkham.model.abilities import Use
from arkham.model.board import Place
from arkham.model.conditions import At
from arkham.model.effects import parts
from arkham.model.game import Game
from arkham.model.investigator import Investigator

# All that a survey reads of the town, and of the investigator who makes it.
_TOWN = attrgetter(
    *[
        "rules",
        "ancient_one",
        "first_player",
        "doom",
        "terror",
        "monsters",
        "aside",
        "gates",
        "seals",
        "closed",
        "clues",
    ],
    *["environment", "rumor", "rumor_counter", "headlines", "boxed", "awakened_by", "round"],
)
_ON_THE_WAY = {"place": "", "stops": (2, 1, 2), "points_spent": 0, "moved": False}
_ON_THE_WAY |= {"halted": False, "faced": (), "trades": (), "explored": False, "area": None}
_HIMSELF = attrgetter(
    *(it.name for it in fields(Investigator) if it.eq and it.name not in _ON_THE_WAY)
)


@frozen
class _Standpoint:
    """A position, less where he has got to and how his sliders stand."""

    key: tuple[int, ...]
    facts: tuple[object, ...] = field(hash=False)
    game: Game = field(eq=False)
    who: Investigator = field(eq=False)


def survey(game: Game, who: Investigator) -> "Survey":
    """The town as he sees it. One survey serves for all the steps of a walk."""
    others = game.investigators[: who.seat] + game.investigators[who.seat + 1 :]
    key = (id(game.content), game.seed, game.turn, who.seat)
    return _survey(_Standpoint(key, (_TOWN(game), _HIMSELF(who), others), game, who))


@lru_cache(maxsize=16)
def _survey(standpoint: _Standpoint) -> "Survey":
    game, who = standpoint.game, standpoint.who
    who = evolve(who, **_ON_THE_WAY | {"place": who.sheet.home})  # type: ignore[arg-type]
    seated = tuple(who if it.seat == who.seat else it for it in game.investigators)
    return Survey(Outlook(evolve(game, investigators=seated, agenda=()), who))


@remembered
def encounter_worth(ordinary: Outlook, place: str) -> float:
    effects = list(ordinary.game.content.encounters.get(place, {}).values())
    worths = [worth(ordinary, effect) for effect in effects]
    if total(ordinary.game, ordinary.who, "location_draws") > 0:
        worths = [max(one, other) for one in worths for other in worths]
    return sum(worths) / max(1, len(worths))


def _location_worth(outlook: Outlook, ordinary: Outlook, place: Place) -> float:
    """The better of its encounters and of what it offers instead."""
    game, who = outlook.game, outlook.who
    best = encounter_worth(ordinary, place.id)
    for use in place.abilities:
        if isinstance(use, Use) and can_pay(game, who, use.cost) and holds(game, who, use.when):
            best = max(best, use_worth(outlook, use))
    return best


def _errands(outlook: Outlook) -> dict[str, float]:
    """What a rumor or another card offers in particular streets."""
    game, who = outlook.game, outlook.who
    found: dict[str, float] = {}
    for _, use in who.powers.get("street", ()):
        for place in [part.place for part in parts(use.when) if isinstance(part, At)]:
            if can_pay(game, who, use.cost) and holds(game, evolve(who, place=place), use.when):
                found[place] = max(found.get(place, 0), use_worth(outlook, use))
    return found


class Survey:
    """The worth of each place in town to one investigator."""

    def __init__(self, outlook: Outlook) -> None:
        game, who = outlook.game, outlook.who
        self.outlook, self.almanac = outlook, almanac(game.content)
        self.lurking: dict[str, list[str]] = {}
        for monster in game.monsters:
            self.lurking.setdefault(monster.place, []).append(monster.kind.id)
        self.now = self._worth_now()
        self.pace = max(1, who.sheet.speed[2] + total(game, who, "speed"))
        self.ahead = self._goals_ahead()
        self._stays: dict[str, float] = {}

    def _worth_now(self) -> dict[str, float]:
        outlook, game = self.outlook, self.outlook.game
        ordinary = typical(outlook)
        now = dict.fromkeys(self.almanac.town, 0.0)
        for place in self.almanac.locations:
            now[place.id] = (
                _location_worth(outlook, ordinary, place)
                if place.abilities
                else encounter_worth(ordinary, place.id)
            )
        for name in game.clues:
            if name in now:
                now[name] += weights.FOUND_CLUE * outlook.clues_worth(game.clues[name])
        for gate in game.gates:
            now[gate.place] = trip_worth(outlook, gate)
        now.update((name, gain) for name, gain in _errands(outlook).items() if name in now)
        return now

    def _goals_ahead(self) -> list[tuple[str, float]]:
        """The best places for later turns, less their monsters and what others will get first."""
        game, who = self.outlook.game, self.outlook.who
        steps = self.almanac.steps
        rivals = [it for it in game.investigators if it.seat != who.seat and it.place in steps]
        goals = []
        for place in sorted(self.now, key=self.now.__getitem__)[-weights.GOALS_AHEAD :]:
            gain = self.now[place] + min(0, self.staying_with_monsters(place, who.stops))
            near = [it for it in rivals if steps[it.place][place] <= it.speed]
            if (place in game.clues and any(not can_seal(game, it) for it in near)) or (
                game.gate_at(place) and any(can_seal(game, it) for it in near)
            ):
                gain *= weights.RIVALRY
            if gain > 0 and place not in game.closed:
                goals.append((place, gain))
        return goals

    def staying(self, place: str) -> float:
        """The worth of ending his movement in a place, its monsters aside."""
        if (known := self._stays.get(place)) is None:
            steps, later = self.almanac.steps[place], 0.0
            for goal, gain in self.ahead:
                if goal != place:
                    turns = (steps[goal] - 1) // self.pace + 1
                    later = max(later, gain * weights.PATIENCE**turns - steps[goal] * weights.STEP)
            now = self.now[place]
            if self.outlook.game.gate_at(place):
                later = weights.AFTER_TRIP
            known = self._stays[place] = now + later
        return known

    def staying_with_monsters(self, place: str, stops: Stops) -> float:
        monsters = self.lurking.get(place)
        return sum(meeting(self.outlook, it, stops).best for it in monsters) if monsters else 0

    def passing(self, monsters: list[str], stops: Stops) -> tuple[float, float]:
        """The worth of slipping past these monsters, and the chance that he gets by."""
        toll, through = 0.0, 1.0
        for monster in monsters:
            met = meeting(self.outlook, monster, stops)
            toll, through = toll + met.evading, through * met.slipping_by
        return toll, through
