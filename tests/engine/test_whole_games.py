"""Whole random games. Set ARKHAM_GAMES to play more than the slice that CI plays."""

import os

import attrs
import pytest

import arkham as ah
from arkham.engine.invariants import check_invariants
from tests.support import positions, varied_game

GAMES = int(os.environ.get("ARKHAM_GAMES", 48))
# Random games take some hundreds of steps, so one that takes this many has stalled.
STALLED = 20_000


def snapshot(game):
    """The values of every field, which a change in place would not reach."""
    return [attrs.astuple(part, recurse=False) for part in (game, *game.investigators)]


@pytest.mark.slow
@pytest.mark.parametrize("number", range(GAMES))
def test_a_random_game_ends_with_every_invariant_kept(number):
    game = varied_game(number * 13)
    bot = ah.bots.Random(number)
    for _ in range(STALLED):
        before = snapshot(game)
        later = ah.step(game, bot(game))
        assert snapshot(game) == before
        check_invariants(later)
        game = later
        if game.outcome:
            break
    assert game.outcome is not None
    assert (game.decision, game.actions) == (None, ())


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("index", [0, -1, 1])
def test_no_stubborn_policy_keeps_a_game_going(seed, index):
    game = varied_game(seed * 9)
    for _ in range(STALLED):
        if game.outcome is None:
            game = ah.step(game, game.actions[index])
    assert game.outcome is not None


@pytest.mark.slow
@pytest.mark.parametrize("seed", [3, 20, 49])
def test_every_action_is_accepted_by_value_and_by_its_text(seed):
    for game in positions(varied_game(seed)):
        for action in game.actions[:12]:
            later = ah.step(game, action)
            assert ah.step(game, str(action)) == later
            assert ah.step(game, f"  {str(action).upper().replace('_', ' ')} ") == later


def test_playout_is_stepping_with_the_bot():
    game, bot = varied_game(11), ah.bots.Random(5)
    assert ah.playout(game, bot) == list(positions(game, bot))[-1]
