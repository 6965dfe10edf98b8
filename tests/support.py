"""Whole games for the tests of any package, and the parts of the harness that those tests use."""

import arkham as ah
from tests.harness.readers import held, monsters, of_kind, texts
from tests.harness.run import Run

__all__ = ["PRESETS", "held", "monsters", "of_kind", "positions", "texts", "told", "varied_game"]

PRESETS = (ah.Rules(), ah.Rules.rulebook(), ah.Rules.beginner())


def told(game, *script):
    """The game after a script, and all its events from those of `game` on."""
    run = Run(game).do(*script)
    return run.game, run.events


def varied_game(seed):
    """Successive seeds cover every team size, Ancient One and preset, in every combination."""
    ancient_one = list(ah.BASE.ancient_ones)[seed // 8 % 8]
    return ah.new_game(1 + seed % 8, ancient_one=ancient_one, seed=seed, rules=PRESETS[seed % 3])


def positions(game, bot=None):
    """Every position from this one to the end."""
    bot = bot or ah.bots.Random(game.seed)
    yield game
    while game.outcome is None:
        game = ah.step(game, bot(game))
        yield game
