"""Checking a user's arguments at the edges of the library."""

from collections.abc import Callable
from typing import TypeAlias

from arkham.model.components import Content
from arkham.model.errors import ArkhamError, SetupError
from arkham.model.integers import integer as integer
from arkham.model.names import quoted
from arkham.model.printing import say
from arkham.model.state import Action, Game, Rules
from arkham.model.terms import ChanceMode

Bot: TypeAlias = Callable[[Game], Action | str]

_LONGEST_SEED = 4096  # bits


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise SetupError(f"{name} must be True or False, not {quoted(value)}.")
    return value


def checked_seed(seed: object) -> int:
    number = integer("The seed", seed)
    if number.bit_length() > _LONGEST_SEED:
        raise SetupError(say("The seed must fit in {bits} bits.", bits=_LONGEST_SEED))
    return number


def checked_bot(bot: Bot) -> Bot:
    if isinstance(bot, type):
        raise SetupError(f"bot must be an instance: write {bot.__name__}(), not {bot.__name__}.")
    if not callable(bot):
        raise SetupError(f"bot must be a callable from a game to an action, not {quoted(bot)}.")
    return bot


def check_game(
    game: object,
    expected: str = "Expected a Game, such as new_game() gives",
    error: type[ArkhamError] = SetupError,
) -> None:
    if isinstance(game, Game):
        return
    if type(game).__name__ == "Table":  # which lies in a layer above this one
        raise error(f"{expected}, not a Table: pass table.game.")
    raise error(f"{expected}, not {quoted(game)}.")


def checked_chance(chance: object) -> ChanceMode:
    if not isinstance(chance, str) or chance not in ("seeded", "manual"):
        raise SetupError(
            say('chance must be "seeded" or "manual", not {typed}.', typed=quoted(chance))
        )
    return "manual" if chance == "manual" else "seeded"


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise SetupError(f"rules must be a Rules, such as Rules.rulebook(), not {quoted(rules)}.")


def check_content(content: object) -> None:
    if not isinstance(content, Content):
        raise SetupError(f"content must be a Content, such as BASE, not {quoted(content)}.")


def check_executor(executor: object) -> None:
    from concurrent import futures  # slow to import, and a single game never needs it

    if not isinstance(executor, futures.Executor | None):
        raise SetupError(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}. "
            "With Dask, pass client.get_executor()."
        )
