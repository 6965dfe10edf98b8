"""Gaining a special card that is already held, or its opposite."""

import pytest

from arkham.events import DiceRolled
from tests.harness.readers import asked, held, of_kind
from tests.harness.run import Run
from tests.harness.scenes import DEXTER, MISSES, SIXES, for_rules


@pytest.mark.parametrize(
    ("card", "place", "stack"),
    [
        ("blessing", "south_church", {"southside": [2]}),
        ("retainer", "newspaper", {"northside": [3]}),
    ],
)
def test_gaining_a_special_card_again_only_spares_it_the_next_roll(card, place, stack):
    game = for_rules.scene(at=place, cards=[card]).stack(**stack).dice(*MISSES).start("encounter")
    run = Run(game).until("movement", turn=2)
    assert (held(run.game, DEXTER), of_kind(run.events, DiceRolled)) == ([card], [])


def test_a_blessed_investigator_is_offered_the_chance_to_renew_their_blessing():
    scenario = (
        for_rules.scene(cards=["blessing"]).stack(mythos=["all_quiet_in_arkham"]).seal("woods")
    )
    game = scenario.dice(6, 6, *MISSES).start("mythos")
    assert asked(game) == (DEXTER, "offer")
    assert held(Run(game).do("accept").until("movement", turn=2).game, DEXTER) == ["blessing"]


@pytest.mark.parametrize(("card", "dice"), [("curse", SIXES), ("blessing", MISSES)])
def test_a_blessing_and_a_curse_cancel_each_other(card, dice):
    scenario = for_rules.scene(at="velmas_diner", cards=[card]).stack(easttown=[4]).dice(*dice)
    assert held(scenario.start("encounter"), DEXTER) == []
