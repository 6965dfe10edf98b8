"""The best way for an investigator to spend their movement points."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from operator import itemgetter
from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.evaluation import Evaluation, Stops
from arkham.bots.heuristic.planning.goals import Goals
from arkham.bots.heuristic.values.gate_values import gate_value
from arkham.bots.heuristic.values.monster_values import meeting, meetings_value
from arkham.engine.queries import may_enter
from arkham.model.state import Investigator
from arkham.model.values import less_each


class Route(NamedTuple):
    value: float
    places: tuple[str, ...]  # the places entered, in order: none for staying put


class _Start(NamedTuple):
    place: str
    explored: bool
    monsters: tuple[str, ...]  # the monsters there that are still to be faced


# A path holds: an upper bound of its value, the value of evading the monsters on the way, the share
# of the goal's value that they leave, and the places entered. It is a plain tuple, for speed.
_Path = tuple[float, float, float, tuple[str, ...]]


class Routes:
    """All the routes within reach of some movement points, with the sliders on given stops."""

    def __init__(self, goals: Goals, start: _Start, points: int, stops: Stops) -> None:
        self.points, self._goals, self._stops = points, goals, stops
        self._staying = Route(_staying_value(goals, start, stops), ())
        paths = _paths(goals, start, points, stops, self._staying.value)
        self._paths = sorted(paths, key=itemgetter(0), reverse=True)

    def best(self, points: int) -> Route:
        """The most valuable route of at most `points` steps. It may be to stay put."""
        best = self._staying
        for upper_bound, evading, share, places in self._paths:
            if upper_bound <= best.value:
                break
            if len(places) <= points:
                gain = self._goals.arrival_value(places[-1], self._stops)
                if (gain := evading + min(gain, share * gain)) > best.value:
                    best = Route(gain, places)
        return best


_cached_routes = lru_cache(maxsize=16)(Routes)


def routes_for(goals: Goals, who: Investigator, points: int, stops: Stops) -> Routes:
    unfaced = less_each(goals.monsters.get(who.place, ()), who.faced)
    return _cached_routes(goals, _Start(who.place, who.explored, unfaced), points, stops)


def _paths(goals: Goals, start: _Start, points: int, stops: Stops, least: float) -> list[_Path]:
    """The shortest path to each place, and each longer one that is safer.

    A location is left out if it cannot be worth more than `least`.
    """
    facts, closed = goals.evaluation.facts, goals.evaluation.game.closed
    streets, dead_ends, excluded = facts.ways_on, facts.dead_ends, {start.place, *closed}
    upper_bounds, safest = goals.upper_bounds, {start.place: 0.0}
    if "no_entry" in goals.evaluation.who.abilities:
        streets, dead_ends = (_not_barred(goals.evaluation, it) for it in (streets, dead_ends))
    found: list[_Path] = []
    frontier: list[_Path] = [(0, 0, 1, ())]
    for _, evading, share, places in frontier:
        if len(places) >= points:
            break
        place = places[-1] if places else start.place
        if monsters := goals.monsters.get(place) if places else start.monsters:
            value, share_left = _evading_all(goals, monsters, stops)
            evading, share = evading + value, share * share_left
        for there in streets[place]:
            if safest.get(there, -inf) < evading and there not in closed:
                safest[there] = evading
                found.append((evading + upper_bounds[there], evading, share, (*places, there)))
                frontier.append(found[-1])
        for there in dead_ends[place]:
            if (bound := evading + upper_bounds[there]) > least and there not in excluded:
                found.append((bound, evading, share, (*places, there)))
    return found


def _not_barred(evaluation: Evaluation, ways: dict[str, list[str]]) -> dict[str, list[str]]:
    """These neighbors of each place, without the steps that a piece in play forbids."""
    game, who = evaluation.game, evaluation.who
    return {
        start: [it for it in goals if may_enter(game, who, start, it, "step")]
        for start, goals in ways.items()
    }


def _staying_value(goals: Goals, start: _Start, stops: Stops) -> float:
    """The value of not moving: the monsters still to be faced, and a turn in this place."""
    evaluation = goals.evaluation
    fights = meetings_value(evaluation, start.monsters, stops)
    if start.explored and (gate := evaluation.game.gate_at(start.place)):
        return fights + gate_value(evaluation, gate).explored(evaluation.spare_clues) + weights.TURN
    return fights + goals.stop_value(start.place)


def _evading_all(goals: Goals, monsters: Sequence[str], stops: Stops) -> tuple[float, float]:
    """The value of evading these monsters, and the share of the goal's value that it leaves."""
    value, chance = -weights.TIE_BREAK, 1.0
    for monster in monsters:
        met = meeting(goals.evaluation, monster, stops)
        value, chance = value + min(0, met.evading), chance * met.evade_chance
    return value, chance + (1 - chance) * weights.HALT_DISCOUNT
