"""Rulings 49 to 54: combat."""

import pytest

import arkham as ah
from arkham import effects as fx
from tests.harness.readers import fates, held, texts
from tests.harness.run import Run
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import BOX, dice_rolled, town


def _fighting(monster, name, *dice, **options):
    street = town().investigator(name, at="uptown", **options).monster(monster, at="uptown")
    return street.dice(*dice).run("movement").do("pass", f"fight {monster}").game


def test_r49_two_hands_hold_all_that_helps_in_a_round():
    game = _fighting("cultist", "dexter", cards=["rifle", "wither"])
    assert not ah.is_legal(game, "attack rifle wither")


def test_r49_a_spell_that_is_put_down_stops_at_once():
    game = _fighting("cultist", "dexter", 6, 6, *MISSES, cards=["wither", "dynamite"])
    run = Run(game).do("attack wither", "attack dynamite")
    assert dice_rolled(run, "combat") == [2 + 3, 2 + 8]
    assert not ah.is_legal(run.game, "attack wither")


@pytest.mark.parametrize(
    ("weapons", "bonus"), [("automatic_45", 4), ("knife", 1), ("knife automatic_45", 5)]
)
def test_r49_any_weapons_that_fit_two_hands_may_be_used_though_the_menu_lists_the_best(
    weapons, bonus
):
    game = _fighting("cultist", "joe", *SIXES, cards=["tommy_gun", "automatic_45", "knife"])
    assert texts(game) == ["attack", "attack tommy_gun", "flee"]
    assert ah.is_legal(game, f"attack {weapons}")
    assert dice_rolled(ah.step(game, f"attack {weapons}"), "combat") == [3 + bonus]


def test_r49_the_45_may_be_fired_by_one_who_holds_a_rifle():
    game = ah.step(
        _fighting("cultist", "joe", *SIXES, cards=["rifle", "automatic_45"]), "attack automatic_45"
    )
    assert dice_rolled(game, "combat") == [3 + 4]


def test_r50_an_ordinary_weapon_serves_in_every_round_and_combat():
    street = (
        town()
        .investigator("joe", at="uptown", cards=["knife"])
        .monster("cultist", at="uptown")
        .monster("cultist", at="uptown")
    )
    script = [
        "pass",
        "fight cultist",
        "attack knife",
        "attack knife",
        "fight cultist",
        "attack knife",
    ]
    run = street.dice(1, 1, 1, 1, *SIXES).run("movement").do(*script)
    assert dice_rolled(run, "combat") == [3 + 1] * 3


def test_r50_a_one_use_weapon_is_discarded_after_one_check():
    game = ah.step(_fighting("cultist", "joe", *MISSES, cards=["dynamite"]), "attack dynamite")
    assert (dice_rolled(game, "combat"), held(game, "joe")) == ([3 + 8], [])
    assert texts(game) == ["attack", "flee"]


def test_r51_a_combat_spell_serves_every_round_of_one_combat_and_no_other():
    street = (
        town()
        .investigator("dexter", at="uptown", cards=["wither"])
        .monster("cultist", at="uptown")
        .monster("cultist", at="uptown")
    )
    script = ["pass", "fight cultist", "attack wither", "attack wither", "fight cultist"]
    run = street.dice(6, 6, *[1] * 5, *SIXES).run("movement").do(*script)
    assert (dice_rolled(run, "spell"), dice_rolled(run, "combat")) == ([2], [2 + 3, 2 + 3])
    assert texts(run.game) == ["attack", "flee"]


def test_r51_refreshing_a_spell_ends_its_effect():
    battle = town("hastur").investigator("dexter", cards=["voice_of_ra"]).dice(*SIXES)
    run = battle.run("final_battle").do("use voice_of_ra", "pass", "pass")
    assert dice_rolled(run, "combat") == [1 + 1, 1]


def test_r52_a_combat_that_nothing_could_end_drives_the_investigator_insane():
    # Michael has no die to attack or flee with, and shrugs off the warlock's one damage.
    game = _fighting("warlock", "michael", *SIXES, sneak=1, fight=3)
    assert fates(game) == ["insane"]
    assert (game.investigator("michael").place, game.investigator("michael").sanity) == (
        "arkham_asylum",
        1,
    )


@pytest.mark.parametrize(
    ("monster", "weapon", "dice"),
    [
        ("vampire", "automatic_45", 5 - 3 + 2),
        ("witch", "enchanted_blade", 5 - 3 + 2),
        ("ghost", "shotgun", 5 - 3),
    ],
)
def test_r53_resistance_and_immunity_lessen_only_the_weapons_dice(monster, weapon, dice):
    game = ah.step(_fighting(monster, "joe", *SIXES, fight=5, cards=[weapon]), f"attack {weapon}")
    assert dice_rolled(game, "combat") == [dice]


def test_r53_the_shotgun_doubles_sixes_against_physical_immunity():
    game = ah.step(
        _fighting("formless_spawn", "joe", *SIXES, fight=3, cards=["shotgun"]), "attack shotgun"
    )
    assert dice_rolled(game, "combat") == [1]
    assert game.investigator("joe").monster_trophies == ("formless_spawn",)  # of toughness 2


def test_r54_the_monsters_of_one_encounter_are_all_drawn_and_faced_in_any_order():
    # No card of the base box brings two monsters.
    pack = fx.LocationCard("uptown", 8, {"woods": fx.Repeat(2, fx.MonsterAppears())})
    woods = town(content=BOX.adding(pack)).investigator("joe", at="woods")
    game = woods.stack(uptown=[8], cup=["zombie", "gug"]).dice(*SIXES).start("encounter")
    assert sorted(texts(game)) == ["evade gug", "evade zombie", "fight gug", "fight zombie"]
    assert texts(ah.step(game, "evade gug")) == ["fight zombie", "evade zombie"]
