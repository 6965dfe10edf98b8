"""Whole random games. Set ARKHAM_GAMES to play more than the slice that CI plays."""

import copy
import os
import pickle
import subprocess
import sys

import attrs
import pytest

import arkham as ah
from arkham.engine.core.dispatch import ANSWERS, RULES
from arkham.engine.invariants import check_invariants
from arkham.model.effects import Effect, Step
from arkham.model.state.tasks import EndsOnRelocation
from tests.support import positions, varied_game

GAMES = int(os.environ.get("ARKHAM_GAMES", 48))
# Random games take some hundreds of steps, so one that takes this many has stalled.
STALLED = 20_000


def snapshot(game):
    """The values of every field, which a change in place would not reach."""
    return [attrs.astuple(part, recurse=False) for part in (game, *game.investigators)]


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


@pytest.mark.parametrize("seed", [3, 20, 49])
def test_every_action_is_accepted_by_value_and_by_its_text(seed):
    for game in positions(varied_game(seed)):
        for action in game.actions[:12]:
            later = ah.step(game, action)
            assert ah.step(game, str(action)) == later
            assert ah.step(game, f"  {str(action).upper().replace('_', ' ')} ") == later


@pytest.mark.parametrize("seed", [10, 26])
def test_a_position_can_be_compared_hashed_pickled_and_copied(seed):
    kinds = set()
    for game in positions(varied_game(seed)):
        kinds.add(game.decision and game.decision.kind)
        for twin in (pickle.loads(pickle.dumps(game)), copy.copy(game), copy.deepcopy(game)):
            assert twin == game
            assert hash(twin) == hash(game)
            assert twin.content is ah.BASE
            if game.decision:
                assert ah.step(twin, game.actions[-1]) == ah.step(game, game.actions[-1])
    assert "combat" in kinds


def test_a_step_shares_the_investigators_that_it_did_not_change():
    game = ah.new_game(["Joe Diamond", "Jenny Barnes"], seed=1)
    later = ah.step(game, "set speed 6")
    assert later.investigators[1] is game.investigators[1]
    assert later.decks is game.decks


def test_a_position_cannot_be_changed():
    game = ah.step(ah.new_game(["Joe Diamond"], seed=1), "set speed 6")
    for value, field in ((game, "doom"), (game.investigators[0], "clues"), (game.content, "cards")):
        with pytest.raises(AttributeError):
            setattr(value, field, 1)
    with pytest.raises(TypeError):
        game.clues["woods"] = 9


def test_events_are_no_part_of_a_position():
    game = ah.new_game(["Joe Diamond"], seed=1)
    one = ah.play(game, ["set speed 6", "set fight 5"])
    other = ah.play(game, ["set fight 5", "set speed 6"])
    assert one.events != other.events
    assert one == other


def test_playout_is_stepping_with_the_bot():
    game, bot = varied_game(11), ah.bots.Random(5)
    assert ah.playout(game, bot) == list(positions(game, bot))[-1]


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


def test_reshuffle_deals_again_only_what_is_hidden():
    game = ah.play(ah.new_game(["joe", "jenny"], seed=4), ["pass", "pass"])
    twin = ah.reshuffle(game, 1)
    check_invariants(twin)
    hidden = {"decks", "mythos_deck", "gate_deck", "gate_stack"}
    for field in attrs.fields_dict(ah.Game).keys() - {"cup"}:  # which has no order
        differs = getattr(twin, field) != getattr(game, field)
        assert differs == (field in hidden or field.endswith("_stream")), field


def test_a_reshuffle_keeps_no_trace_of_the_earlier_order():
    game = ah.new_game(["joe", "jenny"], seed=4)
    assert ah.reshuffle(ah.reshuffle(game, 1), 2) == ah.reshuffle(game, 2)


def test_a_reshuffle_keeps_the_bottom_cards_that_ashcan_pete_knows():
    game = ah.new_game(["pete"], seed=4)
    for deck in ("common", "unique", "spell"):
        assert {ah.reshuffle(game, s).decks[deck][-1] for s in range(5)} == {game.decks[deck][-1]}


def test_every_kind_of_step_has_its_rule():
    def kinds(base):
        return {kind for sub in base.__subclasses__() for kind in (sub, *kinds(sub))}

    ours = {kind.__name__ for kind in kinds(Step) if kind.__module__.startswith("arkham.")}
    assert ours - {Effect.__name__, EndsOnRelocation.__name__} == {kind.__name__ for kind in RULES}
    assert set(ANSWERS) <= set(RULES)
