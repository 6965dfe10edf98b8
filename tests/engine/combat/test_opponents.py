"""A monster's abilities in a combat."""

import pytest

from tests.harness.readers import asked, checks, investigator, verbs
from tests.harness.run import in_phase
from tests.harness.scenes import MISSES, MOVEMENT_OVER, SIXES, for_rules


def test_immunity_cancels_a_bonus_but_not_the_cards_other_effects():
    game = for_rules.fight("formless_spawn", dice=[6, 1], fight=4, cards=["shotgun"]).game
    game = in_phase(game, "attack shotgun")  # whose sixes count double
    assert checks(game) == [("combat", 4 - 2, True)]


def test_there_is_no_fleeing_from_an_ambush():
    assert verbs(for_rules.fight("ghoul", dice=SIXES, cards=["knife"]).game) == {"attack"}


def test_an_ambusher_can_be_evaded_beforehand():
    assert asked(in_phase(for_rules.meet("ghoul", dice=[6]).game, "evade ghoul")) == MOVEMENT_OVER


def test_an_endless_monster_goes_back_to_the_cup():
    game = in_phase(for_rules.fight("cultist", dice=SIXES, against="nyarlathotep").game, "attack")
    assert (investigator(game).monster_trophies, game.monsters, game.cup.count("cultist")) == (
        (),
        (),
        6,
    )


@pytest.mark.parametrize(("dice", "sanity"), [(SIXES, 5 - 1), (MISSES, 5 - 3)])
def test_a_nightmarish_monster_costs_sanity_on_a_pass_and_no_extra_on_a_failure(dice, sanity):
    assert for_rules.fight("shoggoth", dice=dice).investigator.sanity == sanity


@pytest.mark.parametrize(("dice", "stamina"), [(SIXES, 5 - 1), (MISSES, 5 - 4)])
def test_an_overwhelming_monster_costs_stamina_only_when_defeated(dice, stamina):
    assert (
        investigator(
            in_phase(for_rules.fight("gug", dice=dice, cards=["rifle"]).game, "attack rifle")
        ).stamina
        == stamina
    )


def test_a_monster_that_overwhelms_the_investigator_still_becomes_a_trophy():
    game = in_phase(
        for_rules.fight("gug", dice=SIXES, cards=["rifle"], stamina=1).game, "attack rifle"
    )
    assert (investigator(game).monster_trophies, investigator(game).place) == (
        ("gug",),
        "st_marys_hospital",
    )
