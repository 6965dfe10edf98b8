"""A combat spell that is cast by itself. Dexter has fight 1 and lore 2."""

from fractions import Fraction

import arkham as ah
from tests.harness.readers import attack_texts, checks
from tests.harness.scenes import MISSES, SIXES, for_rules


def at_least_one_success(dice):
    return 1 - Fraction(2, 3) ** dice


def test_it_is_in_every_attack_of_that_round_and_may_be_put_down_in_the_next():
    run = for_rules.fight("cultist", "wither", "knife", "rifle", dice=[6, 6, *MISSES])
    run.do("use wither")
    assert attack_texts(run.game) == {"attack wither", "attack knife wither"}
    assert not ah.is_legal(run.game, "attack rifle")
    run.do("attack knife", "attack rifle")
    assert [dice for kind, dice, _ in checks(run) if kind == "combat"] == [2 + 1 + 3, 2 + 5]


def test_it_is_paid_for_once():
    run = for_rules.fight("cultist", "shrivelling", dice=SIXES)
    run.do("use shrivelling", "attack shrivelling")
    assert checks(run) == [("spell", 2 - 1, True), ("combat", 2 + 6, True)]
    assert (run.health, run.exhausted) == ((4, 5), ["shrivelling"])


def test_its_odds_are_those_of_the_casting_and_then_the_attack_has_its_dice():
    run = for_rules.fight("cultist", "wither", dice=SIXES)
    cast, bare, helped = (at_least_one_success(dice) for dice in (2, 2, 2 + 3))
    assert ah.odds.of_action(run.game, "use wither") == cast
    assert ah.odds.of_action(run.game, "attack wither") == cast * helped + (1 - cast) * bare
    assert ah.odds.of_action(run.do("use wither").game, "attack wither") == helped


def test_the_odds_of_going_on_to_the_horror_check_are_those_of_that_check():
    run = for_rules.fight("dark_young", "red_sign_of_shudde_mell")
    assert ah.odds.of_action(run.game, "pass") == at_least_one_success(3 + 0)
