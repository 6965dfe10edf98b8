"""Playing on from a position of the history, with all that was hidden dealt again."""

from collections.abc import Callable, Sequence
from typing import Final

from arkham.advice.review.records import Step
from arkham.bots import Heuristic
from arkham.commands.playing import bot_action, step
from arkham.engine import reshuffle, take_action
from arkham.model.state import Action, Game

_BETWEEN_ACTIONS: Final = frozenset({"sliders", "upkeep", "movement", "trade", "gate", "encounter"})
_USUAL_SIZE: Final = 500 * 4  # steps times investigators
_MOST_FUTURES: Final = 1000  # for one position


def is_settled(game: Game) -> bool:
    """Whether no check, fight or card is half resolved. `win_chance` cannot see how those stand."""
    return game.decision is None or game.decision.kind in _BETWEEN_ACTIONS


def future_seed(game: Game, index: int, number: int) -> int:
    """Each position of each game has its own futures, so that their errors do not add up."""
    return (game.seed % 2**32 << 32) + index * _MOST_FUTURES + number


def future(game: Game, index: int, number: int) -> Game:
    return reshuffle(game, future_seed(game, index, number))


def play_on(game: Game, action: Action | None, is_far_enough: Callable[[Game], bool]) -> list[Game]:
    """The positions from this one on: after the action, if any, the bot plays."""
    positions = [game, take_action(game, action)] if action else [game]
    while not (is_settled(last := positions[-1]) and (last.outcome or is_far_enough(last))):
        positions.append(step(last, bot_action(last, Heuristic())))
    return positions


def effort(steps: Sequence[Step]) -> float:
    """The share of the usual futures to play, which keeps a long or crowded game's review quick."""
    return min(1, _USUAL_SIZE / (len(steps) * len(steps[0].before.investigators))) if steps else 1
