"""Walking to a place several steps away, as the single steps that the engine takes."""

from collections.abc import Iterator

from arkham.commands.causes import cause_of
from arkham.commands.playing import Move
from arkham.commands.refusing import refusal
from arkham.commands.shown import command_text
from arkham.engine import take_action
from arkham.engine.queries import legal_action, movement_points, shortest_way, why_out_of_reach
from arkham.languages import say_count
from arkham.model.components import Place
from arkham.model.state import Game, Investigator


def walk(game: Game, goal: Place, typed: str = "") -> Iterator[Move]:
    """Each step toward the goal and the position after it, up to the first interruption."""
    who, typed = moving_investigator(game), typed or command_text(f"go {goal.id}", game.content)
    way = shortest_way(game, who.place, goal.id) if who else (goal.id,)
    if way is None:
        raise refusal(game, typed, why_out_of_reach(game, goal))
    if way and not legal_action(game, "move", way[:1]):
        raise refusal(game, typed, cause_of(game, "move", (goal.id,)))
    turn = game.turn
    for place in way:
        if not (step := legal_action(game, "move", (place,))):
            return
        game = take_action(game, step)
        yield Move(step, game)
        now = moving_investigator(game)
        if not (who and now) or (now.id, now.place, game.turn) != (who.id, place, turn):
            return


def shortfall(game: Game, goal: Place) -> str:
    """A sentence on how far a walk will get, if its goal is beyond reach. Otherwise it is empty."""
    who = moving_investigator(game)
    way = who and shortest_way(game, who.place, goal.id)
    if not (who and way and 0 < (points := movement_points(game, who)) < len(way)):
        return ""
    return say_count(
        points,
        "It is {steps} steps to {goal:the}. With {count} movement point, {who} gets no farther "
        "than {place:the}.",
        "It is {steps} steps to {goal:the}. With {count} movement points, {who} gets no farther "
        "than {place:the}.",
        steps=len(way),
        goal=goal,
        who=who,
        place=game.content.places[way[points - 1]],
    )


def moving_investigator(game: Game) -> Investigator | None:
    """The investigator who is being asked where to move, if any."""
    asked = game.decision
    return game.investigator(asked.investigator) if asked and asked.kind == "movement" else None
