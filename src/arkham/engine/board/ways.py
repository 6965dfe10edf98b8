"""The shortest open ways through the town, and those that a movement can still cover."""

from collections import Counter
from heapq import heappop, heappush

from arkham.engine.investigators.costs import movement_points
from arkham.model.state import Game
from arkham.model.state.tasks import Moving


def shortest_way(game: Game, start: str, goal: str) -> tuple[str, ...] | None:
    """The places after `start`. Of equally short open ways, it has the fewest monsters."""
    return _shortest_ways(game, start).get(goal)


def ways_within_reach(game: Game) -> dict[str, tuple[str, ...]]:
    """The shortest way to each place that whoever is asked to move can walk to, nearest first."""
    if not any(action.verb == "move" for action in game.options):
        return {}
    step, seat, _, _ = game.agenda[-1]
    if not isinstance(step, Moving):
        return {}
    who = game.investigators[seat]
    points, ways = movement_points(game, who), _shortest_ways(game, who.place)
    return {goal: way for goal, way in ways.items() if 0 < len(way) <= points}


def _shortest_ways(game: Game, start: str) -> dict[str, tuple[str, ...]]:
    monsters = Counter(monster.place for monster in game.monsters)
    frontier: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
    ways: dict[str, tuple[str, ...]] = {}
    while frontier:
        steps, met, way = heappop(frontier)
        if way[-1] not in ways:
            ways[way[-1]] = way[1:]
            for place in game.content.places[way[-1]].neighbors:
                if place not in game.closed:
                    heappush(frontier, (steps + 1, met + monsters[place], (*way, place)))
    return ways
