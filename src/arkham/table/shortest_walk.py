"""Walking to a place several steps away, as the single steps that the engine takes."""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush

from arkham.model.components import Place
from arkham.model.state import PASS, Action, Game, Investigator, action
from arkham.model.terms import Phase
from arkham.parsing.refusals import Reason, refusal
from arkham.playing import step


def walk(game: Game, goal: Place) -> Iterator[tuple[Action, Game]]:
    """Each step toward the goal and the position after it, up to the first interruption."""
    who = moving_investigator(game)
    if who is None:
        if (direct := action("move", goal.id)) not in game.options:
            raise refusal(game, f"go {goal.id}", _what_comes_first(game))
        yield direct, step(game, direct)
        return
    way = shortest_way(game, who.place, goal.id)
    if way is None:
        reason = Reason("closed" if goal.id in game.closed else "no_open_way", place=goal)
        raise refusal(game, f"go {goal.id}", reason)
    turn = game.turn
    for taken, place in enumerate(way):
        move = action("move", place)
        if taken and move not in game.options:
            return
        game = step(game, move)
        yield move, game
        now = moving_investigator(game)
        if now is None or (now.id, now.place, game.turn) != (who.id, place, turn):
            return


def _what_comes_first(game: Game) -> Reason:
    in_upkeep = game.phase == Phase.UPKEEP and PASS in game.options
    return Reason("upkeep_comes_first" if in_upkeep else "question_comes_first")


def destinations(game: Game) -> list[str]:
    """The places that a walk can have for its goal."""
    return [place.id for place in game.content.places.values() if place.neighbors]


def moving_investigator(game: Game) -> Investigator | None:
    """The investigator who is being asked where to move, if any."""
    asked = game.decision
    return game.investigator(asked.investigator) if asked and asked.kind == "movement" else None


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
