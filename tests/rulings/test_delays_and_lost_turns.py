"""Rulings 21 to 27: delays and lost turns."""

import arkham as ah
from tests.harness.readers import fates, held, texts
from tests.harness.run import Run
from tests.harness.scenes import MISSES
from tests.rulings.helpers import encounter_places, town


def test_r21_two_delays_cost_one_movement():
    hall = (
        town()
        .investigator("joe", at="great_hall_of_celeano", delayed=True)
        .stack(other_world=[14, 15, 19])
    )
    run = hall.dice(*MISSES).run("encounter").do("pass")
    assert fates(run) == ["delayed", "stands_up"]
    assert (run.game.turn, run.game.investigator("joe").area) == (3, 1)
    assert ah.step(run.game, "pass").investigator("joe").area == 2


def test_r22_being_told_to_stay_next_turn_is_a_delay():
    cave = town().investigator("joe", at="black_cave").stack(rivertown=[5, 2])
    game = cave.start("encounter")
    assert (game.investigator("joe").delayed, game.investigator("joe").loses_turn) == (True, False)
    run = Run(game).do("pass")
    assert (run.game.turn, encounter_places(run)) == (3, ["black_cave", "black_cave"])


def test_r23_a_lost_turn_skips_upkeep_movement_and_encounter_but_not_the_mythos_phase():
    woods = town().investigator("jenny", at="woods").seal("graveyard")
    woods = woods.stack(uptown=[7], mythos=["family_found_butchered", "ill_wind_grips_arkham"])
    run = woods.dice(*MISSES).run("encounter").do("accept")
    assert (run.game.turn, run.game.phase, encounter_places(run)) == (3, "upkeep", ["woods"])
    assert run.game.investigator("jenny").money == 1  # her income of turn 3 only
    assert held(run.game, "jenny") == ["curse"]  # from the mythos card of turn 2


def test_r24_a_delayed_investigator_stands_up_may_trade_and_must_face_the_monsters():
    street = (
        town()
        .investigator("joe", at="uptown", delayed=True, cards=["knife"])
        .investigator("amanda", at="uptown")
    )
    game = street.monster("zombie", at="uptown").start("movement")
    assert not game.investigator("joe").delayed
    assert texts(game) == ["pass", "trade amanda_sharpe"]
    game = ah.step(game, "pass")
    assert {"fight zombie", "evade zombie"} <= set(texts(game))
    assert not ah.is_legal(game, "pass")


def test_r24_a_delayed_investigator_takes_no_clues():
    woods = (
        town().investigator("joe", at="woods", delayed=True).clues(2, at="woods").stack(uptown=[1])
    )
    game = woods.start("movement")
    assert (game.phase, game.investigator("joe").clues, game.clues["woods"]) == ("encounter", 0, 2)


def test_r25_a_delayed_investigator_neither_walks_nor_rides_nor_reads():
    gear = ["patrol_wagon", "motorcycle", "old_journal"]
    street = (
        town()
        .investigator("joe", at="uptown", delayed=True, cards=gear)
        .investigator("amanda", at="uptown")
    )
    game = street.start("movement")
    assert texts(game) == ["pass", "trade amanda_sharpe"]


def test_r25_a_delayed_investigator_cannot_cast_find_gate():
    abyss = (
        town()
        .gate("abyss", at="woods")
        .investigator("dexter", at="abyss", delayed=True, cards=["find_gate"])
    )
    game = abyss.investigator("joe", at="abyss").start("movement")
    assert texts(game) == ["pass", "trade joe_diamond"]


def test_r26_one_delayed_in_a_combat_stands_up_only_in_the_next_turn():
    # The shambler's blow leaves Joe lost in time and space, which delays him.
    street = town().investigator("joe", at="uptown").investigator("amanda", at="downtown")
    street = street.monster("dimensional_shambler", at="uptown").dice(*MISSES)
    game = street.run("movement").do("pass", "evade dimensional_shambler", "pass").game
    assert (game.turn, game.phase, game.investigator("joe").delayed) == (2, "upkeep", True)
    game = ah.play(game, ["pass", "pass"])
    assert not game.investigator("joe").delayed


def test_r27_a_delay_survives_a_return_to_arkham():
    abyss = town().gate("abyss", at="woods").investigator("joe", at="abyss", delayed=True)
    flux = abyss.seal("independence_square").stack(mythos=["strange_power_flux_plagues_city"])
    game = flux.run("mythos").do("accept").game
    assert (game.investigator("joe").place, game.investigator("joe").delayed) == ("woods", True)
