"""What every bot promises."""

import pickle

import pytest

import arkham as ah
from tests.bots.support import BOT

both_bots = pytest.mark.parametrize("bot", [BOT, ah.bots.Random(3)], ids=["heuristic", "random"])


@both_bots
def test_a_bot_is_a_frozen_picklable_value(bot):
    game = ah.new_game(seed=1)
    copy = pickle.loads(pickle.dumps(bot))
    assert (copy, hash(copy), copy(game)) == (bot, hash(bot), bot(game))
    with pytest.raises(AttributeError):
        bot.mood = "grim"


@both_bots
def test_a_finished_game_has_nothing_to_choose(bot):
    with pytest.raises(ah.IllegalAction, match="the game is over"):
        bot(ah.playout(ah.new_game(1, seed=1), bot))
