"""The shortest open way through the town, for a walk or for the first step toward a far place."""

from collections import Counter
from heapq import heappop, heappush

from arkham.model.state import Game


def shortest_way(game: Game, start: str, goal: str) -> tuple[str, ...] | None:
    """The places after `start`. Of equally short open ways, it has the fewest monsters."""
    monsters = Counter(monster.place for monster in game.monsters)
    frontier: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
    reached = set()
    while frontier:
        steps, met, way = heappop(frontier)
        if way[-1] == goal:
            return way[1:]
        if way[-1] not in reached:
            reached.add(way[-1])
            for place in game.content.places[way[-1]].neighbors:
                if place not in game.closed:
                    heappush(frontier, (steps + 1, met + monsters[place], (*way, place)))
    return None
