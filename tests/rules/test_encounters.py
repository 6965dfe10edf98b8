"""Encounters in Arkham and in other worlds, and closing and sealing gates."""

import pytest

import arkham as ah
from arkham.events import EncounterDrawn
from tests.rules.support import (
    AMANDA,
    DEXTER,
    HITS,
    MISSES,
    after,
    asked,
    at_gate,
    checks,
    count_at,
    crowded,
    encounters,
    hero,
    scene,
    wait,
)
from tests.support import monsters, of_kind, texts, told

HER_ENCOUNTER = (AMANDA, "encounter")


def numbers(events):
    return [drawn.number for drawn in of_kind(events, EncounterDrawn)]


def test_in_a_street_nothing_happens():
    game = scene().start("encounter")
    assert (encounters(game.events), asked(game)) == ([], HER_ENCOUNTER)


@pytest.mark.parametrize(("place", "sanity"), [("black_cave", 4), ("general_store", 5)])
def test_in_a_location_he_must_resolve_its_entry_on_one_card(place, sanity):
    game = scene(at=place).stack(rivertown=[2]).start("encounter")
    assert (encounters(game.events), asked(game)) == ([(DEXTER, place)], HER_ENCOUNTER)
    assert hero(game).sanity == sanity


def test_a_locations_ability_takes_the_place_of_the_encounter():
    game = scene(at="bank_of_arkham").stack(downtown=[6]).start("encounter")
    assert texts(game) == ["encounter", "use bank_loan"]
    loan, card = after(game, "use bank_loan"), after(game, "encounter")
    assert (hero(loan).money, encounters(loan.events), asked(loan)) == (10, [], HER_ENCOUNTER)
    assert (hero(card).money, hero(card).sanity, asked(card)) == (0, 4, HER_ENCOUNTER)


def test_monsters_do_not_hinder_an_encounter():
    situation = scene(at="newspaper").monster("dhole", at="newspaper").stack(northside=[2])
    game = situation.start("encounter")
    assert (hero(game).money, asked(game)) == (5, HER_ENCOUNTER)


def test_the_neighborhoods_deck_is_shuffled_for_every_draw():
    draws = []
    for seed in range(30):
        situation = ah.Scenario(seed=seed).investigator(DEXTER, at="newspaper")
        game = situation.investigator(AMANDA, at="newspaper").dice(*MISSES).start("encounter")
        draws.append(numbers(game.events)[:2])
    assert {number for draw in draws for number in draw} == set(range(1, 8))
    assert any(len(draw) == 2 and draw[0] == draw[1] for draw in draws)


def test_an_unexplored_gate_draws_him_in_for_an_encounter_in_the_same_phase():
    situation = scene(at="woods").gate("another_dimension", at="woods").stack(other_world=[18])
    game, events = wait(situation.start("encounter"), 2)
    assert (hero(game).place, hero(game).area) == ("another_dimension", 1)
    assert (encounters(events), hero(game).delayed) == ([(DEXTER, "another_dimension")], False)
    assert hero(wait(game, 2, "encounter")[0]).area == 2


def test_a_gate_replaces_the_locations_ability():
    situation = scene(at="science_building", gate_trophies=["abyss"])
    game = situation.gate("yuggoth", at="science_building").start("encounter")
    assert (hero(game).place, asked(game)) == ("yuggoth", HER_ENCOUNTER)


def test_the_trip_through_a_gate_takes_two_encounters_there():
    situation = scene(at="woods").gate("another_dimension", at="woods").stack(other_world=[18, 39])
    game, events = wait(situation.start("encounter"), 3, "encounter")
    assert (numbers(events), hero(game).clues, asked(game)) == ([18, 39], 2, (DEXTER, "gate"))


def test_gate_cards_are_drawn_until_one_has_a_color_of_his_world():
    # Yuggoth is blue and yellow. The first card is green and the second red.
    situation = scene(at="yuggoth").stack(other_world=[18, 31, 44])
    game, events = wait(situation.start("encounter"), 2)
    assert (numbers(events), game.gate_deck[-3:]) == ([44], (18, 31, 44))


@pytest.mark.parametrize(("world", "clues", "money"), [("yuggoth", 2, 0), ("rlyeh", 0, 2)])
def test_he_resolves_his_worlds_entry_or_else_the_one_for_all_others(world, clues, money):
    game, _ = wait(scene(at=world).stack(other_world=[42]).dice(*HITS).start("encounter"), 2)
    assert (hero(game).clues, hero(game).money) == (clues, money)


def appearing(monster, *dice, **sheet):
    return scene(at="graveyard", **sheet).stack(rivertown=[1], cup=[monster]).dice(*dice)


def test_a_monster_that_appears_is_fought_or_evaded():
    game = appearing("witch", *HITS, fight=4).start("encounter")
    assert (texts(game), game.monsters) == (["fight witch", "evade witch"], ())
    game = after(game, "fight witch", "attack")
    assert (hero(game).monster_trophies, game.cup.count("witch")) == (("witch",), 1)


@pytest.mark.parametrize(
    ("dice", "script"),
    [(HITS, ["evade witch"]), (HITS, ["fight witch", "flee"]), (MISSES, ["evade witch"])],
    ids=["evaded", "fled", "felled by it"],
)
def test_a_monster_that_appears_never_stays(dice, script):
    game = after(appearing("witch", *dice, stamina=2).start("encounter"), *script)
    assert (game.monsters, game.cup.count("witch"), asked(game)) == ((), 2, HER_ENCOUNTER)


def test_a_monster_that_appears_ignores_the_limit():
    game = crowded(appearing("witch"), town=5, outskirts=5).start("encounter")
    assert (asked(game), count_at(game, "outskirts"), game.terror) == ((DEXTER, "monster"), 5, 0)


@pytest.mark.parametrize("swallowed", ["loses_turn", "delayed"])
def test_when_a_gate_and_a_monster_appear_both_stay_and_he_is_swallowed(swallowed):
    situation = scene(at="woods", rules=ah.Rules(swallowed=swallowed)).clues(2, at="woods")
    situation = situation.stack(uptown=[6], cup=["ghost"], gates=["another_dimension"])
    game, events = wait(situation.stack(other_world=[18]).start("encounter"), 2)
    assert (game.doom, game.gates[0].place, game.clues["woods"]) == (1, "woods", 0)
    assert (monsters(game), checks(events)) == ([("ghost", "woods")], [])
    assert encounters(events) == [(DEXTER, "woods"), (DEXTER, "another_dimension")]
    assert hero(game).delayed
    next_up = (DEXTER, "upkeep") if swallowed == "delayed" else (AMANDA, "movement")
    assert asked(after(game, "pass")) == next_up


def test_a_gate_from_an_encounter_brings_one_monster_even_for_five():
    situation = scene(at="woods").stack(uptown=[6])
    for name in ("bob", "joe", "jenny"):
        situation = situation.investigator(name, at="uptown")
    assert count_at(situation.start("encounter"), "woods") == 1


@pytest.mark.parametrize(
    ("place", "stack"), [("woods", {"uptown": [6]}), ("graveyard", {"rivertown": [1]})]
)
def test_no_gate_and_no_monster_appears_on_a_sealed_location(place, stack):
    game = scene(at=place).seal(place).stack(**stack).start("encounter")
    assert (game.gates, game.monsters, game.doom) == ((), (), 0)
    assert (hero(game).place, asked(game)) == (place, HER_ENCOUNTER)


@pytest.mark.parametrize(("skill", "dice"), [("lore", 5 - 2), ("fight", 4 - 2)])
def test_he_closes_a_gate_with_lore_or_fight_and_weapons_do_not_help(skill, dice):
    situation = at_gate(world="yuggoth", lore=5, fight=4, cards=["rifle", "wither", "marksman"])
    game = situation.dice(*MISSES).start("encounter")
    assert texts(game) == ["pass", "close lore", "close fight"]
    game = after(game, f"close {skill}")
    assert (checks(game.events), asked(game)) == ([(skill, dice, False)], HER_ENCOUNTER)


@pytest.mark.parametrize(
    ("choice", "dice"), [("pass", MISSES), ("close lore", MISSES), ("close lore", HITS)]
)
def test_at_an_explored_gate_he_has_no_other_encounter(choice, dice):
    game, events = told(at_gate().dice(*dice).start("encounter"), choice)
    assert (encounters(events), hero(game).place, asked(game)) == ([], "woods", HER_ENCOUNTER)


def test_after_a_failure_he_may_try_again_next_turn():
    game = after(at_gate().dice(1, 1, 6).start("encounter"), "close lore")
    game = after(wait(game, 2, "encounter")[0], "use psychiatric_care", "close fight")
    assert hero(game).gate_trophies == ("another_dimension",)


def test_a_closed_gate_is_his_trophy_and_takes_the_monsters_with_its_symbol():
    situation = at_gate(world="yuggoth", lore=3).gate("abyss", at="graveyard").tracks(doom=3)
    for monster, place in [("witch", "uptown"), ("byakhee", "sky"), ("dhole", "outskirts")]:
        situation = situation.monster(monster, at=place)
    game = situation.monster("cultist", at="woods").dice(6).start("encounter")
    game = after(game, "close lore")
    assert (hero(game).gate_trophies, hero(game).monster_trophies) == (("yuggoth",), ())
    assert ([gate.place for gate in game.gates], game.doom) == (["graveyard"], 3)
    assert (monsters(game), len(game.cup)) == ([("cultist", "woods")], 55 - 1)


def just_closed(clues):
    return after(at_gate(clues=clues).tracks(doom=3).dice(*HITS).start("encounter"), "close lore")


@pytest.mark.parametrize("clues", [5, 7])
def test_he_may_seal_a_gate_just_closed_for_five_clues(clues):
    game = just_closed(clues)
    assert texts(game) == ["pass", "seal"]
    game = after(game, "seal")
    assert ("woods" in game.seals, hero(game).clues, game.doom) == (True, clues - 5, 3)
    assert hero(game).gate_trophies == ("another_dimension",)


def test_four_clues_are_too_few_to_seal():
    assert asked(just_closed(4)) == HER_ENCOUNTER


def test_the_chance_to_seal_does_not_come_again():
    game = after(just_closed(5), "pass")
    assert ("woods" in game.seals, hero(game).clues, asked(game)) == (False, 5, HER_ENCOUNTER)


def test_a_gate_closed_by_a_card_goes_under_the_stack_and_cannot_be_sealed():
    situation = scene(at="science_building", lore=3, clues=5).gate("yuggoth", at="woods")
    situation = situation.monster("witch", "uptown").monster("cultist", "uptown")
    game = situation.stack(miskatonic_university=[7]).dice(*HITS).start("encounter")
    game = after(game, "accept")
    assert (game.gates, game.gate_stack[-1], hero(game).gate_trophies) == ((), "yuggoth", ())
    assert (monsters(game), asked(game)) == ([("cultist", "uptown")], HER_ENCOUNTER)
