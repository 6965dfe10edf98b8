"""Walking to a place several steps away, as the single steps that the engine takes."""

from collections.abc import Iterator

from arkham.engine.queries import shortest_way
from arkham.model.components import Place
from arkham.model.state import Action, Game, Investigator, action
from arkham.parsing.causes import cause_of
from arkham.parsing.parse_action import refusal
from arkham.parsing.refusals import Reason
from arkham.playing import step


def walk(game: Game, goal: Place) -> Iterator[tuple[Action, Game]]:
    """Each step toward the goal and the position after it, up to the first interruption."""
    who = moving_investigator(game)
    if who is None:
        if (direct := action("move", goal.id)) not in game.options:
            raise refusal(game, f"go {goal.id}", cause_of(game, str(direct)))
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


def destinations(game: Game) -> list[str]:
    """The places that a walk can have for its goal."""
    return [place.id for place in game.content.places.values() if place.neighbors]


def moving_investigator(game: Game) -> Investigator | None:
    """The investigator who is being asked where to move, if any."""
    asked = game.decision
    return game.investigator(asked.investigator) if asked and asked.kind == "movement" else None
