"""Checking what the odds are asked about."""

from arkham.engine.costs import spendable_clues
from arkham.model.errors import SetupError
from arkham.model.game import Game
from arkham.model.investigator import Investigator
from arkham.model.names import quoted


def integer(name: str, value: object, least: int | None = None, most: int | None = None) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise SetupError(f"{name} must be an integer, not {quoted(value)}.")
    number: int = value.__index__()
    if least is not None and number < least:
        raise SetupError(f"{name} must be at least {least}.")
    if most is not None and number > most:
        raise SetupError(f"{name} must be at most {most:,}.")
    return number


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise SetupError(f"{name} must be True or False, not {quoted(value)}.")
    return value


def check_game(game: object) -> None:
    if not isinstance(game, Game):
        raise SetupError(f"Expected a Game, such as new_game() gives, not {quoted(game)}.")


def investigator_meant(game: Game, investigator: Investigator | str | None) -> Investigator:
    """The one named, or else the one who is to decide, while the Ancient One still sleeps."""
    check_game(game)
    if game.decision is None:
        raise SetupError("There are no odds to give: the game is over.")
    if game.awakened_by:
        raise SetupError("There are no monsters to meet and no gates to close in the final battle.")
    if isinstance(investigator, Investigator):
        return game.investigator(investigator.id)
    return game.investigator(game.decision.investigator if investigator is None else investigator)


def clues_kept(who: Investigator, clues: object) -> int:
    """The clues that he holds back if he spends no more than `clues`."""
    return max(0, spendable_clues(who) - integer("clues", clues, least=0))
