"""One possible future of an action: the hidden piles dealt anew, and `Heuristic` playing on."""

from collections.abc import Iterator
from typing import NamedTuple

from arkham.advice.estimate import win_chance
from arkham.bots import Heuristic
from arkham.engine import reshuffle, take_action
from arkham.engine.lookahead import PairedDice, met_chance
from arkham.engine.queries import seeded_answer_with_faces
from arkham.model.state import Action, Game

_BOT = Heuristic()
# The rest of this turn, and all of the next. Judged a turn sooner, most of the differences between
# actions are mistakes of `win_chance`. A turn later, luck drowns most of the true ones.
_TURNS_PLAYED = 2


def future(game: Game, action: Action, seed: int) -> Iterator[Game]:
    """Every position after the action, to the end of the game. None depends on what was hidden."""
    game, dice = reshuffle(game, seed), PairedDice(seed)
    if action.probability is not None:  # the players gave this outcome: the seed gives the rest
        game = take_action(game, action)
        while outcome := seeded_answer_with_faces(game):
            game = take_action(game, outcome)
    else:
        game = dice.take_action(game, action)
    yield game
    while game.outcome is None:
        yield (game := dice.take_action(game, _BOT(game)))


class Line(NamedTuple):
    """A line of play, from the first step in which its futures can differ."""

    game: Game
    action: Action
    horizon: int  # the turn, counting the rounds of the final battle, at which its futures stop


def line_after(game: Game, action: Action) -> Line:
    """Up to the first roll or draw every future is the same, so that part is played only once."""
    horizon, game = _clock(game) + _TURNS_PLAYED, reshuffle(game, 0)
    while action.probability is None:
        after = take_action(game, action)
        if _has_reached(after, horizon) or met_chance(game, after):
            break
        game, action = after, _BOT(after)
    return Line(game, action, horizon)


def win_chances(line: Line, seeds: list[int]) -> list[float]:
    """Where the future of each seed stands at the horizon."""
    game, action, horizon = line
    return [
        win_chance(next(it for it in future(game, action, seed) if _has_reached(it, horizon)))
        for seed in seeds
    ]


def _clock(game: Game) -> int:
    return game.turn + game.round


def _has_reached(game: Game, horizon: int) -> bool:
    return game.outcome is not None or _clock(game) >= horizon
