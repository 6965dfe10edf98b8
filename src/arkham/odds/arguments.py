"""Checking what the odds are asked about."""

from arkham.engine.queries import spendable_clues
from arkham.languages import say
from arkham.model.arguments import check_game
from arkham.model.errors import SetupError
from arkham.model.state import Game, Investigator
from arkham.model.values import integer


def investigator_meant(game: Game, investigator: Investigator | str | None) -> Investigator:
    """The one named, or else the one who is to decide."""
    check_game(game)
    if game.decision is None:
        raise SetupError(say("There are no odds to give: the game is over."))
    if isinstance(investigator, Investigator):
        return game.investigator(investigator.id)
    return game.investigator(game.decision.investigator if investigator is None else investigator)


def clues_kept(who: Investigator, clues: object) -> int:
    """The clues that the investigator holds back, spending no more than `clues`."""
    return max(0, spendable_clues(who) - integer("clues", clues, least=0))
