"""Playing at random: the bot that always does, and any bot's answer to a roll or a draw."""

from struct import Struct
from zlib import crc32

from attrs import field, frozen

from arkham.engine.queries import pending_step_count, seeded_answer
from arkham.languages import say
from arkham.model import rng
from arkham.model.arguments import check_game, checked_seed
from arkham.model.errors import IllegalAction
from arkham.model.state import Action, Game

_NUMBERS = Struct("<12q")


def chance_answer(game: Game) -> Action | None:
    """The outcome that the seed gives, if the game asks for a roll or a draw, and otherwise None.

    Every bot begins with this, so it also refuses a game that is over.
    """
    check_game(game)
    if game.decision is None:
        raise IllegalAction(say("There is nothing to choose: the game is over."))
    return seeded_answer(game) if game.chance == "manual" else None


@frozen
class Random:
    """Picks any legal action. The pick follows from its seed and the visible position alone.

    >>> import arkham as ah
    >>> game, bot = ah.new_game(2, seed=1), ah.bots.Random(seed=7)
    >>> bot(game) in game.actions and bot(game) == bot(game)
    True
    """

    seed: int = field(default=0, converter=checked_seed)
    _stream: int = field(init=False, repr=False)

    @_stream.default
    def _first_state(self) -> int:
        return rng.stream(self.seed, "bot")

    def __call__(self, game: Game) -> Action:
        if outcome := chance_answer(game):
            return outcome
        assert game.decision is not None
        options, who = game.options, game.investigator(game.decision.investigator)
        town = (game.turn, game.round, pending_step_count(game), len(game.monsters), len(options))
        own = (who.sanity, who.stamina, who.money, who.clues, who.points_spent, len(who.cards))
        seen = _NUMBERS.pack(*town, *own, who.seat) + who.place.encode()
        return options[rng.below(self._stream ^ crc32(seen), len(options))[1]]
