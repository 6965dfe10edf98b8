"""The order of a turn, and what holds in all its phases."""

import pytest

import arkham as ah
from arkham.events import PhaseBegan
from tests.rules.support import (
    AMANDA,
    DEXTER,
    HITS,
    QUIET_MYTHOS,
    TEAM,
    abroad,
    after,
    asked,
    copies,
    encounters,
    hero,
    scene,
    wait,
)
from tests.support import held, of_kind, told


def three_in_the_street():
    situation = ah.Scenario().seal("independence_square").stack(mythos=QUIET_MYTHOS)
    for name in TEAM[:3]:
        situation = situation.investigator(name, at="rivertown")
    return situation


def test_a_turn_is_upkeep_movement_encounter_and_mythos():
    _, events = wait(scene().start(), 2)
    assert [(it.turn, it.phase) for it in of_kind(events, PhaseBegan)] == [
        (1, "upkeep"),
        (1, "movement"),
        (1, "encounter"),
        (1, "mythos"),
        (2, "upkeep"),
    ]


@pytest.mark.parametrize(
    ("turn", "order"), [(1, (0, 1, 2)), (2, (1, 2, 0)), (3, (2, 0, 1)), (4, (0, 1, 2))]
)
def test_all_act_in_order_from_a_first_player_who_changes_each_turn(turn, order):
    game, _ = wait(three_in_the_street().start(), turn)
    for phase in ("upkeep", "movement"):
        for seat in order:
            assert asked(game) == (TEAM[seat], phase)
            game = after(game, "pass")


def test_those_in_arkham_have_their_encounters_before_those_in_other_worlds():
    game = abroad().investigator("bob", at="newspaper").stack(northside=[2]).start("encounter")
    assert asked(game) == (AMANDA, "encounter")
    _, events = wait(game, 2)
    assert encounters(events) == [("bob_jenkins", "newspaper"), (DEXTER, "another_dimension")]


def test_encounters_too_go_round_from_the_first_player():
    situation = scene(at="newspaper").investigator("bob", at="newspaper")
    _, events = wait(situation.stack(northside=[2, 2, 2, 2]).start("encounter"), 3)
    assert [who for who, _ in encounters(events)] == [DEXTER, "bob_jenkins", "bob_jenkins", DEXTER]


@pytest.mark.parametrize(("cards", "first"), [([], DEXTER), (["strange_tremors_cease"], AMANDA)])
def test_the_first_player_decides_for_everyone(cards, first):
    game = (
        ah.Scenario()
        .investigator(DEXTER, at="rivertown")
        .investigator(AMANDA, at="uptown")
        .seal("independence_square")
        .monster("byakhee", at="sky")
        .stack(mythos=[*cards, "campus_security_increased"])
        .start("mythos")
    )
    while game.phase != "mythos":
        game = after(game, "pass")
    assert asked(game) == (first, "place")


def test_a_discarded_card_goes_under_its_deck():
    game = scene(cards=["old_journal"]).dice(*HITS).start("movement")
    assert after(game, "use old_journal").decks["common"][-1] == "old_journal"


def test_a_spent_monster_trophy_goes_to_the_cup():
    game = scene(at="river_docks", monster_trophies=["dhole", "vampire"]).start("encounter")
    assert not {"dhole", "vampire"} & set(game.cup)
    game = after(game, "use shady_character")
    assert {"dhole", "vampire"} <= set(game.cup)
    assert (hero(game).monster_trophies, hero(game).money) == ((), 5)


def test_a_spent_gate_trophy_goes_under_the_stack():
    game = scene(at="river_docks", gate_trophies=["rlyeh"]).stack(gates=["rlyeh"])
    game = after(game.start("encounter"), "use shady_character")
    assert (game.gate_stack[-1], hero(game).gate_trophies) == ("rlyeh", ())


def test_drawing_from_an_empty_deck_gives_nothing():
    situation = scene(at="general_store").investigator("bob", at="uptown", cards=copies("common"))
    game, events = told(situation.stack(rivertown=[7]).start("encounter"))
    assert encounters(events) == [(DEXTER, "general_store")]
    assert held(game, DEXTER) == []


def test_blessings_never_run_out():
    situation = ah.Scenario().stack(southside=[2] * 8, mythos=QUIET_MYTHOS)
    for name in TEAM:
        situation = situation.investigator(name, at="south_church")
    game = after(situation.seal("independence_square").start("encounter"))
    assert [held(game, name) for name in TEAM] == [["blessing"]] * 8


@pytest.mark.parametrize(
    ("place", "stamina"),
    [("rivertown", 4), ("library", 4), ("jail", 4), ("abyss", 5), ("lost_in_time_and_space", 5)],
)
def test_arkham_is_the_streets_the_locations_and_the_jail(place, stamina):
    situation = scene(at=place, mythos=["blue_flu"]).seal("the_unnamable")
    game = situation.monster("chthonian", at="woods").dice(6).start("mythos")
    assert hero(game).stamina == stamina  # the chthonian's quake hurts all who are in Arkham


@pytest.mark.parametrize(("area", "together"), [(1, True), (2, False)])
def test_each_area_of_another_world_is_a_place_of_its_own(area, together):
    situation = abroad(money=1, delayed=True)
    game = situation.investigator("bob", at="another_dimension", area=area).start("movement")
    assert ("trade bob_jenkins" in game.actions) == together
