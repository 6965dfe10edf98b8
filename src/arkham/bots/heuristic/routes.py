"""The best way to spend his movement points."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.fights import Stops, meeting
from arkham.bots.heuristic.gates import prospect
from arkham.bots.heuristic.goals import Survey
from arkham.model.investigator import Investigator
from arkham.model.tuples import less_each


class Route(NamedTuple):
    worth: float
    places: tuple[str, ...]  # that he steps into. None, if he stays.


class _Start(NamedTuple):
    place: str
    explored: bool
    monsters: tuple[str, ...]  # that he has yet to face there


def routes(town: Survey, who: Investigator, points: int, stops: Stops) -> list[Route]:
    """The best route of no step, of at most one and so on, up to `points`."""
    unfaced = tuple(less_each(town.lurking.get(who.place, ()), who.faced))
    return _search(town, _Start(who.place, who.explored, unfaced), points, stops)


@lru_cache(maxsize=16)
def _search(town: Survey, start: _Start, points: int, stops: Stops) -> list[Route]:
    neighbors, lurking, closed = town.almanac.neighbors, town.lurking, town.outlook.game.closed
    found = [best := Route(_staying_put(town, start, stops), ())]
    tolls = {start.place: 0.0}
    # Each way is (its last place, its toll, the share of a goal's worth left, its places).
    ways: list[tuple[str, float, float, tuple[str, ...]]] = [(start.place, 0.0, 1.0, ())]
    for _ in range(points):
        further = []
        for place, toll, share, places in ways:
            if monsters := lurking.get(place) if places else start.monsters:
                more, left = _passing(town, monsters, stops)
                toll, share = toll + more, share * left
            for there in neighbors[place]:
                if tolls.get(there, -inf) >= toll or there in closed:
                    continue
                tolls[there] = toll
                if len(neighbors[there]) > 1:
                    further.append((there, toll, share, (*places, there)))
                if toll + town.hopes[there] > best.worth:
                    gain = landing_worth(town, there, stops)
                    if (gain := toll + min(gain, share * gain)) > best.worth:
                        best = Route(gain, (*places, there))
        ways = further
        found.append(best)
    return found


def _staying_put(town: Survey, start: _Start, stops: Stops) -> float:
    outlook = town.outlook
    fights = sum([meeting(outlook, monster, stops).best for monster in start.monsters])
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
