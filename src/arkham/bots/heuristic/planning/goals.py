"""The value of ending a movement in each place, counting the turns that follow."""

from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from attrs import evolve, field, fields, frozen

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.content_facts import ContentFacts
from arkham.bots.heuristic.evaluation import TYPICAL_STOPS, Evaluation, Stops, cached
from arkham.bots.heuristic.planning.place_values import Clues, PlaceValues, Rival
from arkham.bots.heuristic.values.gate_values import Readiness, gate_of, has_means_to_seal
from arkham.bots.heuristic.values.monster_values import (
    defeat_value,
    later_meetings,
    meetings_value,
)
from arkham.engine.queries import modifier_total
from arkham.model.mappings import Counts
from arkham.model.state import Game, HeldCard, Investigator
from arkham.model.terms import LOST

_SLOW = ("stationary", "unique")  # ways of moving that seldom take a monster out of the way


def extra_points(who: Investigator) -> int:
    """The movement points that the investigator's cards give each turn."""
    abilities = (*who.abilities.get("movement", ()), *who.abilities.get("movement_begins", ()))
    return sum([getattr(ability.effect, "movement", 0) for _, ability in abilities])


@lru_cache(maxsize=64)
def _distance_discounts(facts: ContentFacts, speed: int) -> dict[str, dict[str, float]]:
    """The share of a goal's value that is left after walking there, by start and goal."""

    def discount(steps: int) -> float:
        turns = (steps - 1) // speed + 1
        return weights.TURN_DISCOUNT**turns * (1 - steps * weights.TIE_BREAK) if steps else 0

    rows = facts.distances.items()
    return {start: {goal: discount(steps) for goal, steps in row.items()} for start, row in rows}


class _Obstacle(NamedTuple):
    """What the monsters in a place may do to a walk through it in a later turn."""

    risk: float  # the value of meeting them, which is 0 or less
    share: float  # what is left of the goal's value, since they may end the movement


_CLEAR = _Obstacle(0, 1)


class Goals:
    """Every place in town as a goal for one investigator, wherever they now stand."""

    def __init__(self, evaluation: Evaluation, clues: Clues, rivals: tuple[Rival, ...]) -> None:
        game, who = evaluation.game, evaluation.who
        self.evaluation = evaluation
        self.monsters: dict[str, list[str]] = {}  # by place
        for monster in game.monsters:
            if monster.place in evaluation.facts.distances:
                self.monsters.setdefault(monster.place, []).append(monster.kind.id)
        speed = max(who.sheet.speed) + modifier_total(game, who, "speed") + extra_points(who)
        self._discounts = _distance_discounts(evaluation.facts, max(1, speed))
        self._now = PlaceValues(evaluation, clues, rivals)
        self._later_meetings: dict[str, float] = {}
        self._obstacles: dict[str, _Obstacle] = {}
        for place, monsters in self.monsters.items():
            self._add_obstacle(place, monsters)
        self._town_goals = self._later_town_goals()
        self._goals_by_readiness: dict[Readiness, list[tuple[str, float]]] = {}
        self._stop_values: dict[str, float] = {}
        self.upper_bounds = self._upper_bounds()

    def _add_obstacle(self, place: str, monsters: list[str]) -> None:
        """Work out what the monsters in a place will do to a later turn, if they stay there."""
        kinds = self.evaluation.game.content.monsters
        is_slow = any(kinds[it].movement in _SLOW for it in monsters)
        stays = weights.SLOW_MONSTER_STAYS if is_slow else weights.MONSTER_STAYS
        value, evade_chance = later_meetings(self.evaluation, monsters)
        lost = stays * (1 - evade_chance) * (1 - weights.HALT_DISCOUNT)
        self._later_meetings[place] = value
        self._obstacles[place] = _Obstacle(stays * min(0, value), 1 - lost)

    def _upper_bounds(self) -> dict[str, float]:
        """A quick guess at the most that each place can be worth, so routes can skip most."""
        now, later = self._now, self._best_later(self._now.readiness)
        bounds = {place: gain + later for place, gain in now.values.items()}
        for place, readiness in now.readiness_after.items():
            bounds[place] = now.values[place] + self._best_later(readiness)
        for place in now.gates:
            bounds[place] = self.stop_value(place)
        best_fight = defeat_value(self.evaluation) + weights.BEST_TROPHY
        for place, monsters in self.monsters.items():
            typical = self._later_meetings[place]
            hoped = min(typical + weights.LUCKY_MEETING, max(typical, best_fight))
            bounds[place] += hoped * len(monsters) if hoped > 0 else hoped / 2
        return bounds

    def _best_later(self, readiness: Readiness) -> float:
        """An upper bound on what the later turns add, for an investigator with this readiness."""
        return weights.TURN_DISCOUNT * max([0, *[gain for _, gain in self._later_goals(readiness)]])

    def _later_town_goals(self) -> list[tuple[str, float]]:
        """The best places without a gate for later turns, and their values."""
        now, closed = self._now, self.evaluation.game.closed
        places = [place for place in now.values if place not in now.gates and place not in closed]
        best = sorted(places, key=now.values.__getitem__)[-weights.GOALS_AHEAD :]
        goals = [(it, self._later_value(it, now.values[it] + self._trip_gain(it))) for it in best]
        hunts = [it for it in self._later_meetings.items() if it[1] > 0 and it[0] not in now.gates]
        return goals + [(place, weights.LATER_HUNT * gain) for place, gain in hunts]

    def _trip_gain(self, place: str) -> float:
        """How much better the best trip through a gate would be after a turn in a place."""
        now = self._now
        if place not in now.readiness_after or not now.gates:
            return 0
        after = max([gate.trip(now.readiness_after[place]) for gate in now.gates.values()])
        before = max([0, *[now.values[gate] for gate in now.gates]])
        return weights.TURN_DISCOUNT * max(0, after - before)

    def _later_goals(self, readiness: Readiness) -> list[tuple[str, float]]:
        """The best places in town, and the gates that are worth a trip with this readiness."""
        if readiness not in self._goals_by_readiness:
            trips = [(place, gate.trip(readiness)) for place, gate in self._now.gates.items()]
            good = [(place, self._later_value(place, gain)) for place, gain in trips if gain > 0]
            self._goals_by_readiness[readiness] = self._town_goals + good
        return self._goals_by_readiness[readiness]

    def _later_value(self, place: str, gain: float) -> float:
        """A later goal's value, less its monsters and the chance that another gets there first."""
        share = weights.RIVAL_DISCOUNT if place in self._now.contested else 1
        return gain * share + self._obstacles.get(place, _CLEAR).risk

    def _next_turns_value(self, place: str) -> float:
        """What the later turns add to stopping in a place: its best next goal, less its risks.

        Monsters in the street outside, or in the goal's, will still be in the way. So it can pay
        to stop in their street and fight them now.
        """
        if not (discounts := self._discounts.get(place)):
            return 0
        streets, obstacles, best = self.evaluation.facts.streets, self._obstacles, 0.0
        street, now = streets[place], self._now
        for goal, gain in self._later_goals(now.readiness_after.get(place, now.readiness)):
            if streets[goal] not in (goal, street) and (ahead := obstacles.get(streets[goal])):
                gain = gain * ahead.share + ahead.risk
            best = max(best, gain * discounts[goal])
        outside = _CLEAR if street == place else obstacles.get(street, _CLEAR)
        risk = outside.risk + weights.MET_AGAIN * obstacles.get(place, _CLEAR).risk
        return best * outside.share + weights.TURN_DISCOUNT * risk

    def _after_trip(self, place: str) -> float:
        """What the later turns add to a trip through the gate in this place.

        The monsters that are evaded on the way in may have to be faced again on the way out.
        """
        value = weights.AFTER_TRIP - weights.TRIP_BEFORE_BATTLE * self.evaluation.battle.absence
        return value + weights.MET_AGAIN * min(0, self._later_meetings.get(place, 0))

    def stop_value(self, place: str) -> float:
        """The value of ending the movement in a place, without the monsters that are there now."""
        if (value := self._stop_values.get(place)) is None:
            is_trip = place in self._now.gates
            later = self._after_trip(place) if is_trip else self._next_turns_value(place)
            value = self._stop_values[place] = self._now.values.get(place, 0) + later
        return value

    def arrival_value(self, place: str, stops: Stops) -> float:
        """The value of ending the movement in a place and meeting its monsters, on these stops."""
        if monsters := self.monsters.get(place):
            met = meetings_value(self.evaluation, monsters, stops)
            return self.stop_value(place) + min(met, weights.BAD_MEETING * met)
        return self.stop_value(place)


# `Goals` is slow to build, so it is cached. It is built from a simplified position that holds only
# what the cache's key holds, so that the bot chooses the same whatever it was asked before.

# The fields that change during a movement, and the fixed values that `Goals` sees in their place.
_IGNORED: dict[str, Any] = {
    "area": None,
    "stops": TYPICAL_STOPS,
    "explored": False,
    "entered_by": None,
    "ability_used": False,
    "points_spent": 0,
    "moved": False,
    "halted": False,
    "faced": (),
    "trades": (),
}
# The fields of the investigator and of the game that `Goals` does read.
_INVESTIGATOR = attrgetter(
    *(
        it.name
        for it in fields(Investigator)
        if it.eq and it.name not in ("place", "cards", *_IGNORED)
    )
)
_TRACKS = attrgetter("rules", "ancient_one", "doom", "terror", "round", "boxed", "tracks")
_BOARD = attrgetter("monsters", "aside", "gates", "seals", "closed", "awakened_by")
_MYTHOS = attrgetter("environment", "rumor", "headlines", "herald", "town_cards")


@frozen
class _CacheKey:
    hashed: tuple[int, ...]
    compared: tuple[object, ...] = field(hash=False)  # the parts that are too slow to hash
    evaluation: Evaluation = field(eq=False)


@cached
def goals_for(evaluation: Evaluation) -> Goals:
    """The investigator's goals, shared between positions that differ in nothing that goals read."""
    game, who, town = evaluation.game, evaluation.who, evaluation.facts.distances
    team = [
        (
            it.sheet,
            [held.card for held in it.cards],
            it.gate_trophies,
            it is who or _busy_at(game, it),
        )
        for it in game.investigators
    ]
    left = (
        [bool(it) for it in game.decks.values()],
        [len(game.decks[it]) for it in game.content.card_decks],
    )
    compared = (_INVESTIGATOR(who), team, _TRACKS(game), _BOARD(game), _MYTHOS(game), left)
    key = _CacheKey((id(game.content), game.turn, who.seat), compared, evaluation)
    rivals = [
        Rival(it.place, max(it.sheet.speed), it.clues, has_means_to_seal(game, it))
        for it in evaluation.others
        if it.place in town
    ]
    return _cached_goals(_simplified(key), tuple(game.clues.items()), tuple(rivals))


_cached_goals = lru_cache(maxsize=16)(Goals)


def _busy_at(game: Game, who: Investigator) -> str:
    """The place of the gate that the investigator is dealing with, or `LOST` if there is none."""
    gate = gate_of(game, who)
    return gate.place if gate else LOST


def _fresh_cards(who: Investigator) -> tuple[HeldCard, ...]:
    """The investigator's cards, as if none were exhausted, bore tokens or had just been gained."""
    return tuple(
        [HeldCard(it.card) if it.exhausted or it.tokens or it.fresh else it for it in who.cards]
    )


def _stand_in(game: Game, who: Investigator) -> Investigator:
    """A copy of a teammate that keeps only their cards, their gate trophies and their gate."""
    sheet = who.sheet
    return Investigator(
        sheet,
        who.seat,
        _busy_at(game, who),
        sanity=sheet.sanity,
        stamina=sheet.stamina,
        max_sanity=sheet.sanity,
        max_stamina=sheet.stamina,
        cards=_fresh_cards(who),
        gate_trophies=who.gate_trophies,
        abilities=who.abilities,
    )


@lru_cache(maxsize=16)
def _simplified(key: _CacheKey) -> Evaluation:
    """The position without what the others' movements change most often: places and clues."""
    game, who = key.evaluation.game, key.evaluation.who
    who = evolve(who, place=who.sheet.home, cards=_fresh_cards(who), **_IGNORED)
    seated = tuple(
        [who if it.seat == who.seat else _stand_in(game, it) for it in game.investigators]
    )
    game = evolve(
        game, investigators=seated, first_player=0, clues=Counts(), agenda=(), decision=None
    )
    return Evaluation(game, who)
