"""Dealing again all that the players cannot see."""

from arkham.engine.cards.unseen import seen_in
from arkham.engine.core import chance
from arkham.engine.core.agenda_loop import run
from arkham.engine.core.draft import freeze, thaw
from arkham.engine.core.manual_chance import chance_request, stacked_and_used
from arkham.model.arguments import check_game, checked_seed
from arkham.model.state import Game


def reshuffle(game: Game, seed: int) -> Game:
    """The same visible position, with the decks, cup, gate stack and dice dealt anew.

    What the players saw go under a deck stays there.

    >>> import arkham as ah
    >>> game = ah.new_game(seed=1)
    >>> future = ah.reshuffle(game, seed=2)
    >>> future.investigators == game.investigators, future == game
    (True, False)
    """
    check_game(game)
    draft = thaw(game)
    draft.rigged = stacked_and_used(game)
    chance.deal_again(draft, checked_seed(seed), lambda deck: seen_in(game, deck))
    draft.pending_events += game.pending_events
    if chance_request(game):  # what the seed would answer has changed
        return run(draft)
    return freeze(draft, game.decision, game.options)
