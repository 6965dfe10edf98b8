"""The best way to spend his movement points."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.fights import Stops, meeting
from arkham.bots.heuristic.gates import prospect
from arkham.bots.heuristic.goals import Survey
from arkham.bots.heuristic.outlook import Outlook
from arkham.model.tuples import less_each


class Route(NamedTuple):
    worth: float
    places: tuple[str, ...]  # that he steps into. None, if he stays.


def _staying_put(outlook: Outlook, town: Survey, monsters: Sequence[str], stops: Stops) -> float:
    game, who = outlook.game, outlook.who
    fights = sum(meeting(town.outlook, monster, stops).best for monster in monsters)
    if who.explored and (gate := game.gate_at(who.place)):
        return fights + prospect(outlook, gate).with_clues(outlook.spare_clues) + weights.TURN
    return fights + town.staying(who.place)


def _passing(town: Survey, monsters: Sequence[str], stops: Stops) -> tuple[float, float]:
    """The worth of slipping past monsters, and the share of his goal's worth that it leaves."""
    toll, through = -weights.STEP, 1.0
    for monster in monsters:
        met = meeting(town.outlook, monster, stops)
        toll, through = toll + min(0, met.evading), through * met.slipping_by
    return toll, through + (1 - through) * weights.HELD_UP


def routes(outlook: Outlook, town: Survey, points: int, stops: Stops) -> list[Route]:
    """The best route of no step, of at most one and so on, up to `points`."""
    who, closed = outlook.who, outlook.game.closed
    neighbors, lurking = town.almanac.neighbors, town.lurking
    unfaced = less_each(lurking.get(who.place, ()), who.faced)
    found = [best := Route(_staying_put(outlook, town, unfaced, stops), ())]
    tolls = {who.place: 0.0}
    # Each way is (its last place, its toll, the share of a goal's worth left, its places).
    ways: list[tuple[str, float, float, tuple[str, ...]]] = [(who.place, 0.0, 1.0, ())]
    for _ in range(points):
        further = []
        for place, toll, share, places in ways:
            if monsters := lurking.get(place) if places else unfaced:
                more, left = _passing(town, monsters, stops)
                toll, share = toll + more, share * left
            for there in neighbors[place]:
                if tolls.get(there, -inf) >= toll or there in closed:
                    continue
                tolls[there] = toll
                if len(neighbors[there]) > 1:
                    further.append((there, toll, share, (*places, there)))
                elif town.now[there] <= weights.DULL and there not in lurking:
                    continue
                hope = town.staying(there) + weights.BEST_FIGHT * len(lurking.get(there, ()))
                if toll + hope > best.worth:
                    gain = landing_worth(town, there, stops)
                    if (gain := toll + min(gain, share * gain)) > best.worth:
                        best = Route(gain, (*places, there))
        ways = further
        found.append(best)
    return found


def landing_worth(town: Survey, place: str, stops: Stops) -> float:
    """The worth of ending his movement in a place."""
    if place in town.lurking:
        return town.staying(place) + town.meeting_monsters(place, stops)
    return town.staying(place)
