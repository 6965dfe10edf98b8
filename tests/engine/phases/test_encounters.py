"""Encounters in Arkham and in other worlds."""

import pytest

import arkham as ah
from tests.harness.readers import (
    asked,
    checks,
    count_at,
    encounter_numbers,
    encounters,
    investigator,
    monsters,
    texts,
)
from tests.harness.run import Run, after, in_phase
from tests.harness.scenes import (
    AMANDA,
    AMANDAS_ENCOUNTER,
    DEXTER,
    ENCOUNTERS_OVER,
    MISSES,
    SIXES,
    for_rules,
)
from tests.harness.town import with_monsters


def test_in_a_street_nothing_happens():
    game = for_rules.scene().start("encounter")
    assert (encounters(game), asked(game)) == ([], ENCOUNTERS_OVER)


@pytest.mark.parametrize(("place", "sanity"), [("black_cave", 4), ("general_store", 5)])
def test_in_a_location_the_investigator_must_resolve_its_entry_on_one_card(place, sanity):
    game = for_rules.scene(at=place).stack(rivertown=[2]).start("encounter")
    assert (encounters(game), asked(game)) == ([(DEXTER, place)], ENCOUNTERS_OVER)
    assert investigator(game).sanity == sanity


def test_a_locations_ability_takes_the_place_of_the_encounter():
    game = for_rules.scene(at="bank_of_arkham").stack(downtown=[6]).start("encounter")
    assert texts(game) == ["encounter", "use bank_loan"]
    loan, card = in_phase(game, "use bank_loan"), in_phase(game, "encounter")
    assert (investigator(loan).money, encounters(loan), asked(loan)) == (10, [], ENCOUNTERS_OVER)
    assert (investigator(card).money, investigator(card).sanity, asked(card)) == (
        0,
        4,
        ENCOUNTERS_OVER,
    )


def test_monsters_do_not_hinder_an_encounter():
    scenario = for_rules.scene(at="newspaper").monster("dhole", at="newspaper").stack(northside=[2])
    game = scenario.start("encounter")
    assert (investigator(game).money, asked(game)) == (5, ENCOUNTERS_OVER)


def test_the_neighborhoods_deck_is_shuffled_for_every_draw():
    draws = []
    for seed in range(30):
        scenario = ah.Scenario(seed=seed).investigator(DEXTER, at="newspaper")
        game = scenario.investigator(AMANDA, at="newspaper").dice(*MISSES).start("encounter")
        draws.append(encounter_numbers(game)[:2])
    assert {number for draw in draws for number in draw} == set(range(1, 8))
    assert any(len(draw) == 2 and draw[0] == draw[1] for draw in draws)


def test_an_unexplored_gate_draws_the_investigator_in_for_an_encounter_in_the_same_phase():
    scenario = (
        for_rules.scene(at="woods").gate("another_dimension", at="woods").stack(other_world=[18])
    )
    run = Run(scenario.start("encounter")).until("upkeep", turn=2)
    assert (run.investigator.place, run.investigator.area) == ("another_dimension", 1)
    assert (encounters(run), run.investigator.delayed) == ([(DEXTER, "another_dimension")], False)
    assert Run(run.game).until("encounter", turn=2).investigator.area == 2


def test_a_gate_replaces_the_locations_ability():
    scenario = for_rules.with_partner.scene(at="science_building", gate_trophies=["abyss"])
    game = scenario.gate("yuggoth", at="science_building").start("encounter")
    assert (investigator(game).place, asked(game)) == ("yuggoth", AMANDAS_ENCOUNTER)


def test_the_trip_through_a_gate_takes_two_encounters_there():
    scenario = (
        for_rules.scene(at="woods")
        .gate("another_dimension", at="woods")
        .stack(other_world=[18, 39])
    )
    run = Run(scenario.start("encounter")).until("encounter", turn=3)
    assert (encounter_numbers(run), run.investigator.clues, asked(run.game)) == (
        [18, 39],
        2,
        (DEXTER, "gate"),
    )


def test_gate_cards_are_drawn_until_one_has_a_color_of_the_world():
    # Yuggoth is blue and yellow. The first card is green and the second red.
    scenario = for_rules.scene(at="yuggoth").stack(other_world=[18, 31, 44])
    run = Run(scenario.start("encounter")).until("upkeep", turn=2)
    assert (encounter_numbers(run), run.game.gate_deck[-3:]) == ([44], (18, 31, 44))


@pytest.mark.parametrize(("world", "clues", "money"), [("yuggoth", 2, 0), ("rlyeh", 0, 2)])
def test_the_worlds_own_entry_is_resolved_or_else_the_one_for_all_others(world, clues, money):
    game = (
        for_rules.scene(at=world)
        .stack(other_world=[42])
        .dice(*SIXES)
        .run("encounter")
        .until("upkeep", turn=2)
        .game
    )
    assert (investigator(game).clues, investigator(game).money) == (clues, money)


def appearing(monster, *dice, **sheet):
    return for_rules.scene(at="graveyard", **sheet).stack(rivertown=[1], cup=[monster]).dice(*dice)


def test_a_monster_that_appears_is_fought_or_evaded():
    game = appearing("witch", *SIXES, fight=4).start("encounter")
    assert (texts(game), game.monsters) == (["fight witch", "evade witch"], ())
    game = in_phase(game, "fight witch", "attack")
    assert (investigator(game).monster_trophies, game.cup.count("witch")) == (("witch",), 1)


@pytest.mark.parametrize(
    ("dice", "script"),
    [(SIXES, ["evade witch"]), (SIXES, ["fight witch", "flee"]), (MISSES, ["evade witch"])],
    ids=["evaded", "fled", "knocked out by it"],
)
def test_a_monster_that_appears_never_stays(dice, script):
    game = in_phase(appearing("witch", *dice, stamina=2).start("encounter"), *script)
    assert (game.monsters, game.cup.count("witch"), asked(game)) == ((), 2, ENCOUNTERS_OVER)


def test_a_monster_that_appears_ignores_the_limit():
    game = with_monsters(appearing("witch"), town=5, outskirts=5).start("encounter")
    assert (asked(game), count_at(game, "outskirts"), game.terror) == ((DEXTER, "monster"), 5, 0)


@pytest.mark.parametrize("swallowed", ["loses_turn", "delayed"])
def test_when_a_gate_and_a_monster_appear_both_stay_and_the_investigator_is_swallowed(swallowed):
    scenario = for_rules.with_partner.scene(at="woods", rules=ah.Rules(swallowed=swallowed)).clues(
        2, at="woods"
    )
    scenario = scenario.stack(uptown=[6], cup=["ghost"], gates=["another_dimension"])
    run = Run(scenario.stack(other_world=[18]).start("encounter")).until("upkeep", turn=2)
    assert (run.game.doom, run.game.gates[0].place, run.game.clues["woods"]) == (1, "woods", 0)
    assert (monsters(run.game), checks(run)) == ([("ghost", "woods")], [])
    assert encounters(run) == [(DEXTER, "woods"), (DEXTER, "another_dimension")]
    assert run.investigator.delayed
    next_up = (DEXTER, "upkeep") if swallowed == "delayed" else (AMANDA, "movement")
    assert asked(after(run.game, "pass")) == next_up


def test_a_gate_from_an_encounter_brings_one_monster_even_for_five():
    scenario = for_rules.scene(at="woods").stack(uptown=[6])
    for name in ("bob", "joe", "jenny"):
        scenario = scenario.investigator(name, at="uptown")
    assert count_at(scenario.start("encounter"), "woods") == 1


@pytest.mark.parametrize(
    ("place", "stack"), [("woods", {"uptown": [6]}), ("graveyard", {"rivertown": [1]})]
)
def test_no_gate_and_no_monster_appears_on_a_sealed_location(place, stack):
    game = for_rules.scene(at=place).seal(place).stack(**stack).start("encounter")
    assert (game.gates, game.monsters, game.doom) == ((), (), 0)
    assert (investigator(game).place, asked(game)) == (place, ENCOUNTERS_OVER)


def test_the_combat_check_of_an_encounter_gives_no_trophy():
    scenario = for_rules.scene(at="graveyard", cards=["rifle"]).stack(rivertown=[3]).dice(*SIXES)
    start = scenario.start("encounter")
    game = in_phase(start, "attack rifle")
    assert checks(game) == [("combat", 1 - 2 + 5, True)]
    assert (investigator(game).monster_trophies, game.cup, len(game.cup)) == ((), start.cup, 55)
