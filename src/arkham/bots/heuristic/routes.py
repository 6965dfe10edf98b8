"""The best way to spend his movement points."""

from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.fights import Stops, meeting
from arkham.bots.heuristic.gates import finishing_worth
from arkham.bots.heuristic.goals import Survey
from arkham.bots.heuristic.outlook import Outlook
from arkham.model.tuples import less_each


class Route(NamedTuple):
    worth: float
    places: tuple[str, ...]  # that he steps into. None, if he stays.


def staying_put(outlook: Outlook, town: Survey, stops: Stops) -> float:
    game, who = outlook.game, outlook.who
    monsters = less_each(town.lurking.get(who.place, ()), who.faced)
    fights = sum(meeting(town.outlook, monster, stops).best for monster in monsters)
    if who.explored and (gate := game.gate_at(who.place)):
        gain = finishing_worth(outlook, gate, outlook.spare_clues() >= 0)
        return fights + gain + weights.TURN
    return fights + town.staying(who.place)


def routes(outlook: Outlook, town: Survey, points: int, stops: Stops) -> list[Route]:
    """The best route of at most no step, one step and so on, up to `points`."""
    who, closed = outlook.who, outlook.game.closed
    neighbors, lurking = town.almanac.neighbors, town.lurking
    best = Route(staying_put(outlook, town, stops), ())
    found = [best]
    tolls = {who.place: 0.0}
    # Each way is (its last place, its toll, the chance that no monster stops him, its places).
    ways: list[tuple[str, float, float, tuple[str, ...]]] = [(who.place, 0.0, 1.0, ())]
    for _ in range(points):
        further = []
        for place, toll, through, places in ways:
            if monsters := lurking.get(place):
                unfaced = monsters if places else list(less_each(monsters, who.faced))
                risk, slipping_by = town.passing(unfaced, stops)
                toll += through * (min(0, risk) - weights.STEP)
                through *= slipping_by
            for there in neighbors[place]:
                if there in closed or tolls.get(there, -1e9) >= toll:
                    continue
                tolls[there] = toll
                gain = town.staying(there)
                if there in lurking:
                    gain += town.staying_with_monsters(there, stops)
                gain = toll + (through * gain if gain > 0 else gain)
                if gain > best.worth:
                    best = Route(gain, (*places, there))
                if len(neighbors[there]) > 1:
                    further.append((there, toll, through, (*places, there)))
        ways = further
        found.append(best)
    return found


def landing_worth(outlook: Outlook, town: Survey, place: str) -> float:
    """The worth of being set down in a place, and ending his movement there."""
    if place not in town.now:
        return 0
    return town.staying(place) + town.staying_with_monsters(place, outlook.who.stops)
