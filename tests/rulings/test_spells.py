"""Rulings 55 to 64: spells. Dexter has fight 1, will 3, lore 2 and sneak 4."""

import pytest

import arkham as ah
from tests.harness.readers import fates, held, texts
from tests.harness.run import Run
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import check_results, dice_rolled, encounter_places, town

RED_SIGN = "red_sign_of_shudde_mell"
DREAD_CURSE = "dread_curse_of_azathoth"


def _dexter_meets(monster, *dice, ancient_one="azathoth", **options):
    """The game in which Dexter is to fight or evade the monster."""
    street = (
        town(ancient_one)
        .investigator("dexter", at="uptown", **options)
        .monster(monster, at="uptown")
    )
    return street.dice(*dice).run("movement").do("pass").game


@pytest.mark.parametrize(("sanity", "castable"), [(1, False), (2, True)])
def test_r55_a_spell_that_costs_more_than_the_casters_sanity_cannot_be_cast(sanity, castable):
    game = ah.step(
        _dexter_meets("cultist", sanity=sanity, lore=5, cards=[DREAD_CURSE]), "fight cultist"
    )
    assert ah.is_legal(game, f"attack {DREAD_CURSE}") == castable


def test_r56_a_spell_paid_with_the_last_sanity_comes_too_late_to_attack():
    run = Run(_dexter_meets("cultist", *SIXES, sanity=1, cards=["shrivelling"])).do(
        "fight cultist", "attack shrivelling"
    )
    assert (check_results(run), fates(run)) == ([("spell", True)], ["insane"])
    assert run.game.investigator("dexter").monster_trophies == ()


def test_r56_a_failed_spell_paid_with_the_last_sanity_ends_the_combat_too():
    run = Run(_dexter_meets("cultist", *MISSES, sanity=1, cards=["shrivelling"])).do(
        "fight cultist", "attack shrivelling"
    )
    assert (check_results(run), fates(run)) == ([("spell", False)], ["insane"])
    assert run.game.investigator("dexter").stamina == 5


def test_r56_enchant_weapon_paid_with_the_last_sanity_comes_too_late_to_attack():
    game = _dexter_meets("fire_vampire", *SIXES, sanity=1, cards=["enchant_weapon", "rifle"])
    run = Run(game).do("fight fire_vampire", "use enchant_weapon")
    assert (check_results(run), fates(run)) == ([("spell", True)], ["insane"])


def test_r56_in_the_final_battle_the_last_sanity_buys_no_attack():
    battle = town("hastur").investigator("dexter", sanity=1, cards=["shrivelling"]).dice(*SIXES)
    run = battle.run("final_battle").do("pass", "attack shrivelling")
    assert (check_results(run), run.game.doom, run.game.outcome.reason) == (
        [("spell", True)],
        13,
        "devoured",
    )


def test_r56_a_healing_paid_with_the_last_sanity_works_before_the_caster_goes_insane():
    hurt = (
        town()
        .investigator("dexter", at="uptown", sanity=1, stamina=1, cards=["heal"])
        .dice(6, 6, 1)
    )
    run = hurt.run("upkeep").do("use heal")
    assert (run.game.investigator("dexter").stamina, fates(run)) == (3, ["insane"])


def test_r56_a_binding_paid_with_the_last_sanity_wins_before_the_caster_goes_insane():
    run = Run(_dexter_meets("cultist", *SIXES, sanity=2, cards=["bind_monster"])).do(
        "fight cultist", "attack bind_monster"
    )
    assert (run.game.investigator("dexter").monster_trophies, fates(run)) == (
        ("cultist",),
        ["insane"],
    )


@pytest.mark.parametrize(("spell", "bonus"), [("wither", 3), ("shrivelling", 6), (DREAD_CURSE, 9)])
def test_r57_a_combat_spell_can_be_cast_before_choosing_to_attack_or_flee(spell, bonus):
    run = Run(_dexter_meets("zombie", *SIXES, lore=3, cards=[spell])).do(
        "fight zombie", f"use {spell}"
    )
    assert check_results(run) == [("horror", True), ("spell", True)]
    assert ah.is_legal(run.game, "flee")
    attacked = ah.step(run.game, f"attack {spell}")
    assert (dice_rolled(attacked, "spell"), dice_rolled(attacked, "combat")) == ([], [bonus])


def test_r57_one_whose_casting_fails_may_flee_instead_of_attacking():
    run = Run(_dexter_meets("zombie", 6, 6, 1, 1, *SIXES, cards=["wither"])).do(
        "fight zombie", "use wither", "flee"
    )
    assert check_results(run) == [("horror", True), ("spell", False), ("evade", True)]
    assert run.game.investigator("dexter").stamina == 5


def test_r57_a_spell_can_still_be_cast_as_part_of_the_attack():
    run = Run(_dexter_meets("zombie", *SIXES, cards=["wither"])).do("fight zombie", "attack wither")
    assert check_results(run) == [("horror", True), ("spell", True), ("combat", True)]


def test_r57_enchant_weapon_can_be_cast_before_choosing_to_attack_or_flee():
    game = (
        Run(_dexter_meets("ghost", *SIXES, cards=["enchant_weapon", "rifle"]))
        .do("fight ghost", "use enchant_weapon")
        .game
    )
    assert ah.is_legal(game, "flee")
    assert dice_rolled(ah.step(game, "attack rifle"), "combat") == [1 - 3 + 5]


def test_r58_after_a_failed_casting_a_second_copy_can_be_tried_before_the_combat_check():
    game = (
        Run(_dexter_meets("cultist", 1, *SIXES, cards=["shrivelling"] * 2))
        .do("fight cultist", "use shrivelling")
        .game
    )
    assert check_results(game) == [("spell", False)]
    assert dice_rolled(ah.step(game, "attack"), "combat") == [2]
    assert dice_rolled(ah.play(game, ["use shrivelling", "attack"]), "combat") == [2 + 6]


def test_r58_a_second_copy_cannot_be_tried_without_the_hands_for_both():
    run = Run(_dexter_meets("cultist", *MISSES, lore=3, cards=[DREAD_CURSE] * 2)).do(
        "fight cultist", f"attack {DREAD_CURSE}"
    )
    assert check_results(run) == [("spell", False), ("combat", False)]


def test_r59_the_hands_of_a_failed_spell_are_free_again_in_the_next_round():
    game = _dexter_meets("cultist", *MISSES, lore=3, cards=[DREAD_CURSE, "rifle"])
    run = Run(game).do("fight cultist", f"attack {DREAD_CURSE}", "attack rifle")
    assert dice_rolled(run, "combat") == [2, 2 + 5]


def test_r59_a_failed_spell_keeps_its_hands_for_the_round():
    game = (
        Run(_dexter_meets("cultist", *MISSES, cards=["wither", "rifle", "knife"]))
        .do("fight cultist", "use wither")
        .game
    )
    assert not ah.is_legal(game, "attack rifle")
    assert ah.is_legal(ah.step(game, "attack knife"), "attack rifle")


def test_r60_flesh_ward_stops_one_blow_and_not_the_next():
    game = _dexter_meets("witch", *SIXES, lore=3, cards=["flesh_ward"])  # no die to attack with
    game = Run(game).do("fight witch", "attack", "use flesh_ward").game
    assert game.investigator("dexter").stamina == 5
    assert ah.step(game, "attack").investigator("dexter").stamina == 3


def test_r60_flesh_ward_answers_the_stamina_lost_to_the_casters_own_card():
    game = _dexter_meets(
        "cultist", *SIXES, lore=3, cards=["flesh_ward", "blue_watcher_of_the_pyramid"]
    )
    game = Run(game).do("fight cultist", "use blue_watcher_of_the_pyramid", "use flesh_ward").game
    dexter = game.investigator("dexter")
    assert (dexter.stamina, dexter.sanity, dexter.monster_trophies) == (5, 4, ("cultist",))


def test_r61_one_carried_off_by_a_nightgaunt_can_cast_find_gate_at_once():
    street = (
        town().gate("abyss", at="woods").monster("nightgaunt", at="uptown").stack(other_world=[2])
    )
    street = street.investigator("dexter", at="uptown", cards=["find_gate"]).dice(1, 1, 6)
    game = street.run("movement").do("pass", "evade nightgaunt").game
    assert (game.investigator("dexter").place, texts(game)) == ("abyss", ["pass", "use find_gate"])
    assert encounter_places(ah.step(game, "pass")) == ["abyss"]
    game = ah.step(game, "use find_gate")
    assert (game.investigator("dexter").place, game.decision.kind, encounter_places(game)) == (
        "woods",
        "gate",
        [],
    )


@pytest.mark.parametrize("script", [["evade maniac"], ["fight maniac", "flee"]])
def test_r62_mists_of_releh_serves_to_evade_and_to_flee(script):
    run = Run(_dexter_meets("maniac", 1, 1, 1, 6, cards=["mists_of_releh"])).do(
        *script, "use mists_of_releh"
    )
    assert check_results(run) == [("spell", True), ("evade", True)]
    assert (run.game.turn, run.game.investigator("dexter").stamina) == (2, 5)


def test_r62_mists_of_releh_serves_against_the_monster_of_an_encounter():
    cave = (
        town()
        .investigator("dexter", at="black_cave", cards=["mists_of_releh"])
        .stack(rivertown=[4], cup=["maniac"])
    )
    run = cave.dice(1, 1, 1, 6).run("encounter").do("evade maniac", "use mists_of_releh")
    assert check_results(run) == [("spell", True), ("evade", True)]


def test_r62_after_a_failed_mists_of_releh_the_evade_check_is_still_rolled():
    # The Silver Key is there to bring up the question before the roll.
    game = _dexter_meets("maniac", 1, *SIXES, cards=["mists_of_releh", "silver_key"])
    run = Run(game).do("evade maniac", "use mists_of_releh", "pass")
    assert check_results(run) == [("spell", False), ("evade", True)]


def test_r63_the_red_sign_can_remove_nightmarish_before_the_horror_check():
    run = Run(_dexter_meets("dark_young", *SIXES, cards=[RED_SIGN])).do("fight dark_young")
    assert (check_results(run), texts(run.game)) == ([], ["pass", f"use {RED_SIGN}"])
    assert check_results(ah.step(run.game, "pass")) == [("horror", True)]
    run = Run(run.game).do(f"use {RED_SIGN}", "choose nightmarish")
    assert check_results(run) == [("spell", True), ("horror", True)]
    assert run.game.investigator("dexter").sanity == 5 - 1  # the spell's cost alone


def test_r63_the_red_sign_can_remove_ambush_before_fleeing():
    game = Run(_dexter_meets("ghoul", *SIXES, cards=[RED_SIGN])).do("fight ghoul").game
    assert not ah.is_legal(game, "flee")
    run = Run(game).do(f"use {RED_SIGN}", "flee")
    assert check_results(run)[-2:] == [("spell", True), ("evade", True)]


def test_r63_the_red_sign_removes_one_named_ability():
    game = (
        Run(
            _dexter_meets(
                "fire_vampire", *SIXES, cards=[RED_SIGN, "automatic_45", "enchanted_knife"]
            )
        )
        .do("fight fire_vampire", f"attack {RED_SIGN} enchanted_knife")
        .game
    )
    assert texts(game) == ["choose ambush", "choose physical_immunity"]


def test_r63_the_red_sign_leaves_what_an_elder_things_blow_does():
    game = _dexter_meets("elder_thing", 6, *MISSES, cards=[RED_SIGN])
    run = Run(game).do("fight elder_thing", f"attack {RED_SIGN}")
    assert (check_results(run)[1:3], held(run.game, "dexter")) == (
        [("spell", True), ("combat", False)],
        [],
    )


def test_r63_the_red_sign_leaves_a_nightgaunt_free_to_carry_off():
    street = (
        town().gate("abyss", at="woods").monster("nightgaunt", at="uptown").stack(other_world=[2])
    )
    street = street.investigator("dexter", at="uptown", cards=[RED_SIGN]).dice(*SIXES)
    run = street.run("movement").do("pass", "fight nightgaunt", f"attack {RED_SIGN}")
    assert (("spell", True) in check_results(run), run.game.investigator("dexter").place) == (
        True,
        "abyss",
    )


def test_r63_the_red_sign_leaves_the_rule_of_a_mask():
    game = _dexter_meets(
        "the_dark_pharaoh", *SIXES, ancient_one="nyarlathotep", lore=5, cards=[RED_SIGN]
    )
    run = Run(game).do("fight the_dark_pharaoh", f"attack {RED_SIGN}")
    assert dice_rolled(run, "combat") == [5 - 3]


@pytest.mark.parametrize(("monster", "rating"), [("witch", -3), ("high_priest", -2)])
def test_r64_the_die_of_voice_of_ra_counts_against_magical_resistance_and_immunity(monster, rating):
    street = (
        town()
        .investigator("dexter", at="uptown", fight=4, cards=["voice_of_ra"])
        .monster(monster, at="uptown")
    )
    run = (
        street.dice(*SIXES)
        .run("upkeep")
        .do("use voice_of_ra", "pass", "pass", f"fight {monster}", "attack")
    )
    assert dice_rolled(run, "combat") == [4 + rating + 1]
