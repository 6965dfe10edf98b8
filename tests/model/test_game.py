"""A position is an immutable value."""

import copy
import pickle

import pytest

import arkham as ah
from tests.support import positions, varied_game


@pytest.mark.slow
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
