"""Over whole games the heuristic bot is legal, repeatable, blind to hidden cards, and wins."""

import os
import subprocess
import sys

import attrs
import pytest

import arkham as ah
from arkham.model.mappings import FrozenMap
from tests.bots.support import BOT, RULEBOOK, choice
from tests.support import positions, varied_game


def forget_everything():
    for name, module in list(sys.modules.items()):
        if name.startswith("arkham.bots.heuristic"):
            for function in vars(module).values():
                if hasattr(function, "cache_clear") and function.__module__ == name:
                    function.cache_clear()
    ah.bots.heuristic.content_facts._facts_by_id.clear()


@pytest.mark.parametrize("seed", [9, 27, 52])
def test_it_chooses_the_same_whatever_is_hidden_and_whatever_it_has_been_asked(seed):
    asked = list(positions(varied_game(seed), BOT))[:-1]
    chosen = [BOT(game) for game in asked]
    assert all(action in game.actions for game, action in zip(asked, chosen, strict=True))
    forget_everything()
    # Backwards, so that nothing that it worked out for one position is there for the next.
    again = [BOT(ah.reshuffle(game, number)) for number, game in enumerate(reversed(asked))]
    assert again[::-1] == chosen


@pytest.mark.slow
def test_it_needs_no_hidden_field():
    piles = dict.fromkeys(("mythos_deck", "gate_deck", "gate_stack", "cup", "rigged", "seed"))
    streams = [field.name for field in attrs.fields(ah.Game) if field.name.endswith("_stream")]
    asked = list(positions(ah.new_game(3, seed=4, rules=RULEBOOK), BOT))[:-1]
    chosen = [BOT(game) for game in asked]
    forget_everything()
    for game, action in zip(asked, chosen, strict=True):
        backs = FrozenMap((deck, (None,) * len(pile)) for deck, pile in game.decks.items())
        assert BOT(attrs.evolve(game, decks=backs, **piles, **dict.fromkeys(streams))) == action


@pytest.mark.slow
def test_it_plays_the_same_game_in_any_process():
    program = (
        "import arkham as ah\n"
        "game = ah.new_game(3, seed=5)\n"
        "while game.actions:\n"
        "    print(action := ah.bots.Heuristic()(game))\n"
        "    game = ah.step(game, action)"
    )
    expected = [choice(game) for game in positions(ah.new_game(3, seed=5), BOT) if game.actions]
    for hash_seed in ("1", "2"):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        told = subprocess.check_output([sys.executable, "-c", program], text=True, env=environment)
        assert told.splitlines() == expected


@pytest.mark.slow
def test_it_can_take_over_from_a_poor_player_at_any_point():
    kinds = set()
    for seed in range(0, 64, 9):
        for game in positions(varied_game(seed)):
            if game.decision:
                kinds.add(game.decision.kind)
                assert BOT(game) in game.actions
    assert {"trade", "combat", "check", "discard", "offer", "place"} <= kinds


@pytest.mark.slow
def test_it_wins_most_games_and_mostly_by_sealing_or_closing():
    games = [ah.playout(ah.new_game(4, seed=seed, rules=RULEBOOK), BOT) for seed in range(20)]
    wins = [game.outcome.reason for game in games if game.outcome.won]
    assert len(wins) >= 10
    assert wins.count("banished") <= len(wins) / 2


@pytest.mark.slow
def test_its_choices_do_not_depend_on_how_this_python_adds_floats(monkeypatch):
    plain_sum, floats = sum, []

    def watched_sum(terms, start=0):
        terms = list(terms)
        floats.extend(term for term in terms if isinstance(term, float))
        return plain_sum(terms, start)

    monkeypatch.setattr("builtins.sum", watched_sum)
    for seed in range(900, 904):
        ah.playout(ah.new_game(seed=seed), ah.bots.Heuristic())
    monkeypatch.undo()
    assert floats == []
