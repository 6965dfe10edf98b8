"""Discarding cards and spending trophies."""

import pytest

from tests.harness.readers import asked, held, investigator
from tests.harness.run import in_phase
from tests.harness.scenes import DEXTER, ENCOUNTERS_OVER, MISSES, SIXES, for_rules


def test_a_discarded_card_goes_under_its_deck():
    game = for_rules.scene(cards=["old_journal"]).dice(*SIXES).start("movement")
    assert in_phase(game, "use old_journal").decks["common"][-1] == "old_journal"


def test_a_spent_monster_trophy_goes_to_the_cup():
    game = for_rules.scene(at="river_docks", monster_trophies=["dhole", "vampire"]).start(
        "encounter"
    )
    assert not {"dhole", "vampire"} & set(game.cup)
    game = in_phase(game, "use shady_character")
    assert {"dhole", "vampire"} <= set(game.cup)
    assert (investigator(game).monster_trophies, investigator(game).money) == ((), 5)


def test_a_spent_gate_trophy_goes_under_the_stack():
    game = for_rules.scene(at="river_docks", gate_trophies=["rlyeh"]).stack(gates=["rlyeh"])
    game = in_phase(game.start("encounter"), "use shady_character")
    assert (game.gate_stack[-1], investigator(game).gate_trophies) == ("rlyeh", ())


@pytest.mark.parametrize("cards", [[], ["knife"]])
def test_discarding_two_items_takes_what_there_is(cards):
    game = (
        for_rules.scene(at="woods", cards=cards).stack(uptown=[4]).dice(*MISSES).start("encounter")
    )
    assert (held(game, DEXTER), investigator(game).stamina, asked(game)) == (
        [],
        5 - 2,
        ENCOUNTERS_OVER,
    )
