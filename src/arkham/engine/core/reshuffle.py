"""Dealing again all that the players cannot see."""

from arkham.engine.cards.drawing import KNOWN_BOTTOMS, on_show
from arkham.engine.cards.standing_abilities import has_trait
from arkham.engine.core import chance
from arkham.engine.core.draft import freeze, thaw
from arkham.model.arguments import check_game, checked_seed
from arkham.model.state import Game
from arkham.model.state.tasks import Dealing, Keeping, Shopping
from arkham.model.terms import Deck


def reshuffle(game: Game, seed: int) -> Game:
    """The same visible position, with the decks, cup, gate stack and dice dealt anew.

    >>> import arkham as ah
    >>> game = ah.new_game(seed=1)
    >>> future = ah.reshuffle(game, seed=2)
    >>> future.investigators == game.investigators, future == game
    (True, False)
    """
    check_game(game)
    draft = thaw(game)
    chance.deal_again(draft, checked_seed(seed), lambda deck: _known_at_bottom(game, deck))
    draft.pending_events += game.pending_events
    return freeze(draft, game.decision, game.options)


def _known_at_bottom(game: Game, deck: Deck) -> int:
    steps = [task[0] for task in game.agenda]
    shown = [step.cards for step in steps if isinstance(step, Dealing | Keeping | Shopping)]
    peeking = deck in KNOWN_BOTTOMS and any(
        has_trait(game, who, "draws_from_bottom") for who in game.investigators
    )
    return peeking + sum(on_show(game, cards, deck) for cards in shown)
