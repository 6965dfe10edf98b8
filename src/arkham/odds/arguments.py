"""Checking what the odds are asked about."""

from collections.abc import Iterable
from typing import TypeAlias

from arkham.engine.queries import clues_for_checks
from arkham.languages import say
from arkham.model.arguments import check_game
from arkham.model.components import Card
from arkham.model.errors import SetupError
from arkham.model.state import Game, HeldCard, Investigator
from arkham.model.values import integer

CardName: TypeAlias = Card | HeldCard | str


def investigator_meant(game: Game, investigator: Investigator | str | None) -> Investigator:
    """The investigator who is named, or else the one who is to decide."""
    check_game(game)
    if game.decision is None:
        raise SetupError(say("There are no odds to give: the game is over."))
    if isinstance(investigator, Investigator):
        return game.investigator(investigator.id)
    return game.investigator(game.decision.investigator if investigator is None else investigator)


def clues_kept(who: Investigator, clues: object) -> int:
    """The clues that the investigator keeps if they spend no more than `clues`."""
    return max(0, clues_for_checks(who) - integer("clues", clues, least=0))


def cards_named(game: Game, names: Iterable[CardName]) -> list[Card]:
    """The cards that have these names. One name by itself counts as a list."""
    listed = names if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    return [game.content.cards[name] for name in listed]
