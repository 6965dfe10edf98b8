"""Rulings 102 to 110: monsters."""

import pytest

from tests.harness.readers import monsters, texts
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import dice_rolled, town

# This card moves circles, diamonds and squares. The seal keeps its gate shut.
MOVING = town().seal("the_unnamable").stack(mythos=["vigilante_guards_the_night"])


def _places(scenario, *script):
    game = scenario.run("mythos").do(*script).game
    return [monster.place for monster in game.monsters]


def test_r102_a_flier_moves_only_when_its_symbol_is_shown():
    fliers = MOVING.monster("byakhee", at="uptown").monster("nightgaunt", at="uptown")
    assert _places(fliers.investigator("joe", at="southside")) == ["southside", "uptown"]


def test_r102_a_flier_never_leaves_an_investigator():
    both = MOVING.investigator("joe", at="woods", sneak=4).investigator(
        "amanda", at="uptown", sneak=1
    )
    assert _places(both.monster("byakhee", at="woods")) == ["woods"]


@pytest.mark.parametrize(
    ("flier", "joe", "goal"),
    [
        ("rivertown", "french_hill", "french_hill"),
        ("graveyard", "rivertown", "rivertown"),
        ("rivertown", "southside", "sky"),
        ("rivertown", "graveyard", "sky"),
    ],
)
def test_r103_a_flier_goes_to_an_investigator_in_a_connected_street_or_else_to_the_sky(
    flier, joe, goal
):
    assert _places(MOVING.monster("byakhee", at=flier).investigator("joe", at=joe)) == [goal]


def test_r104_from_the_sky_a_flier_drops_on_the_lowest_sneak_in_any_street():
    streets = MOVING.investigator("joe", at="uptown", sneak=3).investigator(
        "amanda", at="northside", sneak=2
    )
    assert _places(
        streets.investigator("bob", at="library", sneak=0).monster("byakhee", at="sky")
    ) == ["northside"]


def test_r104_the_first_player_breaks_a_tie_for_a_flier():
    tie = MOVING.investigator("joe", at="uptown", sneak=3).investigator(
        "amanda", at="northside", sneak=3
    )
    game = tie.monster("byakhee", at="sky").start("mythos")
    assert (game.decision.investigator, texts(game)) == (
        "joe_diamond",
        ["move uptown", "move northside"],
    )


def test_r104_with_the_streets_empty_a_flier_stays_in_the_sky():
    assert _places(MOVING.investigator("joe", at="library").monster("byakhee", at="sky")) == ["sky"]


def test_r105_the_hound_picks_the_lower_sneak_among_the_nearest():
    near = MOVING.investigator("joe", at="graveyard", sneak=3).investigator(
        "amanda", at="black_cave", sneak=2
    )
    assert _places(
        near.investigator("bob", at="library", sneak=0).monster("hound_of_tindalos", at="rivertown")
    ) == ["black_cave"]


def test_r105_the_first_player_breaks_a_tie_for_the_hound():
    tie = MOVING.investigator("joe", at="graveyard", sneak=3).investigator(
        "amanda", at="black_cave", sneak=3
    )
    game = tie.monster("hound_of_tindalos", at="rivertown").start("mythos")
    assert (game.decision.investigator, texts(game)) == (
        "joe_diamond",
        ["move graveyard", "move black_cave"],
    )


def test_r106_a_chthonians_quake_hurts_only_those_in_arkham():
    quake = (
        town()
        .seal("woods")
        .stack(mythos=["manhunt_in_arkham"])
        .monster("chthonian", at="downtown")
        .dice(6)
    )
    quake = (
        quake.investigator("amanda", at="uptown")
        .investigator("dexter", at="library")
        .investigator("mandy", at="abyss")
    )
    game = quake.investigator("vincent", at="lost_in_time_and_space").start("mythos")
    assert [who.stamina for who in game.investigators] == [4, 4, 5, 5]


FAILURES = pytest.mark.parametrize(
    "failure", [["evade nightgaunt"], ["fight nightgaunt", "attack"]], ids=["evade", "combat"]
)


def _nightgaunt_in_the_abyss():
    return (
        town()
        .investigator("joe", at="abyss")
        .stack(other_world=[25], cup=["nightgaunt"])
        .dice(*MISSES)
    )


def _nightgaunt_in_uptown():
    return town().investigator("joe", at="uptown").monster("nightgaunt", at="uptown").dice(*MISSES)


@FAILURES
def test_r107_a_nightgaunt_in_another_world_carries_its_victim_home(failure):
    game = _nightgaunt_in_the_abyss().gate("abyss", at="woods").run("encounter").do(*failure).game
    assert (game.investigator("joe").place, game.investigator("joe").explored) == ("woods", True)


@FAILURES
def test_r108_a_nightgaunt_stays_behind(failure):
    street = _nightgaunt_in_uptown().gate("abyss", at="woods").stack(other_world=[2])
    game = street.run("movement").do("pass", *failure).game
    assert (game.investigator("joe").place, monsters(game)) == ("abyss", [("nightgaunt", "uptown")])


@FAILURES
def test_r109_with_no_gate_open_a_nightgaunt_only_ends_the_combat(failure):
    in_town = _nightgaunt_in_uptown().run("movement").do("pass", *failure).game
    away = _nightgaunt_in_the_abyss().run("encounter").do(*failure).game
    for game, place in ((in_town, "uptown"), (away, "abyss")):
        joe = game.investigator("joe")
        assert (game.turn, joe.place, joe.stamina, joe.delayed) == (2, place, 6, False)


def test_r110_the_dark_pharaoh_is_fought_with_lore_and_weapons():
    street = (
        town("nyarlathotep")
        .investigator("dexter", at="uptown", fight=1, lore=5, cards=["rifle"])
        .monster("the_dark_pharaoh", at="uptown")
    )
    run = street.dice(*SIXES).run("movement").do("pass", "fight the_dark_pharaoh", "attack rifle")
    assert dice_rolled(run, "combat") == [5 - 3 + 5]
