"""Closing and sealing gates."""

import pytest

import arkham as ah
from tests.harness.readers import asked, checks, encounters, investigator, monsters, texts
from tests.harness.run import Run, after, in_phase
from tests.harness.scenes import DEXTER, ENCOUNTERS_OVER, MISSES, SIXES, for_rules


@pytest.mark.parametrize(("skill", "dice"), [("lore", 5 - 2), ("fight", 4 - 2)])
def test_a_gate_is_closed_with_lore_or_fight_and_weapons_do_not_help(skill, dice):
    scenario = for_rules.at_gate(
        world="yuggoth", lore=5, fight=4, cards=["rifle", "wither", "marksman"]
    )
    game = scenario.dice(*MISSES).start("encounter")
    assert texts(game) == ["pass", "close lore", "close fight"]
    game = in_phase(game, f"close {skill}")
    assert (checks(game), asked(game)) == ([(skill, dice, False)], ENCOUNTERS_OVER)


@pytest.mark.parametrize(
    ("choice", "dice"), [("pass", MISSES), ("close lore", MISSES), ("close lore", SIXES)]
)
def test_at_an_explored_gate_the_investigator_has_no_other_encounter(choice, dice):
    run = for_rules.at_gate().dice(*dice).run("encounter").do(choice)
    assert (encounters(run), run.investigator.place, asked(run.game)) == (
        [],
        "woods",
        ENCOUNTERS_OVER,
    )


def test_after_a_failure_the_investigator_may_try_again_next_turn():
    game = after(for_rules.with_partner.at_gate().dice(1, 1, 6).start("encounter"), "close lore")
    game = Run(game).until("encounter", turn=2).do("use psychiatric_care", "close fight").game
    assert investigator(game).gate_trophies == ("another_dimension",)


def test_a_closed_gate_becomes_a_trophy_and_takes_the_monsters_with_its_symbol():
    scenario = (
        for_rules.at_gate(world="yuggoth", lore=3).gate("abyss", at="graveyard").tracks(doom=3)
    )
    for monster, place in [("witch", "uptown"), ("byakhee", "sky"), ("dhole", "outskirts")]:
        scenario = scenario.monster(monster, at=place)
    game = scenario.monster("cultist", at="woods").dice(6).start("encounter")
    game = in_phase(game, "close lore")
    assert (investigator(game).gate_trophies, investigator(game).monster_trophies) == (
        ("yuggoth",),
        (),
    )
    assert ([gate.place for gate in game.gates], game.doom) == (["graveyard"], 3)
    assert (monsters(game), len(game.cup)) == ([("cultist", "woods")], 55 - 1)


def just_closed(clues):
    return in_phase(
        for_rules.at_gate(clues=clues).tracks(doom=3).dice(*SIXES).start("encounter"), "close lore"
    )


@pytest.mark.parametrize("clues", [5, 7])
def test_the_investigator_may_seal_a_gate_just_closed_for_five_clues(clues):
    game = just_closed(clues)
    assert texts(game) == ["pass", "seal"]
    game = in_phase(game, "seal")
    assert ("woods" in game.seals, investigator(game).clues, game.doom) == (True, clues - 5, 3)
    assert investigator(game).gate_trophies == ("another_dimension",)


def test_four_clues_are_too_few_to_seal():
    assert asked(just_closed(4)) == ENCOUNTERS_OVER


def test_the_chance_to_seal_does_not_come_again():
    game = in_phase(just_closed(5), "pass")
    assert ("woods" in game.seals, investigator(game).clues, asked(game)) == (
        False,
        5,
        ENCOUNTERS_OVER,
    )


def test_a_gate_closed_by_a_card_goes_under_the_stack_and_cannot_be_sealed():
    scenario = for_rules.scene(at="science_building", lore=3, clues=5).gate("yuggoth", at="woods")
    scenario = scenario.monster("witch", "uptown").monster("cultist", "uptown")
    game = scenario.stack(miskatonic_university=[7]).dice(*SIXES).start("encounter")
    game = in_phase(game, "accept")
    assert (game.gates, game.gate_stack[-1], investigator(game).gate_trophies) == (
        (),
        "yuggoth",
        (),
    )
    assert (monsters(game), asked(game)) == ([("cultist", "uptown")], ENCOUNTERS_OVER)


def test_closing_a_gate_with_none_open_is_skipped():
    scenario = for_rules.scene(
        at="silver_twilight_lodge", cards=["silver_twilight_membership"], clues=2
    )
    game = scenario.stack(french_hill=[7]).dice(*SIXES).start("encounter")
    assert encounters(game) == [(DEXTER, "inner_sanctum")]
    assert (investigator(game).clues, game.outcome, asked(game)) == (2, None, ENCOUNTERS_OVER)


def test_a_gate_that_opens_in_the_same_place_is_not_the_one_the_investigator_came_by():
    game = (
        ah.Scenario()
        .investigator("amanda", at="woods", explored=True, lore=4)
        .investigator("dexter", at="another_dimension")
        .gate("another_dimension", at="woods")
        .stack(other_world=[18, 2], mythos=["the_festival"], gates=["the_dreamlands"])
        .stack(cup=["ghost"])
        .dice(*SIXES)
        .start("encounter")
    )
    game = after(game, "close lore")
    assert game.gate_at("woods").world == "the_dreamlands"
    assert game.investigator("dexter").entered_by is None
