"""A card is offered only at the moments when it can be used."""

import pytest

from tests.harness.readers import asked
from tests.harness.run import after
from tests.harness.scenes import AMANDAS_MOVE, SIXES, for_rules


def test_a_tome_cannot_be_read_after_a_fight():
    game = for_rules.scene(cards=["old_journal"]).monster("cultist", "rivertown").dice(*SIXES)
    game = game.start("movement")
    assert "use old_journal" in game.actions
    assert asked(after(game, "move easttown", "fight cultist", "attack")) == AMANDAS_MOVE


@pytest.mark.parametrize("card", ["motorcycle", "old_journal", "patrol_wagon"])
def test_a_card_that_needs_movement_points_is_useless_to_one_who_has_none(card):
    assert f"use {card}" in for_rules.scene(cards=[card]).start("movement").actions
    assert asked(for_rules.scene(cards=[card], delayed=True).start("movement")) == AMANDAS_MOVE
    for area in (1, 2):
        assert (
            asked(for_rules.in_other_world(cards=[card], area=area).start("movement"))
            == AMANDAS_MOVE
        )
