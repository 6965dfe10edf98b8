"""Paying a cost, which is not a loss."""

import pytest

from tests.harness.readers import asked, investigator
from tests.harness.run import in_phase
from tests.harness.scenes import MOVEMENT_OVER, SIXES, for_rules


def test_a_cost_can_be_neither_reduced_nor_prevented():
    game = for_rules.meet(
        "cultist", dice=SIXES, who="harvey", speed=1, cards=["shrivelling", "whiskey"]
    ).game
    game = in_phase(game, "fight cultist", "attack shrivelling")
    assert (investigator(game).sanity, asked(game)) == (7 - 1, MOVEMENT_OVER)


@pytest.mark.parametrize(("money", "offered"), [(7, False), (8, True)])
def test_a_cost_must_be_there_to_be_paid(money, offered):
    game = for_rules.scene(at="administration", money=money).stack(miskatonic_university=[2])
    assert ("use classes" in game.start("encounter").actions) == offered
