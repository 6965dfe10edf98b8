"""A bot that plays at random."""

from zlib import crc32

from attrs import field, frozen

from arkham.model import rng
from arkham.model.actions import Action
from arkham.model.arguments import checked_seed
from arkham.model.errors import IllegalAction
from arkham.model.game import Game


@frozen
class Random:
    """Picks any legal action. The pick follows from its seed and the visible position alone."""

    seed: int = field(default=0, converter=checked_seed)

    def __call__(self, game: Game) -> Action:
        if game.decision is None:
            raise IllegalAction("There is nothing to choose: the game is over.")
        who = game.investigator(game.decision.investigator)
        seen = (
            f"{self.seed} {game.turn} {game.round} {game.doom} {len(game.agenda)} "
            f"{len(game.monsters)} {len(game.options)} {game.decision.kind} {who.id} {who.place} "
            f"{who.sanity} {who.stamina} {who.money} {who.clues} {who.stops} {who.points_spent} "
            f"{len(who.cards)} {len(who.trades)}"
        )
        return game.options[rng.below(crc32(seen.encode()), len(game.options))[1]]
