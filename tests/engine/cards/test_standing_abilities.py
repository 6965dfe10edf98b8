"""A standing ability applies exactly where and while its card does."""

import pytest

import arkham as ah
from tests.harness.readers import asked, checks, fates, held, investigator
from tests.harness.run import Run, after, in_phase
from tests.harness.scenes import DEXTER, MISSES, MOVEMENT_OVER, SIXES, for_rules
from tests.harness.town import GATE_AT_WOODS


@pytest.mark.parametrize(
    ("place", "stack", "dice"),
    [
        ("newspaper", {"northside": [6]}, 3 - 1 - 1),
        ("another_dimension", {"other_world": [13]}, 3 - 1),
    ],
)
def test_an_environment_for_those_in_arkham_stops_at_the_gates(place, stack, dice):
    scenario = for_rules.scene(at=place).in_play("blackest_night").stack(**stack).dice(*MISSES)
    assert checks(Run(scenario.start("encounter")).until("upkeep", turn=2)) == [
        ("luck", dice, False)
    ]


def test_a_second_environment_takes_the_first_ones_modifiers_with_it():
    scenario = (
        for_rules.with_partner.scene()
        .stack(mythos=[GATE_AT_WOODS])
        .in_play("blackest_night")
        .seal("woods")
    )
    game = (
        Run(scenario.monster("zombie", "rivertown").start("mythos")).until("movement", turn=2).game
    )
    game = after(game, "pass", "pass", "evade zombie")
    assert checks(game)[0][:2] == ("evade", 4 + 1)


def test_a_second_environment_takes_the_first_ones_marker_with_it():
    scenario = (
        for_rules.scene(at="northside")
        .stack(mythos=[GATE_AT_WOODS])
        .in_play("darkes_carnival_arrives")
    )
    game = Run(scenario.seal("woods").dice(*SIXES).start("movement")).until("upkeep", turn=2).game
    assert investigator(game).clues == 1
    assert Run(game).until("upkeep", turn=3).investigator.clues == 1


def test_the_speed_skill_gives_a_movement_point_as_soon_as_it_is_gained():
    scenario = (
        for_rules.scene(cards=["cabala_of_saboth"], lore=3).stack(skill=["speed"]).dice(*SIXES)
    )
    game = in_phase(scenario.start("movement"), "use cabala_of_saboth", "move easttown")
    assert (investigator(game).place, asked(game)) == ("easttown", MOVEMENT_OVER)


def test_the_speed_skill_gives_nothing_once_it_is_lost():
    scenario = (
        for_rules.with_partner.scene(at="arkham_asylum", cards=["speed"])
        .stack(downtown=[5])
        .dice(*MISSES)
    )
    game = Run(scenario.start("encounter")).until("movement", turn=2).game
    game = after(game, "pass", "move downtown", "move easttown")
    assert (held(game, DEXTER), game.phase) == ([], "encounter")


def test_an_ally_helps_from_being_gained_until_being_lost():
    scenario = (
        for_rules.with_partner.scene(at="the_unnamable").in_play("the_stars_are_right").dice(*SIXES)
    )
    game = after(scenario.stack(merchant_district=[1]).start("encounter"), "accept")
    assert held(game, DEXTER) == ["eric_colt"]  # who adds 2 to speed
    walk = ["move merchant_district", "move rivertown", "move easttown", "move downtown"]
    game = Run(game).until("movement", turn=2).do("pass", *walk).game
    game = after(game, "use psychiatric_care", "use the_stars_are_right")
    while (game.turn, game.phase) != (3, "movement"):
        game = after(game, game.actions[0])
    assert "move northside" in game.actions
    game = after(game, "move northside", "move downtown")
    assert "move northside" not in game.actions


def test_a_check_follows_an_ally_at_once():
    scenario = for_rules.scene(who="gloria", at="witch_house", lore=2).stack(
        french_hill=[1, 1], spell=["wither"]
    )
    run = Run(scenario.dice(*SIXES).start("encounter")).until(
        "upkeep", turn=3
    )  # Malone brings +1 lore
    assert checks(run) == [("lore", 2 - 1, True), ("lore", 2 - 1 + 1, True)]


def test_sanity_drops_to_the_new_maximum_when_duke_leaves():
    game = (
        for_rules.scene(at="downtown", cards=["duke"])
        .in_play("the_stars_are_right")
        .start("encounter")
    )
    assert investigator(game).sanity == 5 + 1
    dexter = investigator(in_phase(game, "use the_stars_are_right"))
    assert (dexter.sanity, dexter.max_sanity) == (5, 5)


def test_cthulhu_lowers_the_maximums_at_setup():
    joe = investigator(ah.new_game(["joe"], ancient_one="cthulhu", seed=0))
    assert (joe.sanity, joe.stamina, joe.max_sanity, joe.max_stamina) == (3, 5, 3, 5)


def test_cthulhu_lowers_the_maximums_of_a_replacement():
    scenario = for_rules.scene(against="cthulhu", at="independence_square", sanity=1, stamina=1)
    game = scenario.stack(downtown=[3]).dice(1, 1).start("encounter")
    newcomer = investigator(game)
    assert fates(game, DEXTER)[0] == "devoured"
    assert newcomer.sanity == newcomer.sheet.sanity - 1 + ("duke" in newcomer.sheet.fixed)
    assert newcomer.stamina == newcomer.sheet.stamina - 1
