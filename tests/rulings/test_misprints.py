"""Rulings 1 to 6: misprints."""

import pytest

import arkham as ah
from tests.harness.readers import held
from tests.harness.scenes import SIXES
from tests.rulings.helpers import dice_rolled, town


def test_r1_jenny_starts_with_two_common_items():
    game = ah.new_game(["jenny"], seed=1)
    assert [card.card.deck for card in game.investigator("jenny").cards].count("common") == 2


def test_r1_bob_starts_with_nine_dollars():
    assert ah.new_game(["bob"], seed=1).investigator("bob").money == 9


@pytest.mark.parametrize(
    ("scenario", "at", "phase", "script"),
    [
        (town().monster("gug", at="uptown"), "uptown", "movement", ["pass", "evade gug"]),
        (town().stack(easttown=[6]), "velmas_diner", "encounter", []),
        (town("ithaqua"), "uptown", "mythos", []),
    ],
    ids=["a_gug_in_movement", "a_bad_meal_in_an_encounter", "icy_winds_in_the_mythos_phase"],
)
def test_r2_flesh_ward_cancels_a_whole_loss_for_one_sanity_in_any_phase(
    scenario, at, phase, script
):
    # With sneak 1 and luck 1 Amanda has no die to avoid the loss, and with lore 4 two to cast.
    scenario = scenario.investigator("amanda", at=at, sneak=1, lore=4, cards=["flesh_ward"])
    game = scenario.dice(*SIXES).run(phase).do(*script, "use flesh_ward").game
    assert (game.investigator("amanda").sanity, game.investigator("amanda").stamina) == (4, 5)


def test_r2_the_awakening_discards_flesh_ward():
    game = town("hastur").investigator("joe", cards=["flesh_ward", "knife"]).start("final_battle")
    assert held(game, "joe") == ["knife"]


def test_r3_the_healing_stone_costs_eight_dollars():
    assert ah.BASE.cards["healing_stone"].price == 8


def test_r3_the_awakening_discards_the_healing_stone():
    game = (
        town("hastur").investigator("joe", cards=["healing_stone", "knife"]).start("final_battle")
    )
    assert held(game, "joe") == ["knife"]


def test_r4_the_lantern_costs_three_dollars_and_adds_a_die_to_luck_checks():
    diner = town().investigator("joe", at="velmas_diner", luck=3, cards=["lantern"])
    run = diner.stack(easttown=[6]).run("encounter")
    assert ah.BASE.cards["lantern"].price == 3
    assert dice_rolled(run, "luck") == [3 - 1 + 1]


def test_r5_an_elder_sign_is_played_only_when_its_owner_could_close_the_gate():
    at_the_gate = (
        town()
        .gate("abyss", at="woods")
        .investigator("joe", at="woods", explored=True, cards=["elder_sign"])
    )
    for earlier_phase in ([], ["pass"]):
        game = at_the_gate.run("upkeep").do(*earlier_phase).game
        assert not ah.is_legal(game, "use elder_sign")
    game = at_the_gate.run("upkeep").do("pass", "pass", "use elder_sign").game
    assert game.seals == {"woods"}


def test_r5_an_elder_sign_does_nothing_at_a_gate_that_is_not_explored():
    at_the_gate = (
        town().gate("abyss", at="woods").investigator("joe", at="woods", cards=["elder_sign"])
    )
    game = at_the_gate.stack(other_world=[2]).start("encounter")
    assert (game.turn, game.investigator("joe").place, held(game, "joe")) == (
        2,
        "abyss",
        ["elder_sign"],
    )


def test_r6_the_gun_won_at_the_police_station_is_the_38_revolver():
    station = town().investigator("joe", at="police_station").stack(easttown=[5]).dice(*SIXES)
    game = station.run("encounter").do("accept").game
    assert held(game, "joe") == ["revolver_38"]
