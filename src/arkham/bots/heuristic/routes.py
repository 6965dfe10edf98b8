"""The best way to spend his movement points."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from operator import itemgetter
from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.fights import Stops, meeting
from arkham.bots.heuristic.gates import prospect
from arkham.bots.heuristic.goals import Survey
from arkham.bots.heuristic.sums import add_up
from arkham.model.state.investigator import Investigator
from arkham.model.tuples import less_each


class Route(NamedTuple):
    worth: float
    places: tuple[str, ...]  # that he steps into. Empty, if he stays.


class _Start(NamedTuple):
    place: str
    explored: bool
    monsters: tuple[str, ...]  # that he has yet to face there


# (a quick guess at the most that it is worth, the toll of the monsters that he must pass,
# the share of its goal's worth that they leave, the places that he steps into)
_Way = tuple[float, float, float, tuple[str, ...]]


class Routes:
    """All the ways that he can walk with so many points, and his sliders on these stops."""

    def __init__(self, town: Survey, start: _Start, points: int, stops: Stops) -> None:
        self.points, self._town, self._stops = points, town, stops
        self._staying = Route(_staying_put(town, start, stops), ())
        self._ways = sorted(_ways(town, start, points, stops), key=itemgetter(0), reverse=True)

    def best(self, points: int) -> Route:
        best = self._staying
        for hope, toll, share, places in self._ways:
            if hope <= best.worth:
                break
            if len(places) <= points:
                gain = landing_worth(self._town, places[-1], self._stops)
                if (gain := toll + min(gain, share * gain)) > best.worth:
                    best = Route(gain, places)
        return best


_routes = lru_cache(maxsize=16)(Routes)


def routes(town: Survey, who: Investigator, points: int, stops: Stops) -> Routes:
    unfaced = tuple(less_each(town.lurking.get(who.place, ()), who.faced))
    return _routes(town, _Start(who.place, who.explored, unfaced), points, stops)


def _ways(town: Survey, start: _Start, points: int, stops: Stops) -> list[_Way]:
    """The shortest way to each place, and each longer one that is safer."""
    neighbors, lurking, closed = town.almanac.neighbors, town.lurking, town.outlook.game.closed
    hopes, tolls = town.hopes, {start.place: 0.0}
    found: list[_Way] = []
    frontier: list[_Way] = [(0, 0, 1, ())]
    for _, toll, share, places in frontier:
        if len(places) >= points:
            break
        place = places[-1] if places else start.place
        if monsters := lurking.get(place) if places else start.monsters:
            more, left = _passing(town, monsters, stops)
            toll, share = toll + more, share * left
        for there in neighbors[place]:
            if tolls.get(there, -inf) < toll and there not in closed:
                tolls[there] = toll
                found.append((toll + hopes[there], toll, share, (*places, there)))
                if len(neighbors[there]) > 1:
                    frontier.append(found[-1])
    return found


def _staying_put(town: Survey, start: _Start, stops: Stops) -> float:
    outlook = town.outlook
    fights = add_up([meeting(outlook, monster, stops).best for monster in start.monsters])
    if start.explored and (gate := outlook.game.gate_at(start.place)):
        return fights + prospect(outlook, gate).with_clues(outlook.spare_clues) + weights.TURN
    return fights + town.staying(start.place)


def _passing(town: Survey, monsters: Sequence[str], stops: Stops) -> tuple[float, float]:
    """The worth of slipping past monsters, and the share of his goal's worth that it leaves."""
    toll, through = -weights.TRIFLE, 1.0
    for monster in monsters:
        met = meeting(town.outlook, monster, stops)
        toll, through = toll + min(0, met.evading), through * met.slipping_by
    return toll, through + (1 - through) * weights.HELD_UP


def landing_worth(town: Survey, place: str, stops: Stops) -> float:
    """The worth of ending his movement in a place."""
    if place in town.lurking:
        return town.staying(place) + town.meeting_monsters(place, stops)
    return town.staying(place)
