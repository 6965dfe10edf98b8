"""The movement phase: walking, monsters in the way, other worlds and delays."""

import pytest

from tests.harness.readers import (
    asked,
    checks,
    encounters,
    fates,
    investigator,
    monsters,
    texts,
    verbs,
)
from tests.harness.run import Run, after, in_phase
from tests.harness.scenes import (
    AMANDA,
    AMANDAS_MOVE,
    BOB,
    DEXTER,
    MISSES,
    MOVEMENT_OVER,
    SIXES,
    for_rules,
)


@pytest.mark.parametrize("speed", [2, 3, 4, 5])
def test_the_investigator_takes_as_many_steps_as_their_speed(speed):
    game = for_rules.scene(speed=speed).start("movement")
    for street in ("easttown", "downtown", "northside", "merchant_district", "rivertown")[:speed]:
        assert asked(game) == (DEXTER, "movement")
        game = in_phase(game, f"move {street}")
    assert (investigator(game).place, asked(game)) == (street, MOVEMENT_OVER)


def test_with_no_speed_there_is_nothing_to_ask():
    assert asked(for_rules.scene(who="jenny", speed=0).start("movement")) == MOVEMENT_OVER


def test_a_step_leads_to_a_connected_street_or_location():
    places = ("easttown", "french_hill", "merchant_district", "graveyard", "black_cave")
    ways = {"pass", *(f"move {place}" for place in places)}
    assert set(texts(for_rules.scene().start("movement"))) == {*ways, "move general_store"}
    assert set(texts(for_rules.scene().tracks(terror=3).start("movement"))) == ways
    assert texts(for_rules.scene(at="woods").start("movement")) == ["pass", "move uptown"]


def test_pass_ends_the_movement_and_points_are_not_saved():
    game = after(for_rules.with_partner.scene(speed=2).start("movement"), "pass")
    assert (investigator(game).place, asked(game)) == ("rivertown", AMANDAS_MOVE)
    game = Run(game).until("movement", turn=2).do("pass", "move easttown", "move downtown").game
    assert game.phase == "encounter"


@pytest.mark.parametrize("intent", ["pass", "move easttown"])
def test_the_investigator_must_face_the_monsters_to_leave_or_to_stay(intent):
    game = for_rules.beside("cultist", "zombie").start("movement")
    assert verbs(game) == {"pass", "move"}
    game = in_phase(game, intent)
    assert investigator(game).place == "rivertown"
    assert set(texts(game)) == {"fight cultist", "evade cultist", "fight zombie", "evade zombie"}


@pytest.mark.parametrize(("first", "second"), [("cultist", "zombie"), ("zombie", "cultist")])
def test_every_monster_is_faced_in_the_order_the_investigator_likes(first, second):
    game = for_rules.beside("cultist", "zombie").dice(*SIXES).start("movement")
    game = in_phase(game, "move easttown", f"evade {first}")
    assert texts(game) == [f"fight {second}", f"evade {second}"]
    game = in_phase(game, f"evade {second}")
    assert (investigator(game).place, asked(game)) == ("easttown", (DEXTER, "movement"))


def test_entering_a_place_with_a_monster_calls_for_nothing_yet():
    game = in_phase(
        for_rules.scene().monster("cultist", at="easttown").start("movement"), "move easttown"
    )
    assert asked(game) == (DEXTER, "movement")


def test_a_monster_is_faced_even_with_no_movement_point_left():
    game = for_rules.scene().monster("cultist", at="downtown").start("movement")
    assert asked(in_phase(game, "move easttown", "move downtown")) == (DEXTER, "monster")


def test_an_evaded_monster_is_not_faced_again_while_the_investigator_stays():
    game = for_rules.beside("cultist", "zombie", fight=2).dice(*SIXES).start("movement")
    game = in_phase(game, "move easttown", "evade cultist", "fight zombie", "attack")
    assert (monsters(game), asked(game)) == ([("cultist", "rivertown")], MOVEMENT_OVER)


def test_an_evaded_monster_is_faced_again_if_the_investigator_comes_back():
    game = for_rules.beside("cultist").dice(*SIXES).start("movement")
    game = in_phase(game, "move easttown", "evade cultist", "move rivertown")
    assert texts(game) == ["fight cultist", "evade cultist"]


def test_an_evaded_monster_is_faced_again_next_turn():
    game = after(
        for_rules.with_partner.beside("cultist").dice(*SIXES).start("movement"),
        "pass",
        "evade cultist",
    )
    game = Run(game).until("movement", turn=2).do("pass", "pass").game
    assert asked(game) == (DEXTER, "monster")


@pytest.mark.parametrize("round", ["attack", "flee"])
def test_after_a_combat_won_or_not_the_investigator_moves_no_further(round):
    game = for_rules.with_partner.beside("cultist").dice(*SIXES).start("movement")
    game = after(game, "move easttown", "fight cultist", round)
    assert (investigator(game).place, asked(game)) == ("rivertown", AMANDAS_MOVE)
    assert "move easttown" in Run(game).until("movement", turn=2).do("pass").game.actions


def test_after_a_combat_the_investigator_still_faces_the_other_monsters():
    game = for_rules.beside("cultist", "zombie").dice(*SIXES).start("movement")
    game = in_phase(game, "move easttown", "fight cultist", "attack")
    assert texts(game) == ["fight zombie", "evade zombie"]
    assert investigator(in_phase(game, "evade zombie")).place == "rivertown"


def test_ending_the_movement_in_a_location_takes_all_its_clues():
    game = in_phase(
        for_rules.scene(clues=1).clues(3, at="graveyard").start("movement"), "move graveyard"
    )
    assert investigator(game).clues == 1
    game = in_phase(game, "pass")
    assert (investigator(game).clues, game.clues["graveyard"]) == (4, 0)


def test_passing_through_a_location_gives_no_clue():
    game = for_rules.scene().clues(3, at="graveyard").start("movement")
    game = in_phase(game, "move graveyard", "move rivertown")
    assert (investigator(game).clues, game.clues["graveyard"]) == (0, 3)


@pytest.mark.parametrize(
    "script",
    [["pass", "evade cultist"], ["move rivertown", "fight cultist", "attack"]],
    ids=["evaded", "stopped by a fight"],
)
def test_clues_are_taken_once_the_monsters_have_been_faced(script):
    game = (
        for_rules.beside("cultist", at="graveyard")
        .clues(2, at="graveyard")
        .dice(*SIXES)
        .start("movement")
    )
    assert investigator(in_phase(game, script[0])).clues == 0
    assert investigator(in_phase(game, *script)).clues == 2


def test_being_moved_by_an_effect_gives_no_clue():
    scenario = (
        for_rules.scene(at="newspaper").clues(2, at="graveyard").stack(northside=[1], rivertown=[6])
    )
    game = in_phase(scenario.start("encounter"), "move graveyard")
    assert (investigator(game).place, investigator(game).clues, game.clues["graveyard"]) == (
        "graveyard",
        0,
        2,
    )


def test_the_investigator_may_pass_through_a_location_with_a_gate():
    game = for_rules.scene().gate("abyss", at="graveyard").start("movement")
    game = Run(game).do("move graveyard", "move rivertown").until("upkeep", turn=2).game
    assert investigator(game).place == "rivertown"


def test_in_another_world_the_investigator_goes_from_the_first_area_to_the_second():
    game = for_rules.in_other_world(speed=5).start("movement")
    assert (investigator(game).place, investigator(game).area, asked(game)) == (
        "another_dimension",
        2,
        MOVEMENT_OVER,
    )


def test_from_the_second_area_the_investigator_returns_with_an_explored_marker_and_no_points():
    game = for_rules.in_other_world(area=2).start("movement")
    assert (investigator(game).place, investigator(game).area, investigator(game).explored) == (
        "woods",
        None,
        True,
    )
    assert asked(game) == MOVEMENT_OVER


def test_the_investigator_chooses_among_the_gates_to_their_world():
    scenario = for_rules.in_other_world(area=2).gate("another_dimension", at="graveyard")
    game = scenario.gate("abyss", at="black_cave").start("movement")
    assert set(texts(game)) == {"move woods", "move graveyard"}
    assert investigator(in_phase(game, "move graveyard")).place == "graveyard"


def test_with_no_gate_to_the_world_the_investigator_is_lost():
    game = for_rules.scene(at="abyss", area=2).gate("yuggoth", at="woods").start("movement")
    assert (investigator(game).place, investigator(game).delayed) == (
        "lost_in_time_and_space",
        True,
    )


def test_on_returning_the_investigator_may_fight_some_monsters_and_ignore_the_rest():
    scenario = (
        for_rules.in_other_world(area=2)
        .monster("cultist", at="woods")
        .monster("zombie", at="woods")
    )
    game = scenario.dice(*SIXES).start("movement")
    assert texts(game) == ["pass", "fight cultist", "fight zombie"]
    game = in_phase(game, "fight cultist", "attack")
    assert texts(game) == ["pass", "fight zombie"]
    assert asked(in_phase(game, "pass")) == MOVEMENT_OVER


def test_the_explored_marker_stays_while_the_investigator_does():
    game = for_rules.at_gate().run("movement").until("encounter", turn=2).game
    assert investigator(game).explored


def test_the_explored_marker_is_lost_when_the_investigator_leaves():
    game = in_phase(for_rules.at_gate().start("movement"), "move uptown", "move woods")
    assert not investigator(game).explored
    assert Run(game).until("encounter").investigator.place == "another_dimension"


def test_everyone_loses_their_explored_marker_when_the_gate_closes():
    scenario = (
        for_rules.with_partner.at_gate().investigator(BOB, at="woods", explored=True).dice(*SIXES)
    )
    game = after(scenario.start("encounter"), "close lore")
    assert (investigator(game).explored, game.investigator(BOB).explored) == (False, False)


def test_a_delayed_investigator_only_stands_up():
    game = for_rules.with_partner.scene(delayed=True).start("movement")
    assert (investigator(game).place, investigator(game).delayed, asked(game)) == (
        "rivertown",
        False,
        AMANDAS_MOVE,
    )
    assert "move easttown" in Run(game).until("movement", turn=2).do("pass").game.actions


def test_delayed_in_another_world_the_investigator_neither_moves_nor_casts_a_movement_spell():
    assert (
        "use find_gate" in for_rules.in_other_world(cards=["find_gate"]).start("movement").actions
    )
    game = for_rules.in_other_world(cards=["find_gate"], delayed=True).start("movement")
    assert (investigator(game).area, asked(game)) == (1, MOVEMENT_OVER)


def test_a_delayed_investigator_may_trade():
    game = (
        for_rules.scene(delayed=True, money=1).investigator(BOB, at="rivertown").start("movement")
    )
    assert texts(game) == ["pass", "trade bob_jenkins"]


def test_a_delayed_investigator_must_face_the_monsters_in_their_place():
    assert asked(for_rules.beside("cultist", delayed=True).start("movement")) == (DEXTER, "monster")


def test_a_delayed_investigator_has_their_upkeep_and_their_encounter():
    game = for_rules.scene(at="newspaper", delayed=True).stack(northside=[2]).start()
    assert asked(game) == (DEXTER, "upkeep")
    assert encounters(Run(game).until("upkeep", turn=2)) == [(DEXTER, "newspaper")]


def test_one_who_loses_a_turn_skips_one_upkeep_one_movement_and_one_encounter():
    scenario = (
        for_rules.with_partner.scene(who="jenny", at="woods", speed=2)
        .stack(uptown=[7])
        .dice(*MISSES)
    )
    game = after(scenario.start("encounter"), "accept")
    game = Run(game).until("upkeep", turn=2).game
    for phase in ("upkeep", "movement", "encounter"):
        assert asked(game) == (AMANDA, phase)
        run = Run(game).idle()
        assert encounters(run) == []
        game = run.game
    assert (game.turn, asked(game)) == (3, ("jenny_barnes", "upkeep"))
    assert investigator(game).money == 1  # Jenny's income, for the third turn alone


def test_a_delayed_investigator_stands_up_in_a_lost_turn():
    run = (
        for_rules.scene(at="lost_in_time_and_space", delayed=True).run("upkeep").until("encounter")
    )
    assert (fates(run, DEXTER), run.investigator.delayed) == (["misses_turn", "stands_up"], False)


def test_on_returning_the_monster_at_the_gate_can_be_ignored_for_one_turn_only():
    game = (
        for_rules.with_partner.in_other_world(area=2).monster("ghost", at="woods").start("movement")
    )
    run = Run(game).do("pass").until("movement", turn=2)
    assert (checks(run), run.investigator.stamina) == ([], 5)
    assert texts(after(run.game, "pass", "pass")) == ["fight ghost", "evade ghost"]
