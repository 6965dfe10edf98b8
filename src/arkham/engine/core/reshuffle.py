"""Dealing again all that the players cannot see."""

from arkham.engine.cards.drawing import KNOWN_BOTTOMS, on_show
from arkham.engine.cards.hand import set_deck
from arkham.engine.cards.standing_abilities import has_trait
from arkham.engine.core.draft import freeze, thaw
from arkham.engine.phases.setup import seed_streams
from arkham.model import rng
from arkham.model.arguments import check_game, checked_seed
from arkham.model.state.game import Game
from arkham.model.state.tasks import Dealing, Keeping, Shopping
from arkham.model.terms import DECKS, Deck


def reshuffle(game: Game, seed: int) -> Game:
    """The same visible position, with the decks, cup, gate stack and dice dealt anew."""
    check_game(game)
    draft = thaw(game)
    seed_streams(draft, rng.stream(checked_seed(seed), "reshuffle"))
    draft.rigged, draft.cup = None, tuple(sorted(game.cup))
    for deck in DECKS:
        if deck != "special":
            pile = game.decks[deck]
            unseen = max(0, len(pile) - _known_at_bottom(game, deck))
            draft.deck_stream, top = rng.shuffled(draft.deck_stream, sorted(pile[:unseen]))
            set_deck(draft, deck, top + pile[unseen:])
    draft.pending_events += game.pending_events
    return freeze(draft, game.decision, game.options)


def _known_at_bottom(game: Game, deck: Deck) -> int:
    steps = [task[0] for task in game.agenda]
    shown = [step.cards for step in steps if isinstance(step, Dealing | Keeping | Shopping)]
    peeking = deck in KNOWN_BOTTOMS and any(
        has_trait(game, who, "draws_from_bottom") for who in game.investigators
    )
    return peeking + sum(on_show(game, cards, deck) for cards in shown)
