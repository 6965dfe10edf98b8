"""The homebrew example works in play, and the manual lists all that homebrew can use."""

import re
from pathlib import Path
from typing import get_args

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.model.components.abilities import Moment, Stat, TraitName, Window
from examples import homebrew
from tests.harness.run import after


def test_the_manual_lists_the_whole_vocabulary():
    manual = (Path(__file__).parents[2] / "docs" / "homebrew.md").read_text(encoding="utf-8")
    words = {
        *fx.__all__,
        *(w for terms in (Stat, TraitName, Moment, Window) for w in get_args(terms)),
    }
    assert words - set(re.findall(r"`(\w+)", manual)) == set()


def scenario(ancient_one="azathoth"):
    return ah.Scenario(ancient_one=ancient_one, content=homebrew.CONTENT)


def test_the_example_plays_a_whole_game(capsys):
    homebrew.main()
    printed = capsys.readouterr().out
    assert (
        "Night Watch: At the start of your upkeep, if you are at the River Docks, gain 1 clue."
        in printed
    )
    assert "Outcome(won=" in printed


def test_a_homebrew_investigator_starts_with_their_homebrew_item():
    keeper = ah.new_game(["keeper"], seed=1, content=homebrew.CONTENT).investigator("keeper")
    assert "storm_lantern" in [held.id for held in keeper.cards]


@pytest.mark.parametrize(("place", "clues"), [("river_docks", 1), ("library", 0)])
def test_a_homebrew_ability_works(place, clues):
    game = scenario().investigator("keeper", at=place).start(phase="upkeep")
    assert game.investigator("keeper").clues == clues


def meeting_the_sailor(*dice, ancient_one="azathoth", **keeper):
    game = (
        scenario(ancient_one)
        .investigator("keeper", at="uptown", fight=4, **keeper)
        .monster("drowned_sailor", at="uptown")
        .dice(*dice)
        .start(phase="movement")
    )
    return after(game, "pass", "fight drowned_sailor")


def test_a_homebrew_monster_deals_its_own_damage():
    # Will 2 - 1 is one die for the horror check, and Fight 4 - 1 three for the attack.
    keeper = after(meeting_the_sailor(6, 1, 1, 1, money=5), "attack").investigator("keeper")
    assert (keeper.stamina, keeper.money) == (4, 3)


def test_a_homebrew_item_prevents_a_loss():
    game = after(meeting_the_sailor(1, cards=["storm_lantern"]), "use storm_lantern")
    assert game.investigator("keeper").sanity == 5


@pytest.mark.parametrize(("ancient_one", "trophies"), [("azathoth", 1), ("the_undertow", 0)])
def test_a_homebrew_ancient_one_toughens_its_worshippers(ancient_one, trophies):
    # The lantern's +4 against the undead makes seven dice, and the last two are successes.
    game = meeting_the_sailor(6, *[1] * 5, 6, 6, ancient_one=ancient_one, cards=["storm_lantern"])
    game = after(game, "attack storm_lantern")
    assert len(game.investigator("keeper").monster_trophies) == trophies


def test_a_homebrew_encounter_is_resolved():
    game = (
        scenario()
        .investigator("keeper", at="river_docks")
        .stack(merchant_district=[8])
        .dice(6, 1, 1)
        .start(phase="encounter")
    )
    assert [held.id for held in game.investigator("keeper").cards] == ["storm_lantern"]
