"""Chance depends on the position alone: not on other games, the process or the bot."""

import os
import pickle
import random
import subprocess
import sys
from itertools import islice

import pytest

import arkham as ah
from arkham.events import MythosChanged
from tests.harness.town import TEAM
from tests.support import positions, varied_game


def opening(game, bot=None, length=120):
    return list(islice(positions(game, bot), length))


def test_two_games_stepped_in_turn_each_equal_the_game_played_alone():
    apart = [opening(varied_game(seed)) for seed in (10, 11)]
    together = zip(positions(varied_game(10)), positions(varied_game(11)), strict=False)
    assert list(islice(together, 120)) == list(zip(*apart, strict=True))


def test_a_bot_that_looks_ahead_does_not_disturb_the_game():
    bot = ah.bots.Random(3)

    def peeking(game):
        for action in game.actions[:3]:
            ah.step(ah.reshuffle(game, 1), action)
            ah.step(game, action)
        return bot(game)

    assert opening(varied_game(10), peeking, 60) == opening(varied_game(10), bot, 60)


def test_a_game_neither_reads_nor_moves_pythons_own_generator():
    state = random.getstate()
    games = opening(varied_game(10))
    assert random.getstate() == state
    random.random()
    assert opening(varied_game(10)) == games


def test_neither_the_team_nor_its_choices_reshuffle_the_mythos_deck():
    def drawn(size, bot):
        rules = ah.Rules(mythos_abilities=False)
        game = ah.new_game(TEAM[:size], ancient_one="azathoth", seed=5, rules=rules)
        events = (event for later in positions(game, bot) for event in later.events)
        cards = (it.card for it in events if isinstance(it, MythosChanged) and it.how == "drawn")
        return list(islice(cards, 4))

    assert drawn(1, ah.bots.Random(1)) == drawn(3, ah.bots.Random(2))


OTHER_PROCESS = """
import pickle, sys
import arkham as ah

game, script = pickle.load(sys.stdin.buffer)
native = ah.play(ah.new_game(3, ancient_one="yig", seed=4), script)
same = game == native and hash(game) == hash(native)
pickle.dump((same, ah.playout(game, ah.bots.Random(1))), sys.stdout.buffer)
"""


def test_a_game_pickled_in_a_fight_is_the_same_game_in_another_process():
    game, script, bot = ah.new_game(3, ancient_one="yig", seed=4), [], ah.bots.Random()
    while game.decision.kind != "combat":
        script.append(str(bot(game)))
        game = ah.step(game, script[-1])
    other = subprocess.run(
        [sys.executable, "-c", OTHER_PROCESS],
        input=pickle.dumps((game, script)),
        env={**os.environ, "PYTHONHASHSEED": "123"},
        capture_output=True,
        check=True,
    )
    assert pickle.loads(other.stdout) == (True, ah.playout(game, ah.bots.Random(1)))


@pytest.mark.parametrize("seed", [9, 18, 27])
def test_the_random_bot_chooses_the_same_whatever_is_hidden(seed):
    bot = ah.bots.Random(seed)
    for number, game in enumerate(opening(varied_game(seed), length=80)):
        if game.outcome is None:
            other = ah.reshuffle(game, number)
            assert other.mythos_deck != game.mythos_deck
            assert bot(other) == bot(game)


@pytest.mark.slow
def test_a_seed_gives_the_same_games_under_any_hash_seed():
    program = (
        "import arkham as ah\n"
        "for seed in range(6):\n"
        "    game = ah.new_game(seed + 2, seed=seed)\n"
        "    while game.decision:\n"
        "        game = ah.step(game, ah.bots.Random()(game))\n"
        "        print(game.options, *map(repr, game.events))\n"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | hash_seed)
        for hash_seed in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2"})
    }
    assert len(outputs) == 1


def test_another_team_meets_the_same_mythos_cards_and_gates():
    one, other = ah.new_game(["joe"], seed=4), ah.new_game(["jenny", "kate"], seed=4)
    assert one.ancient_one == other.ancient_one
    assert (one.mythos_deck, one.gate_stack) == (other.mythos_deck, other.gate_stack)
