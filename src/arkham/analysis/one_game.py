"""Playing one game of a simulation, from its seed to its row."""

import re
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, NamedTuple

from arkham.commands.playing import Bot, bot_action, step
from arkham.model.errors import ArkhamError, IllegalAction, SetupError
from arkham.model.names import quoted
from arkham.model.state import Action, Game
from arkham.model.terms import Awakening, Ending


def check_executor(executor: object) -> None:
    """Raise a `SetupError` unless the argument is an executor or `None`."""
    if not isinstance(executor, Executor | None):
        raise SetupError(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}. "
            "With Dask, pass client.get_executor()."
        )


class Row(NamedTuple):
    """One finished game. `row.won` and `row["won"]` are the same."""

    seed: int
    won: bool
    reason: Ending
    score: int | None
    turns: int
    ancient_one: str
    investigators: tuple[str, ...]  # those who began it
    awakened_by: Awakening | None
    terror: int
    seals: int

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return tuple.__getitem__(self, key)
        if key not in self._fields:
            raise KeyError(f"{key!r} is not one of {', '.join(self._fields)}")
        return getattr(self, key)


class BotError(ArkhamError):
    """A bot raised, or chose what is not legal. `script` leads there in the game of this `seed`."""

    def __init__(self, problem: str, seed: int, script: str) -> None:
        super().__init__(problem, seed, script)
        self.problem, self.seed, self.script = problem, seed, script

    def __str__(self) -> str:
        if not self.script:
            return (
                f"{self.problem}\nThat was at the first decision of the game with seed {self.seed}."
            )
        return (
            f"{self.problem}\nThis script leads there:\n{self.script}"
            f"Play it (error.script) in the game with seed {self.seed}."
        )


def play_game(deal: Callable[..., Game], bot: Bot, seed: int) -> Row:
    """Let the bot play the game that `deal(seed=seed)` gives."""
    game = deal(seed=seed)
    team = tuple([who.id for who in game.investigators])
    played: list[Action | str] = []
    while game.outcome is None:
        try:
            chosen = bot_action(game, bot)
        except Exception as error:
            problem = f"The bot raised {type(error).__name__}: {error}"
            raise BotError(problem, seed, _script(played)) from error
        try:
            game = step(game, chosen)
        except IllegalAction as error:
            problem = f"The bot chose an illegal action. {error}"
            raise BotError(problem, seed, _script(played)) from None
        played.append(chosen)
    outcome = game.outcome
    return Row(
        seed=seed,
        won=outcome.won,
        reason=outcome.reason,
        score=outcome.score,
        turns=game.turn,
        ancient_one=game.ancient_one.id,
        investigators=team,
        awakened_by=game.awakened_by,
        terror=game.terror,
        seals=len(game.seals),
    )


def _script(played: list[Action | str]) -> str:
    # A bot's own text may hold what a script takes for a comment or the end of an action.
    lines = (" ".join(re.sub("[#;]", " ", str(action)).split()) for action in played)
    return "".join(f"{line}\n" for line in lines)
