"""Every combat ends, even one in which neither side can hurt the other."""

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham.events import Fought
from tests.harness.readers import asked, checks, fates, investigator, monsters, of_kind, texts
from tests.harness.run import in_phase
from tests.harness.scenes import EXTRA_DIE, MISSES, MOVEMENT_OVER, REROLL, SIXES, for_rules

MICHAEL = "michael_mcglen"  # who shrugs off 1 stamina of every loss


def warlock_fight(*dice, **options):
    """It deals 1 damage, takes 3 dice from an attack and 2 from a flight, and has toughness 2."""
    return for_rules.fight("warlock", dice=[6, *dice], who=MICHAEL, **options).game


def stalemates(events):
    return [event.what for event in of_kind(events, Fought)].count("stalemate")


@pytest.mark.parametrize("fight", [3, 4])
def test_a_combat_in_which_nothing_can_change_drives_the_investigator_insane(fight):
    game = warlock_fight(*SIXES, fight=fight, sneak=2)
    assert (stalemates(game.events), asked(game)) == (1, MOVEMENT_OVER)
    assert (monsters(game), investigator(game).stamina) == ([("warlock", "rivertown")], 7)
    assert (fates(game), investigator(game).place) == (["insane"], "arkham_asylum")


def test_against_a_harmless_monster_only_what_could_end_the_combat_is_offered():
    game = warlock_fight(sneak=3, cards=["cavalry_saber"])
    assert texts(game) == ["attack cavalry_saber", "flee"]


@pytest.mark.parametrize(
    ("sheet", "last"),
    [({"fight": 5, "sneak": 2}, ("combat", 2, True)), ({"sneak": 3}, ("evade", 1, True))],
)
def test_the_one_way_out_is_tried_until_it_works(sheet, last):
    game = warlock_fight(1, 1, 1, 1, *SIXES, **sheet)
    assert (checks(game)[-1], stalemates(game.events)) == (last, 0)


def test_a_monster_that_can_hurt_the_investigator_is_never_a_stalemate():
    game = for_rules.fight("witch", dice=MISSES, who=MICHAEL, sneak=1).game
    assert texts(game) == ["attack", "flee"]
    assert investigator(in_phase(game, *["flee"] * 7)).place == "st_marys_hospital"


def test_a_clue_that_adds_a_die_is_a_way_out():
    game = warlock_fight(*SIXES, sneak=2, clues=1, rules=EXTRA_DIE)
    game = in_phase(game, "spend clue")
    assert (checks(game), asked(game)) == ([("evade", 1, True)], MOVEMENT_OVER)


def test_a_clue_that_only_rerolls_is_no_way_out():
    assert stalemates(warlock_fight(sneak=2, clues=5, rules=REROLL).events) == 1


def test_keeping_a_clue_keeps_the_combat_going_for_only_ten_tries():
    game = in_phase(warlock_fight(sneak=2, clues=1, rules=EXTRA_DIE), *["pass"] * 10)
    assert (stalemates(game.events), asked(game)) == (1, MOVEMENT_OVER)


def test_michael_mcglen_with_no_dice_against_a_ghoul_does_not_fight_for_ever():
    michael = ah.BASE.investigators["michael_mcglen"]
    content = ah.BASE.replacing(evolve(michael, fight=(1, 2, 3, 4)))
    scenario = ah.Scenario(content=content).investigator("michael", at="rivertown")
    game = scenario.monster("ghoul", "rivertown").dice(*SIXES)
    game = in_phase(game.start("movement"), "pass", "fight ghoul")
    assert (asked(game), investigator(game).stamina) == (MOVEMENT_OVER, 7)
    assert monsters(game) == [("ghoul", "rivertown")]


def test_michael_mcglen_does_not_fight_for_ever_with_fewer_dice_than_its_toughness():
    scenario = for_rules.scene(who="michael", against="shub_niggurath").in_play("heat_wave")
    game = scenario.monster("ghoul", "rivertown").dice(*SIXES).start("movement")
    game = in_phase(game, "pass", "fight ghoul")
    assert (asked(game), monsters(game)) == (MOVEMENT_OVER, [("ghoul", "rivertown")])


@pytest.mark.parametrize(("fight", "is_stalemate"), [(5, True), (2, False)])
def test_a_round_that_almost_never_wins_is_not_repeated_for_ever(fight, is_stalemate):
    """Five sixes on five dice come once in 7,776 rounds, and two on two once in 36."""
    wall = fx.MonsterKind("Wall", symbol="star", awareness=-9, toughness=fight, combat_damage=0)
    town = ah.Scenario(content=ah.BASE.adding(wall)).monster("wall", at="woods")
    town = town.investigator("joe", at="woods", fight=fight, cards=["curse"])
    game = ah.play(town.start("movement"), "pass; fight wall", pause_at="phase_end")
    assert stalemates(game.events) == is_stalemate
    assert game.investigator("joe").monster_trophies == ("wall",) * (not is_stalemate)
